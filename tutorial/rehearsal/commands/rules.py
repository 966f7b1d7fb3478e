"""`rehearsal rules`: answer a question from the rules reference."""

from argparse import Namespace
from pathlib import Path

from rehearsal.controller.sessions.starting import pack_folder
from rehearsal.games import playable_games
from rehearsal.plain.console import say
from rehearsal.reference import Reference
from rehearsal_engine import RehearsalError, rules_of
from rehearsal_engine.core.content import load_content


def run(args: Namespace) -> int:
    pack, query = pack_folder(args.pack, args.game), " ".join(args.query)
    reference = _reference(args.game, pack)
    answer = answer_from(reference, query)
    elsewhere = [] if _answers(reference, query) else _elsewhere(args.game, query)
    if not answer:
        raise RehearsalError(" ".join((reference.nothing_fits(query), *elsewhere)))
    say([*elsewhere, *answer])
    return 0


def answer_from(reference: Reference, query: str) -> list[str]:
    """The best page for `query` and the titles of the next best. Empty if nothing fits."""
    hits = reference.search(query)
    others = [f"Also: {'; '.join(hit.title for hit in hits[1:])}."] if len(hits) > 1 else []
    return [hits[0].title, hits[0].text, *others] if hits else []


def _reference(game: str, pack: Path | None = None) -> Reference:
    return Reference.load(game, load_content(rules_of(game), pack), pack)


def _answers(reference: Reference, query: str) -> bool:
    return any(hit.sure for hit in reference.search(query))


def _elsewhere(game: str, query: str) -> list[str]:
    return [
        f"If you mean {rules_of(other).title}, add --game {other}."
        for other in playable_games()
        if other != game and _answers(_reference(other), query)
    ]
