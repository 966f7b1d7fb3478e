"""My box: how much of each deck is known, and the ways to correct or add a card."""

from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from rehearsal.controller.corrections import Box, Outlook, apply, known_share, outlook, totals
from rehearsal.controller.lookup import Lookup
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Action, Button, Item, Page, Prose
from rehearsal.controller.pages.card_form import (
    SOURCE_TONES,
    CardForm,
    NewCardForm,
    save_values,
    source_span,
)
from rehearsal.controller.pages.filter_list import FilterList
from rehearsal.controller.pages.first_values import TITLE, FirstValues
from rehearsal.controller.reply import Reply
from rehearsal.packs import Coverage, new_card_problem
from rehearsal.scene import Line, Span
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.words import listed, words

_OURS = "A stand-in is ours, not the published one."
_HERE = "here"


class Correction(NamedTuple):
    """`NAME: FIELD = VALUE`. With the name alone, it only asks to see the values."""

    name: str
    values: dict[str, str]

    @classmethod
    def read(cls, text: str) -> "Correction":
        name, _, rest = text.partition(":")
        pairs = [part.partition("=") for part in rest.split("|") if part.strip()]
        if "=" in name or not all(equals for _, equals, _ in pairs):
            raise RehearsalError("Write a correction as NAME: FIELD = VALUE")
        return cls(name.strip(), {"_".join(words(field)): text.strip() for field, _, text in pairs})


def differs(nav: Navigator, text: str) -> Reply | None:
    """The command in a session. `differs here …` also corrects the game under way."""
    session = nav.session
    box, (first, _, rest) = Box(session.game.name, session.pack), text.partition(" ")
    here = first.lower() == _HERE
    correction = Correction.read((rest if here else text) or nav.selection.card)
    key = _key(box, correction.name)

    def use(found: Outlook) -> Reply:
        apply(session, found)
        return Reply("info", "This game now uses your values.")

    def saved(told: str) -> Reply | None:
        found = outlook(session, box, key)
        if here and found.game is not None:
            return Reply("info", f"{told}\n{use(found).text}".strip())
        items = [
            Item("Use them in this game too", nav.then(partial(use, found))),
            Item("Only in new games", nav.back),
        ]
        how = f"For that, type: differs {_HERE} {key}"
        blocks = [Prose(each) for each in (told, found.text) if each]
        page = Page("Saved", blocks, items, one_line=how) if found.game else Page("Saved", blocks)
        nav.show(page)
        return None

    if correction.values or here:
        return saved((correction.values and save_values(nav, box, key, correction.values)) or "")
    nav.open(CardForm(box, key, saved, "differs ").page)
    return None


def _part(box: Box, name: str) -> Coverage | None:
    return next((part for part in box.coverage() if words(part.part) == words(name)), None)


def _key(box: Box, name: str) -> str:
    part, lookup = _part(box, name), Lookup(box.rules, box.content)
    if part is not None and not part.cards:
        return part.part
    if sheet := lookup.card(name) or lookup.card_called(name):
        return sheet.id
    others = listed((part.part for part in box.coverage() if not part.cards), "or")
    raise RehearsalError(f"No card has that name. Name a card, or {others}.")


def coverage_page(nav: Navigator, box: Box) -> Page:
    def correct(key: str) -> None:
        nav.open(CardForm(box, key, lambda told: Reply("done", told)).page)

    def cards_in(part: Coverage) -> list[Item]:
        return [
            Item(c.title, partial(correct, c.key), note=f"{c.known} of {c.values} known")
            for c in box.cards(part.part)
        ]

    def add(part: Coverage, name: str) -> None:
        nav.open(NewCardForm(box, part.part, name, lambda told: Reply("done", told)).page)

    def offer_to_add(part: Coverage, name: str) -> list[Item]:
        if new_card_problem(box.rules, box.content, part.part, "name", name):
            return []
        return [Item(f"Add “{name}” as a new card", partial(add, part, name))]

    def choose(part: Coverage) -> None:
        if not part.cards:
            correct(part.part)
        else:
            cards, offer = partial(cards_in, part), partial(offer_to_add, part)
            nav.open(FilterList(part.label, cards, one_line="", for_typed=offer).page)

    def read(text: str) -> Reply | None:
        word, _, rest = text.partition(" ")
        deck, _, new = rest.partition(":")
        if word.lower() == "add" and (part := _part(box, deck)) and part.cards:
            if problem := new_card_problem(box.rules, box.content, part.part, "name", new):
                raise RehearsalError(problem)
            add(part, new.strip())
            return None
        name, values = Correction.read(text)
        if (part := _part(box, name)) and part.cards:
            choose(part)
        elif values:
            return Reply("info", save_values(nav, box, _key(box, name), values))
        else:
            correct(_key(box, name))
        return None

    parts = box.coverage()
    whole = totals(parts)
    items = [_row(part.label, part.cards, part.counts, partial(choose, part)) for part in parts]
    cards = box.pack.name if box.pack else "built in"
    about = f"Cards: {cards}. A stand-in is our own value, not the published one."
    how = (
        "Type the name of a deck to list it, or of a card to correct it, or quit. "
        "Type start for the values that matter most. To add a card: add DECK: NAME"
    )
    first = f"start here: {TITLE.lower()}"
    return Page(
        box.rules.title,
        items=items,
        about="where its values come from",
        columns=("", *map(source_span, whole), Span("known", "soft")),
        widths=[18],
        totals=_row("All values", 0, whole, lambda: None),
        said=f"Where {box.rules.title}'s values come from. {_OURS}",
        read=read,
        buttons=[Button("s", first, lambda: nav.open(FirstValues(box).page), ("start",))],
        foot=[Prose(Span(about, "soft", how))],
        style="full",
    )


def _row(name: str, cards: int, counts: dict[str, int], action: Action) -> Item:
    """A count for each source, the share known, and a bar."""
    cells = [Span(f"{n or '·':>{len(s)}}", "" if n else "faint", "") for s, n in counts.items()]
    share, some = known_share(counts), ", ".join(f"{n} {s}" for s, n in counts.items() if n)
    cells.append(Span(f"{share:>4}%", say=f"{name}: {share}% known ({some})."))
    label = f"{name} ({cards})" if cards else name
    return Item(label, action, cells=cells, verb="correct", bar=partial(_bar, counts))


def _bar(counts: dict[str, int], width: int) -> Line:
    """Solid for what is known, and dotted for stand-ins."""
    total = max(sum(counts.values()), 1)
    edges = [round(n * width / total) for n in accumulate(counts.values(), initial=0)]
    return tuple(
        Span(("·" if name == "stand-in" else "■") * (right - left), SOURCE_TONES[name], "")
        for name, (left, right) in zip(counts, pairwise(edges), strict=True)
    )
