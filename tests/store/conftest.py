import pytest

from beetle_tui.store.store import Store
from tests.store.making import begin


@pytest.fixture
def store(db_path):
    with Store(db_path) as opened:
        yield opened


@pytest.fixture
def session(store):
    return begin(store)
