"""A user's files as a release wrote them. To add those of a new release:

    RELEASE/.venv/bin/python -m tests.released.stored

A release stores absolute paths. The fixtures have `PLACEHOLDER` in place of their own folder.
"""

import json
import os
import re
import shutil
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from rehearsal.controller.settings import remember
from tests.commands.typing_in import command
from tests.released.interfaces import act, state, table

FIXTURES = Path(__file__).parents[1] / "fixtures"
PLACEHOLDER = "{FOLDER}"
PACK = {
    "pack.yaml": "game: luthier\nname: By hand\n",
    "repairs.csv": 'Id,Name,Family,Cost,Prestige\nr2,,,"1 wood, 1 metal",\n'
    ",Cracked Bell,winds,2 metal,3\n",
    "patrons.yaml": "# From my own box.\nliszt:\n  prestige: 9\n",
}


def restore(release, folder):
    """Put the files of `release` in `folder`, as if they had been written there."""
    shutil.copytree(FIXTURES / f"release-{release}", folder, dirs_exist_ok=True)
    _replace_path(folder, PLACEHOLDER, json.dumps(folder.as_posix())[1:-1])


def _replace_path(folder, old, new):
    """A save's checksum and a label's file name depend on the path, so they follow it."""
    for path in list(folder.rglob("*.json")):
        data = path.read_bytes()
        if old.encode() not in data:
            continue
        data = data.replace(old.encode(), new.encode())
        if sealed := re.fullmatch(rb'(.*),"checksum":"\w{8}"}', data, re.DOTALL):
            data = sealed[1] + b',"checksum":"%08x"}' % crc32(sealed[1])
        path.write_bytes(data)
        if path.parent.name == "labels":
            mark = crc32(os.fsencode(json.loads(data)["path"]))
            path.rename(path.with_stem(f"{path.stem[:-8]}{mark:08x}"))


def _run(words, *lines):
    ran = command(*words.split(), lines=lines)
    assert ran.code == 0, ran.err


def _use_the_app():
    from tests.lesson.test_guide import GUIDE

    lesson = re.search(r"```markdown\n(.*?)```", GUIDE, re.DOTALL)[1]
    drill = re.search(r"```yaml\n(title:.*?)```", GUIDE, re.DOTALL)[1]
    for name, text in {**PACK, "lessons/first-steps.md": lesson, "drills/mine.yaml": drill}.items():
        Path("by-hand", name).parent.mkdir(parents=True, exist_ok=True)
        Path("by-hand", name).write_text(text, "utf-8")
    _run("pack new new-pack --game bruges")

    with table("--names", "Anna,Ben,Cleo", "--conductor", "Ben", "--seed", 1):
        pass
    _run("conduct --resume", "jump 53", "do", "3 3", "do", "back", "back")
    free = ("--free", "--game", "bruges", "--names", "Dev,Eva", "--seed", 1)
    with table(*free) as (_, *seats):
        for _ in range(12):
            link = next(each for each in seats if state(each)["moves"])
            assert act(link, "move", text=state(link)["moves"][0]["move"])["kind"] == "done"

    _run("solo bruges --seed 1", *["1"] * 1000)
    _run("solo --seed 1 --pack by-hand --save evening.json", *["1"] * 20)
    _run("drills gather-first", "open repair", "instead", "open roughing", "rough cello")
    _run("learn --game bruges --seed 1", "jump 21", "do", "do")
    _run("companion --seed 4", "Cremona", "2", "chopin", "winds")
    _run("cards", "chopin: prestige = 6")
    remember("conduct.large-print", False)


def write():
    target = FIXTURES / f"release-{version('rehearsal')}"
    with TemporaryDirectory() as scratch:
        folder = Path(scratch).resolve()
        os.environ["REHEARSAL_HOME"] = str(folder / "home")
        os.chdir(folder)
        _use_the_app()
        _replace_path(folder, str(folder), PLACEHOLDER)
        shutil.copytree(folder, target, ignore=shutil.ignore_patterns("*.bak", ".*"))


if __name__ == "__main__":
    write()
