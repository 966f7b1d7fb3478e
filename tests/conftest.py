import os
import random
from types import SimpleNamespace

import pytest

from rehearsal.storage import notices
from rehearsal_engine.core import arguments


@pytest.fixture(autouse=True)
def _own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the real saves and settings."""
    monkeypatch.setenv("REHEARSAL_HOME", str(tmp_path_factory.mktemp("home")))
    notices.take()


@pytest.fixture(autouse=True)
def _same_deals(monkeypatch):
    """A game without a seed is dealt alike in every run."""
    monkeypatch.setattr(
        arguments, "os", SimpleNamespace(**vars(os) | {"urandom": random.Random(0).randbytes})
    )


def pytest_addoption(parser):
    parser.addoption("--keys-seed", default="0", help="another seed for the random runs of keys")
