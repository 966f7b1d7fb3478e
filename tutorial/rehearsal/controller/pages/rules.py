"""The rules reference: type a question, and read the answer as it is found."""

from dataclasses import replace
from functools import partial

from rehearsal.controller.lookup import Lookup
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Item, Page, Prose, TextBox
from rehearsal.reference import Reference
from rehearsal.scene import STAND_IN
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import load_content

LONGEST_QUERY = 200
_MARK_MEANS = (
    "It follows a figure or a rule that we made up for practice. "
    "The published game may differ there."
)


def lookup_for(nav: Navigator) -> Lookup:
    """The session's, or with none that of the game and the pack that are chosen in the menu."""
    if nav.sessions:
        return nav.session.lookup
    rules = rules_of(nav.game)
    return Lookup(rules, load_content(rules, nav.pack), nav.pack)


def search_rules(nav: Navigator, asked: str = "") -> None:
    nav.open(RulesSearch(lookup_for(nav).reference, asked).page)


def answer_question(nav: Navigator, asked: str, reference: Reference | None = None) -> None:
    """For a question typed at any prompt. Plain lines answer it, and go back to that prompt."""
    search = RulesSearch(reference or lookup_for(nav).reference, asked)
    nav.open(lambda _: replace(search.page(nav), one_line=""))


class RulesSearch:
    def __init__(self, reference: Reference, asked: str = "") -> None:
        self._reference, self._asked = reference, asked[:LONGEST_QUERY]

    def _ask(self, text: str) -> None:
        self._asked = text[:LONGEST_QUERY]

    def page(self, nav: Navigator) -> Page:
        reference, asked = self._reference, self._asked
        if asked.strip():
            found = [(hit.title, hit.text, hit.kind) for hit in reference.search(asked)]
        else:
            found = [(r.title, reference.page(r.id), "rule") for r in reference.rules.values()]
        if STAND_IN.text in asked:
            found.insert(0, (f"The mark {STAND_IN.text}", _MARK_MEANS, "sign"))
        how = "" if asked else "Type rules, then a word or a question."
        items = [
            Item(name, partial(nav.tell, name, text), text, kind, verb="read")
            for name, text, kind in found
        ]
        return Page(
            "Rules",
            [] if found else [Prose(reference.nothing_fits(asked), "soft")],
            items,
            box=TextBox(asked, self._ask, "Ask in your own words, or browse with ↑↓"),
            read=self._ask if nav.front_end == "lines" else None,
            style="search",
            one_line=how if nav.sessions else None,
        )
