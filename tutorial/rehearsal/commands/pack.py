"""`rehearsal pack new` and `rehearsal pack export`."""

import shlex
from argparse import Namespace

from rehearsal.packs import Pack, export_pack, find_pack, new_pack
from rehearsal.scene import clean
from rehearsal_engine import rules_of


def run(args: Namespace) -> int:
    if args.action == "export":
        lines = _export(find_pack(args.source), args)
    else:
        lines = _new(new_pack(args.directory, args.game))
    print("\n".join(map(clean, lines)))
    return 0


def _new(pack: Pack) -> list[str]:
    path = shlex.quote(str(pack.path))
    how = "Open its .csv files in a spreadsheet and fill in the blanks from your cards."
    where = "Its README.md explains each column."
    if pack.path.is_file():
        how = "Open it in a spreadsheet and fill in the yellow cells from your cards."
        where = "Its first sheet says where to start."
    return [
        f"A {rules_of(pack.game).title} pack is ready in {pack.path}.",
        how,
        f"{where} Then:",
        f"  rehearsal check {path}",
        f"  rehearsal solo {pack.game} --pack {path}",
    ]


def _export(pack: Pack, args: Namespace) -> list[str]:
    file = export_pack(pack, args.file)
    return [
        f"“{pack.name}” is in {file}. Your friend need not unzip it:",
        f"  rehearsal solo {pack.game} --pack {shlex.quote(file.name)}",
    ]
