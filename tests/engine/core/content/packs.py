"""Writes small packs for the tests."""

import pytest

from rehearsal_engine import rules_of
from rehearsal_engine.core.content import Problems, load_content

LUTHIER = rules_of("luthier")


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def loaded(folder, files, rules=LUTHIER):
    return load_content(rules, write(folder, files))


def problems(folder, files, rules=LUTHIER):
    with pytest.raises(Problems) as caught:
        loaded(folder, files, rules)
    assert all(problem.cause and problem.suggestion for problem in caught.value.problems)
    return caught.value.problems


def places(found):
    return [(problem.file.name, problem.line) for problem in found]
