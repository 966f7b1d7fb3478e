"""The tests' folders mirror the source's packages."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
MIRRORS = {
    "tutorial/rehearsal": "tests",
    "engine/rehearsal_engine": "tests/engine",
    "engine/rehearsal_store": "tests/store",
    "engine/rehearsal_aliases": "tests/released",
}


def test_every_package_has_a_folder_of_tests_and_there_is_no_other():
    packages = {
        ROOT / tests / file.parent.relative_to(ROOT / source)
        for source, tests in MIRRORS.items()
        for file in (ROOT / source).rglob("__init__.py")
    }
    assert {file.parent for file in (ROOT / "tests").rglob("test_*.py")} == packages
