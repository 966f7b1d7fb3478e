"""Keeps released import paths working after a module or a name has moved.

It stands apart from both packages, since the app's menu must come up without the engine.
"""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from rehearsal_aliases.table import MOVED


def keep_old_imports(package: str) -> None:
    sys.meta_path.insert(0, finder := _Finder(package, MOVED[package]))
    for name, module in list(sys.modules.items()):
        if name == package or finder.forwards(name):  # imported before the hook was there
            finder.forward(module)


class _Finder:
    """Finds the old paths of one package, and makes a module for each that has no file."""

    def __init__(self, package: str, table: Mapping[str, str]) -> None:
        self._modules: dict[str, str] = {}
        self._names: dict[str, dict[str, str]] = {}
        self._packages: set[str] = set()
        for old, new in table.items():
            module, _, name = f"{package}.{old}".partition(":")
            if name:
                self._names.setdefault(module, {})[name] = f"{package}.{new}"
            else:
                self._modules[module] = f"{package}.{new}"
            while (module := module.rpartition(".")[0]) != package:
                self._packages.add(module)

    def forwards(self, name: str) -> bool:
        return name in self._modules or name in self._names or name in self._packages

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        parent, _, child = name.rpartition(".")
        if not (self.forwards(name) or parent in self._modules):
            return None
        if (spec := _source(name, path)) is not None:
            if self.forwards(name):
                spec.loader = _SourceLoader(name, str(spec.origin), self)
            return spec
        if name not in self._modules and parent in self._modules:
            package = import_module(self._modules[parent])
            if moved := _source(f"{package.__name__}.{child}", vars(package).get("__path__", [])):
                self._modules[name] = moved.name
        if self.forwards(name):
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """A module that moved whole is the very same object under both paths."""
        old = module.__name__
        if old in self._modules and old not in self._names and old not in self._packages:
            new = import_module(self._modules[old])
            if not hasattr(new, "__path__"):
                sys.modules[old] = new
                return
        self.forward(module)

    def forward(self, module: ModuleType) -> None:
        """Have `module` import each name that left it when that name is asked for."""
        vars(module)["__getattr__"] = partial(self._look_up, module)
        if "__all__" in vars(module):
            vars(module)["__all__"] = [*module.__all__, *self._names.get(module.__name__, ())]

    def _look_up(self, module: ModuleType, name: str) -> Any:
        old = module.__name__
        names, new = self._names.get(old, {}), self._modules.get(old)
        if name in names:
            home, _, new_name = names[name].partition(":")
            return getattr(import_module(home), new_name)
        if name == "__all__":
            offered = {*vars(module), *names, *(vars(import_module(new)) if new else ())}
            return sorted(each for each in offered if not each.startswith("_"))
        if self.forwards(f"{old}.{name}"):
            return import_module(f"{old}.{name}")
        submodule = _source(f"{old}.{name}", vars(module).get("__path__", []))
        if new and not submodule and not name.startswith("__"):
            return getattr(import_module(new), name)
        raise AttributeError(f"module {old!r} has no attribute {name!r}")


def _source(name: str, path: Sequence[str] | None) -> ModuleSpec | None:
    """The file of module `name`. A folder that holds only stale bytecode is none."""
    spec = PathFinder.find_spec(name, path) if path else None
    return spec if spec is not None and spec.origin is not None else None


class _SourceLoader(SourceFileLoader):
    """Loads a module that is still there, though some of its names are not."""

    def __init__(self, name: str, path: str, finder: _Finder) -> None:
        super().__init__(name, path)
        self._finder = finder

    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        self._finder.forward(module)
