"""What we made up: the key to its marks, and the list of what to check in the real rulebook."""

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Block, Heading, Page, Prose
from rehearsal.controller.pages.rules import lookup_for
from rehearsal.reference.to_check import to_check
from rehearsal.scene import STAND_IN, Span
from rehearsal_engine.core.content.stand_ins import PRACTICE_DECK, stand_ins_of

TITLE = "What to check in the real rulebook"
_LEADS = {"stand-in": "Made up", "house rule": "Our ruling", "reported": "By report"}
_WHY = (
    "We have not seen the whole rulebook. Where it differs from this list, it is right. "
    "Figures that you put in under My box leave the list."
)
_CARDS = "Many cards here have made-up values too. Trust the cards in your box."


def key(nav: Navigator) -> list[tuple[str, str]]:
    """For the help."""
    sign = "stand-in" if nav.front_end == "lines" else f"{STAND_IN.text} stand-in"
    rows = [(sign, "follows a rule or a figure that is ours, and not the published game's")]
    deck = "the cards have values of our own, until you put in yours under My box"
    return rows + [(nav.frame.deck, deck)] * bool(nav.frame.deck)


def rulebook(nav: Navigator, _: str = "") -> None:
    lookup = lookup_for(nav)
    content, board = lookup.content, lookup.rules.board_parts
    blocks: list[Block] = [Prose(_WHY, "soft")]
    blocks += [Prose(_CARDS, "soft")] * (PRACTICE_DECK in stand_ins_of(content, board))
    for topic, doubts in to_check(list(lookup.reference.rules.values()), content, board).items():
        blocks.append(Heading(topic, tone="teal"))
        for source, text in doubts:
            lead = Span(_LEADS[source].ljust(12), "gold", f"{_LEADS[source]}:")
            blocks.append(Prose(text, lead=lead))
    nav.show(Page(TITLE, blocks))
