"""The table of old import paths, and the finder that serves it."""

import ast
import pickle
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from rehearsal_aliases import keep_old_imports
from rehearsal_aliases.table import MOVED

ROOT = Path(__file__).parents[2]
ENTRIES = {
    f"{package}.{old}": f"{package}.{new}"
    for package, table in MOVED.items()
    for old, new in table.items()
}
FILES = {
    "__init__": "",
    "new": "def play(): ...\nclass Card: ...",
    "stays": "def kept(): ...",
    "declared": "__all__ = ['kept']\ndef kept(): ...",
    "web/__init__": "PORT = 1",
    "web/routes": "def act(): ...",
    "saves/__init__": "",
    "saves/reading": "def read(): ...",
    "saves/backup": "",
}
TABLE = {
    "old": "new",
    "split": "new",
    "split:kept": "stays:kept",
    "stays:Tile": "new:Card",
    "declared:Tile": "new:Card",
    "scraps:Tile": "new:Card",
    "gone.deep.old": "new",
    "phones": "web",
    "merged": "new",
    "merged.part": "stays",
    "saves": "saves.reading",
}


@pytest.fixture
def sample(tmp_path, monkeypatch):
    for name, text in FILES.items():
        path = tmp_path / "sample" / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    (tmp_path / "sample" / "phones" / "__pycache__").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", sys.meta_path[:])
    monkeypatch.setitem(MOVED, "sample", TABLE)
    keep_old_imports("sample")
    yield
    for name in [name for name in sys.modules if name.partition(".")[0] == "sample"]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("program", "meant"),
    [
        ("import sample.old as found", "new"),
        ("from sample import old as found", "new"),
        ("from sample.old import *; found = play", "new:play"),
        ("import sample.gone.deep.old; found = sample.gone.deep.old", "new"),
        ("from sample.gone.deep import old as found", "new"),
        ("from sample.stays import Tile as found", "new:Card"),
        ("from sample.stays import *; found = kept and Tile", "new:Card"),
        ("from sample.declared import *; found = kept and Tile", "new:Card"),
        ("from sample.scraps import *; found = Tile", "new:Card"),
        ("from sample.split import *; found = play and kept", "stays:kept"),
        ("from sample.phones import PORT as found", "web:PORT"),
        ("from sample.phones import routes as found", "web.routes"),
        ("import sample.phones.routes; found = sample.phones.routes", "web.routes"),
        ("from sample.merged import play as found", "new:play"),
        ("from sample.merged.part import kept as found", "stays:kept"),
        ("from sample.saves import read as found", "saves.reading:read"),
        ("from sample.saves import backup as found", "saves.backup"),
    ],
)
def test_each_way_to_import_an_old_path(sample, program, meant):
    names = {}
    exec(program, names)
    assert names["found"] is resolve_name(f"sample.{meant}")


@pytest.mark.parametrize("module", ["", ".old", ".stays", ".phones", ".saves", ".gone"])
def test_what_never_was_is_an_import_error(sample, module):
    with pytest.raises(ImportError, match="nothing"):
        exec(f"from sample{module} import nothing")


def test_a_new_module_keeps_its_name_and_is_not_loaded_before_it_is_needed(sample):
    exec("import sample.stays; from sample.saves import backup")
    assert not {"sample.new", "sample.saves.reading"} & set(sys.modules)
    assert import_module("sample.old").__spec__.name == "sample.new"
    assert pickle.loads(b"csample.stays\nTile\n.") is import_module("sample.new").Card


def test_every_entry_leads_to_what_it_names():
    for old, new in ENTRIES.items():
        assert _has_file(new.partition(":")[0]), f"{old} leads to {new}, which has no file"
        if ":" in old:
            assert resolve_name(old) == resolve_name(new), old
        else:
            import_module(old)


def test_a_moved_module_is_still_an_attribute_of_its_package():
    chains = [old for old in ENTRIES if ":" not in old]
    code = "import rehearsal, rehearsal_engine.coach\n" + "\n".join(chains)
    subprocess.run([sys.executable, "-c", code], check=True)


def test_our_own_code_uses_no_old_path():
    old = {each for each in ENTRIES if ":" in each or not _has_file(each)}
    files = (p for top in ("engine", "tutorial", "scripts") for p in (ROOT / top).rglob("*.py"))
    used = [f"{path.relative_to(ROOT)}: {each}" for path in files for each in old & _paths(path)]
    assert not used


def _has_file(module):
    paths = (ROOT.joinpath(top, *module.split(".")) for top in ("engine", "tutorial"))
    return any(p.with_suffix(".py").exists() or (p / "__init__.py").exists() for p in paths)


def _paths(file):
    """Each module and `module:name` that `file` imports, or names in a string."""
    found = set()
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            found.update(each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            found.add(node.module)
            found.update(f"{node.module}{by}{each.name}" for each in node.names for by in ".:")
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            found.update((node.value, node.value.partition(":")[0]))
    return found
