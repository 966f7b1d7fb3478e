"""A step as one viewer may see it. Whatever that viewer may not know is never put in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from rehearsal.lesson import dice
from rehearsal.lesson.model import Step
from rehearsal.lesson.placeholders import fill, holds
from rehearsal.lesson.questions import Question, question_of
from rehearsal.lesson.scope import Scope
from rehearsal.lesson.walk import Walk
from rehearsal_engine import CONDUCTOR, ONLOOKER
from rehearsal_engine.core.view import may_see, require_seat, viewers
from rehearsal_engine.core.words import listed

_NUMERALS = {"I": "1", "II": "2", "III": "3"}


class Feedback(NamedTuple):
    """How the step before went."""

    title: str
    text: str


@dataclass(frozen=True)
class Page:
    """All text is plain, with a blank line between paragraphs."""

    id: str
    title: str
    chapter: str
    number: int
    total: int
    upcoming: str
    who: str
    place: str
    rule: str
    kind: str
    """read, watch, move, dice, what-if or end."""
    text: str
    why: str
    aside: str
    callout: str
    secret: str
    pieces: str
    checklist: tuple[str, ...]
    say: tuple[tuple[str, str], ...]
    secret_for: tuple[str, ...]
    piloted: bool
    ask: str
    moves: tuple[str, ...]
    dice: tuple[str, ...]
    last: bool
    goal: str = ""
    """Set if the move is the viewer's to find or choose. Then `moves` must not be shown."""
    notes: tuple[str, ...] = ()
    """What a free step has to say of the position now."""
    question: Question | None = None
    """With its answer. At a table, only the conductor has it."""
    feedback: Feedback | None = None


class Entry(NamedTuple):
    """A line of the list to jump from."""

    id: str
    chapter: str
    title: str
    number: int
    state: str
    """done, now or ahead."""


def build_page(
    walk: Walk,
    viewer: str,
    *,
    asides: bool = True,
    rolling: str = "",
    printed: bool = False,
    dictate: bool = False,
) -> Page:
    """`rolling` is a move waiting for real dice. A `printed` page is true for any roll."""
    require_seat(viewer, viewers(walk.game))
    step, public = walk.step, walk.scope(walk.reader)

    def told(*labels: str) -> str:
        return "\n\n".join(paragraphs(walk, public, *labels))

    steps, number = _listed_steps(walk)
    text, why = told("text") if printed else told("live", "text"), told("why")
    aside = told("aside") if asides else ""
    branch = f"Only if {told('if')}\n\n" if printed and told("if") else ""
    rolled = dice.rolled_by(walk.game, rolling) if rolling else ()
    kind = "dice" if rolled else _kind(walk, viewer)
    pieces = told("pieces") if walk.table else ""
    checklist = tuple(paragraphs(walk, public, "check")) if walk.table else ()
    noted = "\n\n".join(filter(None, (told("conductor"), _by_report(public))))
    callout = (branch + noted).strip()
    question = None if walk.own_move and not walk.table else question_of(walk)
    if question and walk.table:
        offered = f"Ask the table: {question.text} Answer: {question.answer}. {question.because}"
        callout = f"{callout}\n\n{offered}".strip()
    page = Page(
        id=step.id,
        title=_title(walk, step),
        chapter=step.chapter,
        number=max(number, 1),
        total=len(steps),
        upcoming=_title(walk, steps[number]) if number < len(steps) else "",
        who=step.who,
        place=step.place,
        rule=step.rule,
        kind=kind,
        text=text,
        why=why,
        aside=aside,
        callout=callout if viewer == CONDUCTOR else "",
        secret="\n\n".join(paragraphs(walk, walk.scope(viewer), "secret")),
        pieces=pieces,
        checklist=checklist,
        say=_pronunciations(walk, f"{text} {why} {aside}"),
        secret_for=step.secret_for,
        piloted=step.watched or (bool(step.who) and step.who not in walk.seats),
        ask=dice.question(walk.game, rolled) if rolled else _ask(walk, kind),
        moves=tuple(walk.right_moves()) if may_play(walk, viewer) and not rolled else (),
        dice=rolled,
        last=walk.last,
        question=question if viewer == CONDUCTOR or not walk.table else None,
    )
    hidden = kind == "move" and (step.until or is_to_find(walk, dictate))
    return _with_goal(page, walk) if hidden else page


def _by_report(scope: Scope) -> str:
    """For the conductor: the figures just used that we could not check."""
    names = dict.fromkeys(name for name, source in scope.figures if source == "reported")
    told = f"Only by report, so your rulebook decides: the figure for {listed(names)}."
    return told if names and scope.real_box else ""


def is_to_find(walk: Walk, dictate: bool) -> bool:
    """The step has one right line, and the learner is not told it."""
    told = dictate or walk.table or walk.step.until
    return walk.own_move and bool(walk.step.written("goal")) and not told


