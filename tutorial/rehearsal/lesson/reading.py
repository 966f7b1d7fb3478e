"""Reads a lesson file, and reports every fault in it at once."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from rehearsal.lesson.blocks import SETTINGS, misspelt_label, passages
from rehearsal.lesson.model import Lesson, Passage, Step
from rehearsal_engine import SetupError, new_game, rules_of
from rehearsal_engine.core.content import (
    Problem,
    Problems,
    build,
    line_of,
    parse_yaml,
    read_text,
    suggest,
)
from rehearsal_engine.core.options import OptionValue, settle
from rehearsal_engine.core.words import words

MAX_STEPS = 500
_HEADER = re.compile(r"(\s*)--- *\n(.*?\n)--- *\n", re.DOTALL)
_ONLY = re.compile(r"(table|alone)|(\d)(?: people| person)?")


class Header(Struct, forbid_unknown_fields=True):
    title: str
    game: str = ""
    summary: str = ""
    players: Annotated[int, Meta(ge=1, le=9)] = 1
    seed: int | None = None
    options: dict[str, str] = field(default_factory=dict)
    table_options: dict[int, dict[str, str]] = field(default_factory=dict)
    seating: dict[int, tuple[str, ...]] = field(default_factory=dict)
    rolls: tuple[int, ...] = ()
    say: dict[str, str] = field(default_factory=dict)


def read_lesson(path: Path, game: str = "") -> Lesson:
    """The lesson in `path`, for `game` unless its header names one. Raises `Problems`."""
    return parse_lesson(read_text(path), path, game)


def parse_lesson(text: str, path: Path, game: str) -> Lesson:
    top = _HEADER.match(text)
    if top is None:
        advice = "Begin with a line of ---, then “title: …”, then another line of ---."
        raise Problems([Problem(path, 1, "The lesson has no header.", advice)])
    data = parse_yaml(top[2], path, first_line=top[1].count("\n") + 2)
    header = build(data, Header, path)
    game = header.game.lower().rstrip(".") or game
    try:
        options = _options(game, header.options, path)
        by_people = {n: _options(game, each, path) for n, each in header.table_options.items()}
        seats = _seats(game, header.players, options, by_people)
    except SetupError as error:
        advice = "Check game, players and options in the header."
        raise Problems([Problem(path, line_of(data, "title"), str(error), advice)]) from error
    reader = _Reader(path, seats)
    if not header.title.strip():
        reader.fault(line_of(data, "title"), "“title” is empty.", "Write it after the colon.")
    seating = {n: tuple(map(str.lower, taken)) for n, taken in header.seating.items()}
    for people, taken in seating.items():
        reader.check_seating(people, taken, line_of(data, "seating"))
    steps = reader.steps(list(passages(text[top.end() :], top[0].count("\n") + 1)))
    if reader.problems:
        raise Problems(reader.problems)
    return Lesson(
        id=path.stem.lower(),
        game=game,
        file=path,
        title=header.title,
        summary=header.summary,
        players=header.players,
        seats=seats,
        seed=header.seed,
        options=options,
        table_options=by_people,
        seating=seating,
        rolls=header.rolls,
        say=header.say,
        steps=steps,
        text=text,
    )


def _options(game: str, given: Mapping[str, str], path: Path) -> dict[str, OptionValue]:
    kinds = {option.name: type(option.default) for option in rules_of(game).options}
    return {name: build(text, kinds.get(name, str), path) for name, text in given.items()}


def _seats(
    game: str,
    players: int,
    options: Mapping[str, OptionValue],
    by_people: Mapping[int, Mapping[str, OptionValue]],
) -> tuple[str, ...]:
    for each in (options, *by_people.values()):
        settle(rules_of(game).options, each)
    return new_game(game, players, 0).people


class _Reader:
    def __init__(self, path: Path, seats: tuple[str, ...]) -> None:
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
        elif (last := list(steps.values())[-1]).play or last.when or last.only:
            cause = "The last step must be narration that everyone reaches."
            self.fault(last.line, cause, "Add a closing step with no Play, When or Only.")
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
        who = given.get("who", "")
        step = Step(
            id="-".join(words(given.get("id") or heading.text)),
            chapter=chapter,
            title=heading.text,
            line=heading.line,
            passages=tuple(self._owned(passage, who) for passage in body),
            who=who,
            place=given.get("place", ""),
            rule=given.get("rule", ""),
            play=_moves(given.get("play", "")),
            also=_moves(given.get("also", "")),
            when=given.get("when", ""),
            only=given.get("only", ""),
        )
        return self._checked(step)

    def _settings(self, body: list[Passage]) -> dict[str, str]:
        given: dict[str, str] = {}
        for label, text, line, _ in body:
            if label == "text" and (meant := misspelt_label(text)):
                self.fault(line, "This looks like a label, but is not one.", f"Try “{meant}:”.")
            elif label in given:
                cause = f"“{label.capitalize()}:” comes twice in this step."
                self.fault(line, cause, "Keep one line; separate moves with semicolons.")
            elif label == "only" and (only := _ONLY.fullmatch(text.lower())):
                given[label] = only[1] or only[2]
            elif label == "only":
                self.fault(line, f"“Only: {text}” is unclear.", "Use table, alone or “3 people”.")
            elif label in SETTINGS:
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
