"""Guides to test with, and everything that one says in an evening."""

from rehearsal.controller.commands import enter
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.sessions.guide_opening import open_guide
from rehearsal.table.seating import Seating

NAMES = ("Ann", "Ben", "Cy", "Di")


def guide(game="luthier", people=3, first=2, pack=None, **options):
    return open_guide(game, Seating(people, NAMES[:people], from_round=first), pack, options)


def navigator(session, front_end="lines", seat=None):
    nav = Navigator(front_end, seat=seat)
    nav.stack.append(session)
    return nav


def typed(nav, *lines):
    """The reply to the last line."""
    return [nav.do(lambda line=line: enter(nav, line)) for line in lines][-1]


def frames(session, last_round=5):
    """The conductor's frames up to the score pad, for a table that keeps its turn order."""
    while True:
        frame = session.frame()
        yield frame
        if session.leaf.page.ask == "scores":
            return
        if session.leaf.page.ask == "last round":
            reply = session.submit("yes" if session.leaf.round == last_round else "no")
        else:
            reply = session.submit("keep") if frame.offers else session.advance()
        assert reply.kind == "done"


def words(frame):
    return " ".join(passage.text for passage in frame.passages)


def evening(session):
    """The words of each page, by its chapter and title."""
    return {(frame.chapter, frame.heading): words(frame) for frame in frames(session)}


def pack_with(folder, game="luthier", **files):
    """`guide_round` is guide/round.md, and any other name is a YAML file."""
    (folder / "guide").mkdir(parents=True)
    (folder / "pack.yaml").write_text(f"game: {game}\n")
    for name, text in files.items():
        path = f"guide/{name[6:]}.md" if name.startswith("guide_") else f"{name}.yaml"
        (folder / path).write_text(text, encoding="utf-8")
    return folder
