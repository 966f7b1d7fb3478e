import pytest

from rehearsal.reference import Reference
from rehearsal_engine.core.content import load_content
from rehearsal_engine.games import rules_of


@pytest.fixture(scope="package")
def content():
    return load_content(rules_of("luthier"))


@pytest.fixture(scope="package")
def reference(content):
    return Reference.load("luthier", content)
