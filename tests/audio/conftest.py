import pytest

from tests.virtual_audio import virtual_audio  # noqa: F401


@pytest.fixture
def replace_module(tmp_path, monkeypatch):
    """Puts a stand-in for a library on the path of every child process."""

    def replace(name, source):
        (tmp_path / f"{name}.py").write_text(source)
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))

    return replace
