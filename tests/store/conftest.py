import pytest

from tests.store.making import begin


@pytest.fixture
def session(store):
    return begin(store)
