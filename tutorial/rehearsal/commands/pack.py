"""`rehearsal pack new DIR`."""

import shlex
from argparse import Namespace

from rehearsal.packs import new_pack
from rehearsal_engine import rules_of


def run(args: Namespace) -> int:
    pack = new_pack(args.directory, args.game)
    folder = shlex.quote(str(pack.path))
    print(f"A {rules_of(pack.game).title} pack is ready in {pack.path}.")
    print("Open its .csv files in a spreadsheet and fill in the blanks from your cards.")
    print("Its README.md explains each column. Then:")
    print(f"  rehearsal check {folder}")
    print(f"  rehearsal solo {pack.game} --pack {folder}")
    return 0
