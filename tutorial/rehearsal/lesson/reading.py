"""Reads a lesson file, and reports every fault in it at once."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from rehearsal.lesson.blocks import FORMATS, NEW_SETTINGS, SETTINGS, misspelt_label, passages
from rehearsal.lesson.model import Lesson, Passage, Step
from rehearsal.lesson.placeholders import is_condition, is_literal
from rehearsal_engine import SetupError, new_game, rules_of
from rehearsal_engine.core.content import build, line_of, parse_yaml, read_text, suggest
from rehearsal_engine.core.content.problems import Problem, Problems, refusal
from rehearsal_engine.core.options import OptionValue, settle
from rehearsal_engine.core.words import words

MAX_STEPS = 500
MAX_FREE_MOVES = 300
_HEADER = re.compile(r"(\s*)--- *\n(.*?\n)--- *\n", re.DOTALL)
_LIMIT = re.compile(r"[1-9][0-9]{0,5}")
_AS_WRITTEN = ("place", "rule", "when", "only", "position", "answer", "drill", "until", "mark")
_NEEDS = {
    "ask": ("answer",),
    "answer": ("ask",),
    "because": ("ask",),
    "choose": ("options",),
    "options": ("ask", "choose"),
    "goal": ("play", "until"),
    "intro": ("goal",),
    "until": ("goal",),
    **dict.fromkeys(("mark", "limit", "note", "missed"), ("until",)),
}
"""A label, and those of which it needs one beside it."""
_CLASHES = (
    ("ask", "choose"),
    ("ask", "until"),
    ("choose", "until"),
    ("watch", "play"),
    ("watch", "goal"),
    ("until", "also"),
)
_ONLY = re.compile(r"(table|alone)|(\d)(?: people| person)?")


class Header(Struct, forbid_unknown_fields=True):
    title: str
    game: str = ""
    summary: str = ""
    players: Annotated[int, Meta(ge=1, le=9)] = 1
    seed: int | None = None
    options: dict[str, str] = {}
    table_options: dict[int, dict[str, str]] = {}
    seating: dict[int, tuple[str, ...]] = {}
    rolls: tuple[int, ...] = ()
    say: dict[str, str] = {}
    format: Annotated[int, Meta(ge=1, le=max(FORMATS))] = 1
    order: Annotated[int, Meta(ge=0)] = 0
    minutes: Annotated[int, Meta(ge=0)] = 0
    rules: tuple[str, ...] = ()
    drills: tuple[str, ...] = ()
    follows: str = ""
    positions: dict[str, Any] = {}


def read_lesson(path: Path, game: str = "") -> Lesson:
    """The lesson in `path`, for `game` unless its header names one. Raises `Problems`."""
    return parse_lesson(read_text(path), path, game)


def parse_lesson(text: str, path: Path, game: str) -> Lesson:
    top = _HEADER.match(text)
    if top is None:
        advice = "Begin with a line of ---, then “title: …”, then another line of ---."
        raise refusal(path, 1, "The lesson has no header.", advice)
    data = parse_yaml(top[2], path, first_line=top[1].count("\n") + 2)
    header = build(data, Header, path)
    game = header.game.lower().rstrip(".") or game
    try:
        options = _options(game, header.options, path)
        by_people = {n: _options(game, each, path) for n, each in header.table_options.items()}
        for each in (options, *by_people.values()):
            settle(rules_of(game).options, each)
        seats = new_game(game, header.players, 0).people
    except SetupError as error:
        advice = "Check game, players and options in the header."
        raise refusal(path, line_of(data, "title"), str(error), advice) from error
    reader = _Reader(path, seats, header)
    if header.order and header.format == 1:
        reader.fault(line_of(data, "order"), "A chapter needs format 2.", "Add “format: 2”.")
    for name in ("follows", "positions"):
        if getattr(header, name) and not header.order:
            reader.fault(line_of(data, name), f"Only a chapter has “{name}”.", "Add “order”.")
    if not header.title.strip():
        reader.fault(line_of(data, "title"), "“title” is empty.", "Write it after the colon.")
    seating = {n: tuple(map(str.lower, taken)) for n, taken in header.seating.items()}
    for people, taken in seating.items():
        reader.check_seating(people, taken, line_of(data, "seating"))
    steps = reader.steps(list(passages(text[top.end() :], top[0].count("\n") + 1, reader.labels)))
    if reader.problems:
        raise Problems(reader.problems)
    given = structs.asdict(header)
    del given["format"]
    given.update(game=game, options=options, table_options=by_people, seating=seating)
    given["follows"] = header.follows.lower()
    given["positions"] = {name.lower(): each for name, each in header.positions.items()}
    return Lesson(id=path.stem.lower(), file=path, seats=seats, steps=steps, text=text, **given)


def _options(game: str, given: Mapping[str, str], path: Path) -> dict[str, OptionValue]:
    kinds = {option.name: type(option.default) for option in rules_of(game).options}
    return {name: build(text, kinds.get(name, str), path) for name, text in given.items()}


class _Reader:
    def __init__(self, path: Path, seats: tuple[str, ...], header: Header) -> None:
        self.header = header
        self.labels = FORMATS[header.format]
        self.unscripted = bool(header.follows)
        """The position now depends on how the learner has played."""
        self.path = path
        self.seats = seats
        self.problems: list[Problem] = []

    def fault(self, line: int, cause: str, suggestion: str) -> None:
        self.problems.append(Problem(self.path, line, cause, suggestion))

    def check_seat(self, seat: str, line: int) -> None:
        if seat not in self.seats:
            self.fault(line, f"There is no seat “{seat}”.", suggest(seat, self.seats))

    def check_seating(self, people: int, taken: tuple[str, ...], line: int) -> None:
        for seat in taken:
            self.check_seat(seat, line)
        if len(set(taken)) != people:
            self.fault(line, f"The seating for {people} is not {people} seats.", "List one each.")

    def steps(self, found: list[Passage]) -> tuple[Step, ...]:
        steps: dict[str, Step] = {}
        for chapter, heading, body in self._sections(found):
            step = self._step(chapter, heading, body)
            if step.id in steps:
                cause = f"The step on line {steps[step.id].line} is also called “{step.id}”."
                self.fault(step.line, cause, "Give one of them its own “Id:” line.")
            steps[step.id] = step
        if not 1 <= len(steps) <= MAX_STEPS:
            cause = f"A lesson has 1 to {MAX_STEPS} steps, and this has {len(steps)}."
            self.fault(1, cause, "Each step begins with a line such as “## Welcome”.")
        elif (last := list(steps.values())[-1]).play or any(
            (last.when, last.only, last.until, last.asks)
        ):
            cause = "The last step must be narration that everyone reaches."
            self.fault(last.line, cause, "Add a closing step with nothing but text.")
        return tuple(steps.values())

    def _sections(self, found: list[Passage]) -> list[tuple[str, Passage, list[Passage]]]:
        sections: list[tuple[str, Passage, list[Passage]]] = []
        chapter = ""
        body: list[Passage] | None = None
        for passage in found:
            if passage.label == "chapter":
                chapter, body = passage.text, None
            elif passage.label == "step":
                body = []
                sections.append((chapter, passage, body))
            elif passage.label == "code":
                self.fault(passage.line, "This text is indented or fenced.", "Start at the margin.")
            elif body is None:
                self.fault(passage.line, "This text is in no step.", "Put “## A title” above it.")
            else:
                body.append(passage)
        return sections

    def _step(self, chapter: str, heading: Passage, body: list[Passage]) -> Step:
        given = self._settings(body)
        for seat in words(given.get("leave", "")):
            self.check_seat(seat, heading.line)
        who = given.get("who", self.seats[0] if self.header.order else "")
        options = " ".join(each.text for each in body if each.label == "options")
        limit = given.get("limit", "")
        as_written: dict[str, Any] = {label: given.get(label, "") for label in _AS_WRITTEN}
        step = Step(
            id="-".join(words(given.get("id") or heading.text)),
            chapter=chapter,
            title=heading.text,
            line=heading.line,
            passages=tuple(self._owned(passage, who) for passage in body),
            who=who,
            play=_moves(given.get("play") or given.get("watch", "")),
            also=_moves(given.get("also", "")),
            watched="watch" in given,
            options=_moves(options),
            limit=min(int(limit), MAX_FREE_MOVES) if _LIMIT.fullmatch(limit) else MAX_FREE_MOVES,
            **as_written,
        )
        if limit and not _LIMIT.fullmatch(limit):
            self.fault(step.line_of("limit"), f"“Limit: {limit}” is unclear.", "Write a number.")
        self._check_labels(step)
        self._check_question(step)
        self._check_chapter_step(step)
        return self._checked(step)

    def _settings(self, body: list[Passage]) -> dict[str, str]:
        given: dict[str, str] = {}
        for label, text, line, _ in body:
            if label == "text" and (meant := misspelt_label(text, self.labels)):
                self.fault(line, "This looks like a label, but is not one.", f"Try “{meant}:”.")
            elif label in given:
                cause = f"“{label.capitalize()}:” comes twice in this step."
                self.fault(line, cause, "Keep one line; separate moves with semicolons.")
            elif label == "only" and (only := _ONLY.fullmatch(text.lower())):
                given[label] = only[1] or only[2]
            elif label == "only":
                self.fault(line, f"“Only: {text}” is unclear.", "Use table, alone or “3 people”.")
            elif label in SETTINGS + NEW_SETTINGS:
                given[label] = text.lower()
        return given

    def _owned(self, passage: Passage, who: str) -> Passage:
        if passage.label != "secret":
            if passage.seat:
                cause = "Only a secret can be for one seat."
                self.fault(passage.line, cause, f"Write “Secret for {passage.seat}:”.")
            return passage
        if passage.seat:
            self.check_seat(passage.seat, passage.line)
        elif not who:
            advice = f"Add “Who:”, or write “Secret for {self.seats[0]}:”."
            self.fault(passage.line, "This secret has no owner.", advice)
        return passage._replace(seat=passage.seat or who)

    def _check_labels(self, step: Step) -> None:
        used = {each.label for each in step.passages}
        for label, needs in _NEEDS.items():
            if label in used and not used & set(needs):
                cause = f"“{label.capitalize()}:” cannot stand alone."
                self.fault(step.line_of(label), cause, f"Add “{needs[0].capitalize()}:”.")
        for one, other in _CLASHES:
            if {one, other} <= used:
                cause = f"“{one.capitalize()}:” and “{other.capitalize()}:” are in one step."
                self.fault(step.line_of(other), cause, "Give each a step of its own.")
        for note in step.passages:
            condition, arrow, _ = note.text.partition("=>")
            if note.label == "note" and not (arrow and is_condition(condition)):
                advice = "Write it as “Note: you.wood < 2 => You are short of wood.”"
                self.fault(note.line, "This note has no condition.", advice)

    def _check_question(self, step: Step) -> None:
        values = (each.partition(" = ")[0] for each in step.options if step.answer)
        if step.answer and is_literal(step.answer):
            advice = "Name a value of the game, such as cello.prestige."
            self.fault(step.line_of("answer"), "The answer must come from the engine.", advice)
        elif any(value.isdigit() for value in values):
            advice = "Name values of the game, or leave “Options:” out to have a number typed."
            self.fault(step.line_of("options"), "An option is a bare number.", advice)

    def _check_chapter_step(self, step: Step) -> None:
        positions = [name.lower() for name in self.header.positions]
        if step.position and step.position not in positions:
            cause = f"The header has no position “{step.position}”."
            self.fault(step.line_of("position"), cause, suggest(step.position, positions))
        if not self.header.order:
            for label in ("until", "choose"):
                if step.written(label):
                    cause = f"Only a chapter has “{label.capitalize()}:”."
                    self.fault(step.line_of(label), cause, "Add “order” to the header.")
            return
        if step.asks and step.play and not step.watched and step.who == self.seats[0]:
            advice = "Ask in the step before, or change “Play:” to “Watch:”."
            self.fault(step.line_of("play"), "A question shares a step with a move.", advice)
        self.unscripted &= bool(step.when) or not step.position
        fixed = not (step.until or step.when or step.position)
        if self.unscripted and fixed and any(not move.endswith("?") for move in step.play):
            cause = "After free play, these moves may not be legal."
            self.fault(step.line, cause, "Add “Position:”, “When:” or “Until:”.")
        self.unscripted |= bool(step.until)

    def _checked(self, step: Step) -> Step:
        if not step.id:
            self.fault(step.line, "This step has no title.", "Write one after the ##.")
        if step.who:
            self.check_seat(step.who, step.line_of("who"))
        elif step.play:
            advice = f"Add a line such as “Who: {self.seats[0]}”."
            self.fault(step.line_of("play"), "Nobody is named to make these moves.", advice)
        if step.also and not step.play:
            self.fault(step.line_of("also"), "“Also:” needs a move to add to.", "Add “Play:”.")
        if step.only and step.play:
            cause = "A step with moves cannot be for some sittings only."
            self.fault(step.line_of("only"), cause, "Put the moves in a step of their own.")
        return step


def _moves(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split(";"))))
