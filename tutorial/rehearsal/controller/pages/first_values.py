"""The first twenty minutes with a box: the values that change play most, one form at a time."""

from dataclasses import replace
from functools import partial

from rehearsal.controller.corrections import Box
from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Block, Button, Item, Meter, Page, Prose
from rehearsal.controller.pages.card_form import CardForm, use_pack
from rehearsal.controller.reply import Reply
from rehearsal.packs import Form
from rehearsal.packs.coverage import METHOD, cards_in_play, real_share
from rehearsal_engine.core.content.shapes import label, parts_of, values_of
from rehearsal_engine.core.content.sources import STAND_IN, weakest_source
from rehearsal_engine.core.words import counted

TITLE = "The first twenty minutes"


class FirstValues:
    """The pack itself is the bookmark: what is still a stand-in is still to do."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self._in_play = cards_in_play(box.rules, box.content)

    @property
    def share(self) -> int:
        return real_share(self.box.rules, self.box.content, self._in_play)

    def page(self, nav: Navigator) -> Page:
        left = {part: self._left(part) for part in self.box.rules.first_parts}
        every = [key for keys in left.values() for key in keys]
        items = [Item("Go through what is left", partial(self._walk, nav, every))]
        for part, keys in left.items():
            note = f"{counted(sum(keys.values()), 'value')} to check" if keys else "done"
            items.append(Item(label(part), partial(self._walk, nav, [*keys]), note=note))
        share = self.share
        blocks: list[Block] = [
            Prose(f"{share}% of a typical game is real: the rest is our stand-ins.", "strong"),
            Meter(share / 100),
            Prose("Check these against your box. Stop when you like: each card is saved."),
        ]
        foot = [Prose(METHOD, "soft")]
        return Page(TITLE, blocks, items, foot=foot, style="full")

    def _left(self, part: str) -> dict[str, int]:
        """The number of stand-ins on each card that has any. A name changes nothing in play."""
        deck = getattr(self.box.content, part)
        cards = deck if isinstance(deck, dict) else {part: deck}
        fields = values_of(parts_of(self.box.rules.content_type)[part].kind).keys() - {"name"}
        counts = {
            key: sum(weakest_source(card, field) == STAND_IN for field in fields)
            for key, card in cards.items()
        }
        return {key: count for key, count in counts.items() if count}

    def _walk(self, nav: Navigator, keys: list[str]) -> Reply | None:
        if not keys:
            return Reply("done", "There is nothing further to check there.")

        def saved(told: str) -> Reply:
            self._walk(nav, keys[1:])
            return Reply("done", f"{told} {self.share}% is real." if keys[1:] else self.box.news())

        form = _StandInsForm(self.box, keys[0], saved)

        def page(nav: Navigator) -> Page:
            skip = Button("ctrl+n", "skip", nav.then(partial(self._walk, nav, keys[1:])), ("skip",))
            page = form.page(nav)
            how = Prose("Type over what differs. Enter confirms a value that is right.", "soft")
            return replace(
                page,
                about=f"{len(keys) - 1} more after this",
                blocks=page.blocks or [how],
                buttons=[*page.buttons, skip],
                said=None,
                one_line=None,
            )

        nav.open(page)
        return None


class _StandInsForm(CardForm):
    def _form(self) -> Form:
        form = super()._form()
        title = ": ".join(dict.fromkeys((label(form.part), form.title)))
        return form._replace(title=title, fields=[f for f in form.fields if f.source == STAND_IN])

    def _write(self, nav: Navigator) -> str:
        """Without `Box.news`, which plays every lesson and so would hold up the next card."""
        self._box.save(self._key, self._changed)
        use_pack(nav, self._box)
        return "Saved."
