"""`rehearsal resume`: carry on with a save."""

from argparse import Namespace

from rehearsal.commands import companion
from rehearsal.commands.showing import show
from rehearsal.controller.sessions.companion import CompanionGame
from rehearsal.controller.sessions.opening import newest_save, resume
from rehearsal_engine.companions import is_companion_save


def run(args: Namespace) -> int:
    path = args.file or newest_save()
    if is_companion_save(path):
        return companion.show(CompanionGame.resume(path), args)
    return show(resume(path), args)
