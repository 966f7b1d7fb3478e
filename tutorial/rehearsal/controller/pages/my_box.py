"""My box: how much of each deck is known, and the form that corrects a card."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import accumulate, pairwise
from typing import NamedTuple

from rehearsal.controller.corrections import Box, Outlook, apply, known_share, outlook, totals
from rehearsal.controller.lookup import Lookup
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Button, Field, Item, Page, Prose
from rehearsal.controller.pages.filter_list import FilterList
from rehearsal.controller.reply import Reply
from rehearsal.controller.typed import is_named
from rehearsal.packs import Coverage, FormField, say_back
from rehearsal.scene import Line, Span, line
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.words import listed, words

SOURCE_TONES = {
    "printed": "good",
    "derived": "blue",
    "reported": "teal",
    "owner": "gold",
    "stand-in": "orange",
}
BAR = 8
_HERE = "here"
_ASK = "? lists wordings"


def source_span(source: str) -> Span:
    return Span(source, SOURCE_TONES[source], f"({source})")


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
        nav.show(
            Page("Saved", blocks, items, one_line=how) if found.game else Page("Saved", blocks)
        )
        return None

    if correction.values or here:
        return saved((correction.values and _save(nav, box, key, correction.values)) or "")
    nav.open(CardForm(box, key, saved, "differs ").page)
    return None


class CardForm:
    """Each value of a card. Those that are typed, or accepted as they are, become the owner's."""

    def __init__(
        self, box: Box, key: str, then: Callable[[str], Reply | None], command: str = ""
    ) -> None:
        """`then` hears what was saved. `command` begins a correction that is typed as one line."""
        self._box, self._key, self._then, self._command = box, key, then, command
        self._changed: dict[str, str] = {}
        self._warned = False
        self._listed: list[str] = []

    def page(self, nav: Navigator) -> Page:
        form, save = self._box.form(self._key), partial(self._save, nav)
        last = form.fields[-1]
        how = f"{self._command}{form.key}: {last.label.lower()} = {last.value}"
        return Page(
            form.title,
            [Prose(each, lead="- ") for each in self._listed]
            or [Prose(each) for each in _understood(self._box, self._key, self._changed)],
            items=[Item("Save to my pack", save, "Only the values marked “yours” are saved.")],
            fields=[self._field(each) for each in form.fields],
            buttons=[
                Button("ctrl+s", "save", save),
                Button("escape", "back", partial(self._leave, nav)),
            ],
            about="as it is in your box",
            one_line=f"Correct a value like this, with | between several. {how}",
        )

    def _field(self, field: FormField) -> Field:
        def accept(text: str) -> None:
            self._listed = _wordings(self._box, self._key, field.name, text)
            if self._listed:
                raise RehearsalError("The wordings are above. Now type what your card says.")
            if problem := self._box.problem(self._key, field.name, text):
                raise RehearsalError(problem)
            self._changed[field.name], self._warned = text, False

        mine = field.name in self._changed
        more = f" ({_ASK})" * bool(field.suggestions)
        about = (f"Expected: {field.example}{more}", f"It was: {field.value}" * mine, field.help)
        note = Span("✓ yours", "gold") if mine else source_span(field.source)
        value = self._changed.get(field.name, field.value)
        said = "\n".join(filter(None, about))
        return Field(
            field.label, value, accept, field.choices, said, note, suggestions=field.suggestions
        )

    def _save(self, nav: Navigator) -> Reply | None:
        if not self._changed:
            raise RehearsalError("There is nothing to save yet. Type over a value that differs.")
        told = _save(nav, self._box, self._key, self._changed)
        nav.back()
        return self._then(told)

    def _leave(self, nav: Navigator) -> None:
        if self._changed and not self._warned:
            self._warned = True
            raise RehearsalError("Not saved yet. Save your values, or go back again to drop them.")
        nav.back()


def _wordings(box: Box, key: str, field: str, text: str) -> list[str]:
    """What `?` asks for: the field's phrases, or those with the words before the `?`."""
    if not text.strip().endswith("?") or not box.problem(key, field, text):
        return []
    every = [each for one in box.form(key).fields if one.name == field for each in one.suggestions]
    return [each for each in every if is_named(text, each)] or every


def _save(nav: Navigator, box: Box, key: str, values: Mapping[str, str]) -> str:
    for field, text in values.items():
        if wordings := _wordings(box, key, field, text):
            raise RehearsalError(f"Nothing was saved. You can write: {' | '.join(wordings)}")
        if problem := box.problem(key, field, text):
            raise RehearsalError(f"Nothing was saved. {problem}")
    understood = _understood(box, key, values)
    box.save(key, values)
    nav.pack = box.pack if nav.game == box.rules.name else nav.pack
    return "\n\n".join((f"Saved {box.form(key).title}. {box.news()}", *understood))


def _understood(box: Box, key: str, values: Mapping[str, str]) -> list[str]:
    said = (say_back(box.rules, box.content, key, field, text) for field, text in values.items())
    return [f"Understood as: {' '.join(each.splitlines())}" for each in said if each]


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
            Item(
                card.title,
                partial(correct, card.key),
                note=f"{card.known} of {card.values} values known",
            )
            for card in box.cards(part.part)
        ]

    def choose(part: Coverage) -> None:
        if not part.cards:
            correct(part.part)
        else:
            nav.open(FilterList(part.label, partial(cards_in, part), one_line="").page)

    def read(text: str) -> Reply | None:
        name, values = Correction.read(text)
        if (part := _part(box, name)) and part.cards:
            choose(part)
        elif values:
            return Reply("info", _save(nav, box, _key(box, name), values))
        else:
            correct(_key(box, name))
        return None

    parts = box.coverage()
    whole = totals(parts)
    items = [
        Item(
            p.label + f" ({p.cards})" * bool(p.cards), partial(choose, p), cells=_figures(p.counts)
        )
        for p in parts
    ]
    cards = box.pack.name if box.pack else "built in"
    how = "Type the name of a deck to list it, or of a card to correct it, or quit."
    return Page(
        box.rules.title,
        items=items,
        about="where its values come from",
        columns=("", *map(source_span, whole), Span("known", "soft")),
        read=read,
        foot=[
            Prose(f"All values: {_in_words(whole)}", "strong"),
            Prose(f"Cards: {cards}. A stand-in is our own value, not the published one.", "soft"),
            *[Prose(how)] * (nav.front_end == "lines"),
        ],
        style="full",
    )


def _in_words(counts: dict[str, int]) -> str:
    some = ", ".join(f"{count} {source}" for source, count in counts.items() if count)
    return f"{known_share(counts)}% known ({some})."


def _figures(counts: dict[str, int]) -> list[Span | Line]:
    """A count for each source, the share known, and a bar: solid for known, dotted for the rest."""
    figures = [
        Span(f"{n or '·':>{len(name)}}", "" if n else "faint", "") for name, n in counts.items()
    ]
    edges = [
        0,
        *(round(n * BAR / max(sum(counts.values()), 1)) for n in accumulate(counts.values())),
    ]
    bar = (
        Span(("·" if name == "stand-in" else "■") * (right - left), SOURCE_TONES[name], "")
        for name, (left, right) in zip(counts, pairwise(edges), strict=True)
    )
    return [*figures, Span(f"{known_share(counts):>4}%", say=_in_words(counts)), line(*bar)]