def notes(walk: Walk) -> tuple[str, ...]:
    """The notes of a free step whose conditions hold now."""
    found, scope = [], walk.now()
    for passage in walk.step.passages:
        if passage.label == "note":
            condition, _, text = passage.text.partition("=>")
            with walk.blame(walk.step, passage.line):
                found += [fill(text.strip(), scope)] if holds(condition, scope) else []
    return tuple(found)


def _with_goal(page: Page, walk: Walk) -> Page:
    """The page with a goal in place of all that would tell the move."""
    step, prompt = walk.step, walk.prompt()
    own = walk.scope(step.who)
    goal = " ".join(paragraphs(walk, own, "goal"))
    page = replace(page, goal=goal, ask=prompt.text, notes=notes(walk))
    if step.until and walk.begun:
        return replace(page, text="", why="", aside="", place=prompt.place, rule=prompt.rule)
    if step.until:
        return page
    if intro := "\n\n".join(paragraphs(walk, own, "intro")):
        page = replace(page, title="Find the move", text=intro, place=prompt.place)
    return replace(page, why="", say=_pronunciations(walk, f"{page.text} {goal} {page.aside}"))


def contents(walk: Walk) -> list[Entry]:
    steps, reached = _listed_steps(walk)
    states = ["done"] * (reached - 1) + ["now"] + ["ahead"] * len(steps)
    return [
        Entry(step.id, step.chapter, title, at + 1, states[at])
        for at, (step, title) in enumerate(zip(steps, _titles(walk, steps), strict=True))
    ]


def paragraphs(walk: Walk, scope: Scope, *labels: str) -> list[str]:
    """This step's passages with one of `labels`, filled in. A secret goes only to its owner."""
    found = []
    for passage in walk.step.passages:
        if passage.label in labels and may_see(scope.viewer, passage.seat):
            with walk.blame(walk.step, passage.line):
                found.append(fill(passage.text, scope))
    return [text for text in found if text]


def may_play(walk: Walk, viewer: str) -> bool:
    """The conductor may enter another's move, unless it is a secret."""
    step = walk.step
    return viewer == step.who or (viewer == CONDUCTOR and step.who not in step.secret_for)


def title_of(walk: Walk, step: str) -> str:
    return _title(walk, walk.lesson.step(step))


def _title(walk: Walk, step: Step) -> str:
    return next(_titles(walk, [step]))


def _titles(walk: Walk, steps: list[Step]) -> Iterator[str]:
    """They share a scope, which works out the game's facts only once."""
    scope = Scope(walk.start, ONLOOKER, real_box=walk.real_box)
    for step in steps:
        scope.who = step.who
        with walk.blame(step, step.line):
            title = fill(step.title, scope)
        yield title


def _listed_steps(walk: Walk) -> tuple[list[Step], int]:
    """The steps, and how many of them have been reached.

    A branch takes the number of the step before it, so the count holds for any roll.
    """
    steps = [step for step in walk.steps() if not step.when]
    return steps, sum(walk.lesson.index(step.id) <= walk.index for step in steps)


def _kind(walk: Walk, viewer: str) -> str:
    if not walk.plan:
        return "end" if walk.last else "read"
    return "move" if viewer == walk.step.who and walk.own_move else "watch"


def _ask(walk: Walk, kind: str) -> str:
    if kind == "watch" and not walk.step.watched:
        return f"{walk.game.name_of(walk.step.who)} to move."
    if kind != "move":
        return ""
    if len(walk.right_moves()) > 1:
        return f"Your choice. {walk.prompt().text}".strip()
    return f"Your move: {walk.label(walk.plan[0])}"


def _pronunciations(walk: Walk, text: str) -> tuple[tuple[str, str], ...]:
    said = walk.lesson.say.items()
    return tuple(item for item in said if re.search(rf"\b{re.escape(item[0])}\b", text))


def speech(page: Page) -> str:
    """What a voice says: the public text, with hard names spelled as they sound."""
    text = " ".join(filter(None, (page.text, page.why, page.aside)))
    for word, sound in page.say:
        # Voices spell out capitals, which a pronunciation uses only to mark the stress.
        text = sound.lower().join(re.split(rf"\b{re.escape(word)}\b", text))
    return speakable(text)


def speakable(text: str) -> str:
    text = re.sub(r"\$(\d+)", r"\1 money", text)
    # A voice would say "tier eye" and "tier Roman two", and name a bracketed sign a second time.
    text = re.sub(r"\b([Tt]ier) (I{1,3})\b", lambda tier: f"{tier[1]} {_NUMERALS[tier[2]]}", text)
    text = re.sub(r" \([^\x00-\x7f]\)", "", text)
    return " ".join(text.replace("•", "").split())
