"""The public names of both packages, and whether a recorded one still takes its old calls.

A line is `module:name`, with parameters if it can be called. `=` marks one that has a default.
"""

import ast
import inspect
import re
from enum import Enum
from functools import cache
from importlib import import_module
from inspect import Parameter, Signature
from pathlib import Path

PACKAGES = ("rehearsal", "rehearsal_engine")
_FRONT_END = re.compile(r"rehearsal\.(tui|plain|table|web|commands)\b")
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_ANY_NUMBER = (Parameter.VAR_POSITIONAL, Parameter.VAR_KEYWORD)


def is_front_end(module):
    return bool(_FRONT_END.match(module))


def modules():
    """The name of each module that has a file."""
    for package in PACKAGES:
        top = Path(import_module(package).__file__).parent
        for path in sorted(top.rglob("*.py")):
            parts = path.relative_to(top.parent).with_suffix("").parts
            if parts[-1] != "__main__":
                yield ".".join(parts).removesuffix(".__init__")


def lines():
    for name in modules():
        module = import_module(name)
        own = defined(module)
        for each in sorted(own | _exported(module)):
            value = getattr(module, each)
            made_here = each in own and getattr(value, "__name__", "") == each
            if is_front_end(name) or not made_here:
                yield f"{name}:{each}"
                continue
            yield f"{name}:{each}{_written(signature(value))}"
            for member in sorted(members(value)) if inspect.isclass(value) else ():
                yield f"{name}:{each}.{member}{_written(method_signature(value, member))}"


def defined(module):
    """The public names that the module's own statements define."""
    names = set()
    for node in _tree(module).body:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            targets = node.targets if isinstance(node, ast.Assign) else [node.target]
            names.update(each.id for each in _stored(targets, ast.Name))
    return {name for name in names if not name.startswith("_") and hasattr(module, name)}


def _exported(module):
    names = set(vars(module).get("__all__", ()))
    for node in _tree(module).body if hasattr(module, "__path__") else ():
        if isinstance(node, ast.ImportFrom) and node.module.partition(".")[0] in PACKAGES:
            names.update(each.asname or each.name for each in node.names)
    return {name for name in names if not name.startswith("_")}


@cache
def members(cls):
    """Methods, properties, fields and what methods set on `self`, inherited ones included."""
    names = set(cls.__members__) if issubclass(cls, Enum) else set()
    for base in cls.__mro__:
        if base.__module__.partition(".")[0] in PACKAGES:
            names.update(vars(base), inspect.get_annotations(base))
            tree = _tree(import_module(base.__module__))
            body = [n for n in tree.body if getattr(n, "name", "") == base.__name__]
            stored = _stored(body, ast.Attribute)
            names.update(each.attr for each in stored if getattr(each.value, "id", "") == "self")
    return {name for name in names if not name.startswith("_")}


def _stored(nodes, kind):
    below = (each for node in nodes for each in ast.walk(node))
    return (each for each in below if isinstance(each, kind) and isinstance(each.ctx, ast.Store))


@cache
def _tree(module):
    return ast.parse(Path(module.__file__).read_text("utf-8"))


def signature(value):
    """None for anything but a function, or a class that says how it is made."""
    if inspect.isclass(value) and issubclass(value, Enum):
        return None
    if inspect.isclass(value) and getattr(value, "_is_protocol", False):
        return None
    try:
        return inspect.signature(value) if callable(value) else None
    except ValueError:
        return None


def method_signature(cls, name):
    """Without `self`. None for what is no method."""
    found = inspect.getattr_static(cls, name, None)
    if isinstance(found, classmethod | staticmethod):
        return signature(getattr(cls, name))
    if callable(found) and hasattr(found, "__get__"):
        return signature(found.__get__(object(), cls))
    return None


def _written(found):
    if found is None:
        return ""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in found.parameters.values()
    ]
    return str(Signature(bare)).replace("=0", "=")


def broken_call(written, now):
    """Why a call that fitted the parameters `written` does not fit signature `now`, if any."""
    if now is None:
        return "cannot be called"
    old = inspect.signature(eval(f"lambda {written.replace('=', '=0')}: 0")).parameters.values()
    new = list(now.parameters.values())
    kinds = {each.kind for each in new}
    if any(each.kind in _ANY_NUMBER and each.kind not in kinds for each in old):
        return f"now takes {_written(now)}"
    named = [each for each in old if each.kind not in _ANY_NUMBER]
    in_order = [each for each in named if each.kind in _POSITIONAL]
    for was, now_there in zip(in_order, new, strict=False):
        by_name = was.kind is was.POSITIONAL_OR_KEYWORD and now_there.kind not in _ANY_NUMBER
        if by_name and was.name != now_there.name:
            return f"now takes {_written(now)}"
    try:
        for given in (named, [each for each in named if each.default is each.empty]):
            for by_place in (_POSITIONAL, _POSITIONAL[:1]):
                keywords = {each.name: 0 for each in given if each.kind not in by_place}
                now.bind(*[0] * (len(given) - len(keywords)), **keywords)
    except TypeError:
        return f"now takes {_written(now)}"
    return ""
