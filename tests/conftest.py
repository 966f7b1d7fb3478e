import pytest

from rehearsal.storage import notices


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real saves and settings."""
    monkeypatch.setenv("REHEARSAL_HOME", str(tmp_path_factory.mktemp("home")))
    notices.take()


def pytest_addoption(parser):
    parser.addoption("--keys-seed", default="0", help="another seed for the random runs of keys")
