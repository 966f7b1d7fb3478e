"""The guide to a game on the real board, from any round to the winner.

Its `game` is never played. It holds the names, the content and the notes that are saved.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import msgspec

from rehearsal.controller.frame import Frame, Passage, Stop, TableStep, Waiting, offer
from rehearsal.controller.outcome import ranking, verdict
from rehearsal.controller.pages.score_pad import pad_page
from rehearsal.controller.reply import Reply
from rehearsal.controller.results import Side, record_table
from rehearsal.controller.sessions.conducted import CHECKLIST, TICK_BOX, Conducted
from rehearsal.guide.evening import RESULT, Evening, Leaf, fixed_rounds, leaves, turn_order
from rehearsal.guide.pages import checked_guide, shown
from rehearsal.guide.reading import LAST_ROUND, OPENING, ROUND, SCORES, TURN_ORDER
from rehearsal.guide.score_pad import ScorePad
from rehearsal.lesson.pages import speakable
from rehearsal.scene import Panel, Scene, SeatLine, Span, joined, line
from rehearsal.scene.model import Amount, Holding, Text
from rehearsal.storage.autosave import SaveTo
from rehearsal.table.paper import write_aids
from rehearsal.table.seating import find_seat
from rehearsal_engine import CONDUCTOR, LogEntry, MoveEntry, SaveError, UnknownMove, View
from rehearsal_engine.core.game import AnyGame
from rehearsal_engine.core.words import counted, listed

KEY = "guide"
_KEEP, _PAD, _FINISH = "keep this order", "pad", "finish"
_TOTAL = Holding("total", "Total", "★", "gold")
_PLACES = ("first", "second", "third", "fourth")


class Guide(Conducted):
    kind = "guide"
    real_box = True

    def __init__(self, game: AnyGame, path: SaveTo, pack: Path | None) -> None:
        super().__init__(path, pack)
        self.game, self.evening = game, _evening_of(game)
        book = checked_guide(game, pack)
        self._pages = cache(lambda part, moment: shown(book[part], game, moment))
        self.pad = ScorePad(game, self.people, self.evening.counts)
        self._picked: list[str] = []
        """The start of a turn order that is being given."""
        self._lay_out()

    def _lay_out(self) -> None:
        """An edited guide may have lost the page, and then its round begins again."""
        evening = self.evening
        self._leaves = leaves(self._pages, self.game, evening)
        same = (at for at, leaf in enumerate(self._leaves) if leaf.id == evening.page)
        near = (at for at, leaf in enumerate(self._leaves) if leaf.round >= evening.round)
        self._at = next(same, next(near, 0))

    @property
    def leaf(self) -> Leaf:
        return self._leaves[self._at]

    @property
    def people(self) -> tuple[str, ...]:
        return self.evening.seats

    @property
    def label(self) -> str:
        people = counted(len(self.people), "person", "people")
        return f"{self.game.rules.title} with the box, {people}, {self._chapter(self.leaf)}"

    @property
    def finished(self) -> bool:
        return self.leaf.page is RESULT

    @property
    def _scoring(self) -> bool:
        return self.finished or self.leaf.page.ask == SCORES

    def _chapter(self, leaf: Leaf) -> str:
        if leaf.part == ROUND:
            rounds = fixed_rounds(self.game)
            return f"Round {leaf.round}" + f" of {rounds}" * bool(rounds)
        return f"Before round {leaf.round}" if leaf.part == OPENING else "Final scoring"

    def _order(self, round_: int) -> tuple[str, ...]:
        return turn_order(self.game, self.evening, round_)

    def _called(self, seats: tuple[str, ...]) -> str:
        return ", ".join(map(self.game.name_of, seats))

    def _frame(self, seat: str | None) -> Frame:
        viewer, leaf = seat or CONDUCTOR, self.leaf
        view = self._view(viewer)
        waiting, prompt, offers = self._asked_of(viewer)
        upcoming = "".join(each.page.title for each in self._leaves[self._at + 1 : self._at + 2])
        fresh = self.secret_owners if leaf.part == OPENING else ()
        return Frame(
            version=self.version,
            title=self.game.rules.title,
            view=view,
            waiting=waiting,
            prompt=prompt,
            passages=tuple(each for each in self._passages(view) if each.text),
            offers=offers,
            rule=leaf.page.rule,
            heading=leaf.page.title,
            chapter=self._chapter(leaf),
            table=TableStep(upcoming, secret_for=tuple(self.names(fresh).values())),
            own_scene=self._scene(viewer),
        )

    def _view(self, viewer: str) -> View:
        """The people and their counted scores. Nothing in it comes from the app's board."""
        pad, seats, over = self.pad, list(self.people), self.finished
        return {
            "game": self.game.name,
            "seat": viewer,
            "seats": seats,
            "people": seats,
            "names": self.names(),
            "round": self.leaf.round,
            "over": over,
            "practice": False,
            "stand_ins": [],
            "to_move": None,
            "prompt": None,
            "moves": [],
            "refused": [],
            "scores": pad.totals,
            "breakdown": {seat: pad.parts(seat) for seat in seats} if over else None,
            "winners": pad.winners if over else [],
            "tie_break": self.game.rules.tie_break(self.game),
            "holdings": {seat: {} for seat in seats},
            "table": {},
            "log": [],
            "log_size": 0,
        }

    def _scene(self, viewer: str) -> Scene:
        status, names = self._chapter(self.leaf), self.names()
        if not self._scoring:
            places = enumerate(self._order(self.leaf.round), 1)
            rows = (Text(line(f"{at}. ", Span(names[seat], seat))) for at, seat in places)
            own = (SeatLine(viewer, names[viewer], 0, (), False),) if viewer in names else ()
            return Scene(status, own, (Panel("order", "Turn order", tuple(rows)),))
        totals, parts = self.pad.totals, {seat: self.pad.parts(seat) for seat in names}
        seats = sorted(names, key=lambda seat: seat != viewer)
        lines = tuple(
            SeatLine(s, names[s], totals[s], (Amount(_TOTAL, totals[s], totals[s]),), False)
            for s in seats
        )
        scores = []
        for part in parts[seats[0]]:
            points = (Span(f"{names[s]} {parts[s][part]}", s) for s in names)
            scores.append(Text(line(f"{part}: ", joined(points, ", "))))
        return Scene(status, lines, (Panel("scores", "Score pad", tuple(scores)),))

    def _passages(self, view: View) -> Iterator[Passage]:
        page, viewer = self.leaf.page, view["seat"]
        yield Passage("say", self._public_text(view))
        yield Passage("task", "\n".join(TICK_BOX + item for item in page.checklist), CHECKLIST)
        if viewer == CONDUCTOR:
            yield Passage("callout", page.note)
        if self.finished:
            for seat in ranking(view):
                parts = (f"{name} {n}" for name, n in self.pad.parts(seat).items() if n)
                title = f"{view['names'][seat]}, {view['scores'][seat]}"
                yield Passage("task", ", ".join(parts) or "nothing", title)
        elif not self._scoring:
            yield from (Passage("secret", text, title) for title, text in self.secrets_for(viewer))

    def _public_text(self, view: View) -> str:
        if self.finished:
            names, level = view["names"], self.pad.tie_values
            scores = listed(f"{names[seat]} has {view['scores'][seat]}" for seat in ranking(view))
            ties = listed(f"{value} for {names[seat]}" for seat, value in level.items())
            if len(view["winners"]) == len(level) > 1:
                return f"{scores}. {view['tie_break']} That is level too. {verdict(view)}"
            return f"{scores}. {verdict(view)}" + f" That is {ties}." * (len(level) > 1)
        at = [each for each in self.pad.asked if each.name == self.evening.category]
        return f"{at[0].name}. {at[0].question}" if self._scoring and at else self.leaf.page.text

    def _asked_of(self, viewer: str) -> tuple[Waiting, str, tuple[MoveEntry, ...]]:
        ask = self.leaf.page.ask
        if viewer in self.people and self._scoring:
            verb = "Correct" if self.finished else "Enter"
            return "answer", "", (offer(_PAD, f"{verb} your own counts"),)
        if viewer != CONDUCTOR:
            return "others", "", ()
        if self.finished:
            finish = offer(_FINISH, "Finish", detail="The result is kept under Results.")
            correct = offer(_PAD, "Correct a count", detail="Back to the score pad.")
            return "handover", "Is that right?", (finish, correct)
        if ask == LAST_ROUND:
            answers = offer("no", "No"), offer("yes", "Yes: this is the last round")
            return "handover", "Is this the last round?", answers
        if ask == TURN_ORDER:
            rest = self._unpicked
            lead = "Then" if self._picked else "In this order:"
            keep = offer(_KEEP, f"{lead} {self._called(rest)}")
            so_far = f"{self._called(tuple(self._picked))}, and then? " * bool(self._picked)
            prompt = f"{so_far}Who is {_PLACES[len(self._picked)]}?"
            names = (offer(name.lower(), name) for name in self.names(rest).values())
            return "handover", prompt, (keep, *names)
        return "continue", "", ()

    @property
    def _unpicked(self) -> tuple[str, ...]:
        return tuple(seat for seat in self._order(self.leaf.round) if seat not in self._picked)

    def _play(self, text: str, seat: str | None) -> Reply:
        frame, said = self.frame(seat), text.strip().lower()
        if seat is None and self.leaf.page.ask == TURN_ORDER:
            return self._set_order(text)
        named = (e["move"] for e in frame.offers if said and e["label"].lower().startswith(said))
        chosen = said if any(e["move"] == said for e in frame.offers) else next(named, "")
        if chosen == _PAD:
            return self.open_pad(seat)
        if chosen == _FINISH:
            return Reply("done", "Thank you for playing!", leave=True)
        if not chosen:
            ways = listed((f"“{each['label']}”" for each in frame.offers), "or")
            raise UnknownMove(f"Choose {ways}." if ways else "Moves are made on the real board.")
        self.evening.last = self.leaf.round if chosen == "yes" else 0
        self._lay_out()
        return self._turn_to(self._leaves[self._at + 1])

    def _set_order(self, text: str) -> Reply:
        """Takes one name or several, or the rest as they stand."""
        picked, names, said = list(self._picked), self.names(), text.strip(" ,").lower()
        is_name = said in map(str.lower, names.values())
        keeping = not is_name and said in (_KEEP, "keep", "same")
        for name in () if keeping else [said] if is_name else said.split(","):
            picked.append(find_seat(name, {s: names[s] for s in names if s not in picked}))
        rest = [seat for seat in self._unpicked if seat not in picked]
        if picked and self.game.rules.real_table().start_passes_on:
            start = self.people.index(picked[0])
            picked, rest = [*self.people[start:], *self.people[:start]], []
        if len(rest) > 1 and not keeping:
            self._picked = picked
            self.changed()
            return Reply("done")
        leaf = self.leaf
        self.evening.orders[leaf.round + (leaf.part == ROUND)] = (*picked, *rest)
        return self._turn_to(self._leaves[self._at + 1])

    def _turn_to(self, leaf: Leaf) -> Reply:
        evening, self._picked = self.evening, []
        if leaf.part in (OPENING, ROUND):
            evening.round = leaf.round
        evening.page = leaf.id
        self._lay_out()
        self.changed()
        return Reply("done")

    def changed(self) -> None:
        """A count that is corrected after the result corrects its record too."""
        self.game.note(KEY, msgspec.json.decode(msgspec.json.encode(self.evening)))
        if self.finished:
            totals, winners = self.pad.totals, self.pad.winners
            sides = [Side(name, totals[s], s in winners) for s, name in self.names().items()]
            record_table(self.game, self.id, sides)
        super().changed()

    def open_pad(self, seat: str | None) -> Reply:
        """The table's pad puts its question to everyone."""
        if seat is None and not self.evening.category:
            self.show_category(self.pad.asked[0].name)
        return Reply("done", page=lambda nav: pad_page(nav, self))

    def enter_count(self, seat: str, category: str, numbers: tuple[int, ...]) -> None:
        self.evening.counts.setdefault(seat, {})[category] = numbers
        self.changed()

    def show_category(self, category: str) -> None:
        self.evening.category = category
        self.changed()

    def show_result(self) -> Reply:
        self.evening.category = ""
        return self._turn_to(self._leaves[-1])

    def advance(self) -> Reply:
        if self.frame().waiting != "continue":
            return super().advance()
        if self.leaf.page.ask == SCORES:
            return self.open_pad(None)
        return self._turn_to(self._leaves[self._at + 1])

    def hint(self, seat: str | None = None) -> Reply:
        return Reply("info", "The app cannot see the real board, so it has no hints.")

    def undo(self, seat: str | None = None, *, force: bool = False) -> Reply:
        if seat is not None:
            return Reply("info", "Ask the conductor to go back.")
        if not (self._at or self._picked):
            return Reply("info", "This is the first page.")
        return self._turn_to(self._leaves[self._at - (not self._picked)])

    def stops(self) -> list[Stop]:
        pages = self._leaves[:-1]
        return [Stop(e.id, self._chapter(e), e.page.title, e is self.leaf) for e in pages]

    def jump(self, stop: str) -> Reply:
        for leaf in self._leaves[:-1]:
            if leaf.id == stop:
                return self._turn_to(leaf)
        return Reply("unknown", "The guide has no such page. Type jump for the list.")

    def log(self, seat: str | None = None) -> list[LogEntry]:
        return []

    @property
    def secret_owners(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.people if seat in self.evening.advice)

    def secrets_for(self, seat: str) -> list[tuple[str, str]]:
        advice = self.evening.advice.get(seat)
        return [(f"Your advice for round {self.evening.first}", advice)] if advice else []

    def write_paper(self, path: Path | None) -> str:
        return write_aids(self.game, self.people, self.pack, path)

    def _speech(self) -> tuple[str, str]:
        text = self._public_text(self.frame().view)
        return self.leaf.id + text, speakable(text)


def _evening_of(game: AnyGame) -> Evening:
    try:
        evening = msgspec.convert(game.record.notes[KEY], Evening, str_keys=True)
    except msgspec.ValidationError as error:
        raise SaveError(f"This save's guide is damaged: {error}.") from error
    seats = sorted(set(evening.seats) & set(game.people))
    if any(sorted(order) != seats for order in (evening.seats, *evening.orders.values())):
        raise SaveError("This save's guide is damaged: it names seats that are not at the table.")
    return evening
