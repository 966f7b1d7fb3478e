"""`rehearsal resume`: carry on with a save."""

from argparse import Namespace

from rehearsal.commands.showing import show
from rehearsal.controller.opening import newest_save, resume


def run(args: Namespace) -> int:
    return show(resume(args.file or newest_save()), args)
