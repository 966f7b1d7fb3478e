"""`rehearsal rules`: answer a question from the rules reference."""

from argparse import Namespace

from rehearsal.controller.starting import pack_folder
from rehearsal.plain.console import say
from rehearsal.plain.questions import answer_from
from rehearsal.reference import Reference
from rehearsal_engine import RehearsalError, rules_of
from rehearsal_engine.core.content import load_content


def run(args: Namespace) -> int:
    pack, query = pack_folder(args.pack, args.game), " ".join(args.query)
    reference = Reference.load(args.game, load_content(rules_of(args.game), pack), pack)
    answer = answer_from(reference, query)
    if not answer:
        raise RehearsalError(reference.nothing_fits(query))
    say(answer)
    return 0
