import pytest

from tests.store.making import begin
from tests.virtual_audio import virtual_audio  # noqa: F401


@pytest.fixture
def session(store):
    return begin(store)
