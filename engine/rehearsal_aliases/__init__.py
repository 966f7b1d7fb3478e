"""Keeps released import paths working after a module or a name has moved.

It stands apart from both packages, since the app's menu must come up without the engine.
"""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from rehearsal_aliases.table import MOVED


def keep_old_imports(package: str) -> None:
    sys.meta_path.insert(0, _Finder(package, MOVED[package]))


class _Finder:
    def __init__(self, package: str, table: Mapping[str, str]) -> None:
        self._modules: dict[str, str] = {}
        self._names: dict[str, dict[str, str]] = {}
        for old, new in table.items():
            module, _, name = f"{package}.{old}".partition(":")
            if name:
                self._names.setdefault(module, {})[name] = f"{package}.{new}"
            else:
                self._modules[module] = f"{package}.{new}"

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in self._modules and name not in self._names:
            return None
        loader = _Loader(self._modules.get(name), self._names.get(name, {}))
        spec = None if name in self._modules else PathFinder.find_spec(name, path)
        if spec is None:
            return ModuleSpec(name, loader, is_package=True)  # type: ignore[arg-type]
        if spec.origin is not None:
            spec.loader = _SourceLoader(name, spec.origin, loader)
        return spec


class _Loader:
    """Makes the module for a path that has no file any more."""

    def __init__(self, new_module: str | None, moved_names: Mapping[str, str]) -> None:
        self._new_module = new_module
        self._moved_names = moved_names

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if self._new_module is not None:
            new = import_module(self._new_module)
            if not self._moved_names and not hasattr(new, "__path__"):
                sys.modules[module.__name__] = new
                return
            vars(module).update({k: v for k, v in vars(new).items() if not k.startswith("__")})
        vars(module).update({name: self.look_up(name) for name in self._moved_names})

    def look_up(self, name: str) -> Any:
        if name not in self._moved_names:
            raise AttributeError(name)
        module, _, new_name = self._moved_names[name].partition(":")
        return getattr(import_module(module), new_name)


class _SourceLoader(SourceFileLoader):
    """Loads a module that is still there. A name that left it is imported when it is asked for."""

    def __init__(self, name: str, path: str, moved: _Loader) -> None:
        super().__init__(name, path)
        self._moved = moved

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = self._moved.look_up
        super().exec_module(module)
