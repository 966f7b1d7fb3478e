"""Every released name still imports from its old path, and takes its old calls."""

import inspect
from collections import Counter, defaultdict
from importlib import import_module
from pkgutil import resolve_name

import pytest

from tests.released import names
from tests.released.record import recorded

REUSED = set()
"""`module:name` of a front end's name that was deleted, where something else now has that name."""


def _fault(line):
    path, called, parameters = line.removesuffix(")").partition("(")
    owner, _, member = path.partition(":")[2].partition(".")
    try:
        value = resolve_name(f"{path.partition(':')[0]}:{owner}")
    except (ImportError, AttributeError) as error:
        return f"does not import ({error})"
    if member and member not in names.members(value) and not hasattr(value, member):
        return "is gone"
    now = names.method_signature(value, member) if member else names.signature(value)
    if called:
        return names.broken_call(parameters, now)
    return "has become a method" if member and now is not None else ""


@pytest.mark.parametrize("package", names.PACKAGES)
def test_released_names_import_and_take_their_old_calls(package):
    lines = [line for line in recorded("names") if line.split(":")[0].split(".")[0] == package]
    promised = [line for line in lines if not names.is_front_end(line)]
    faults = [f"{line} {fault}" for line in promised if (fault := _fault(line))]
    assert promised
    assert not faults, "\n".join(faults)


def test_a_front_ends_name_that_survives_keeps_its_path():
    """A name that several modules had, such as `run`, survives only in a module of its name."""
    homes = defaultdict(list)
    for module in filter(names.is_front_end, names.modules()):
        for name in names.defined(import_module(module)):
            homes[name].append(module)
    released = [line.split(":") for line in recorded("names") if names.is_front_end(line)]
    times = Counter(name for _, name in released)
    faults = [
        f"{old}:{name} does not import, but {new} has that name"
        for old, name in released
        for new in homes[name]
        if times[name] == 1 or (_leaf(old) == _leaf(new) and [new, name] not in released)
        if f"{old}:{name}" not in REUSED and _fault(f"{old}:{name}")
    ]
    assert not faults, "\n".join(faults)


def _leaf(module):
    return module.rpartition(".")[2]


@pytest.mark.parametrize(
    ("old", "new", "fits"),
    [
        ("a, b=", lambda a, b=1, c=2, *, d=3: 0, True),
        ("a, *, b", lambda a, b=1: 0, True),
        ("a, /", lambda renamed: 0, True),
        ("a, b", lambda b, a: 0, False),
        ("a, b=", lambda a, b: 0, False),
        ("a, b=", lambda a: 0, False),
        ("a, b=", lambda a, *, b=1: 0, False),
        ("a", lambda a, /: 0, False),
        ("a", lambda a, *, b: 0, False),
        ("*, a", lambda *, renamed=1: 0, False),
        ("a, **more", lambda a: 0, False),
    ],
)
def test_the_check_of_calls(old, new, fits):
    assert (not names.broken_call(old, inspect.signature(new))) == fits
