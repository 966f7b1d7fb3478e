"""The scenario trees as content, and the proof that a walk through them ends."""

import re
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Self

from msgspec import Meta, Struct

from rehearsal_engine.bruges.model.vocabulary import ACTIONS, FACES
from rehearsal_engine.core.content import Card, TextValue
from rehearsal_engine.core.words import listed, words

WORDING = {
    "can-house": "Can it build a house?",
    "can-recruit": "Can it recruit?",
    "empty-house": "Has it an empty house?",
    "few-workers": "Fewer than {limits.enough_workers} workers?",
    "too-dear": "Is its whole hand too dear?",
    "can-canal": "Can it pay for a canal?",
    "any-threats": "Has it any threats?",
    "few-guilders": "Fewer than {limits.enough_guilders} guilders?",
    "house": "Build a house",
    "recruit": "Recruit",
    "canal": "Build a canal",
    "threat": "Return threats",
    "workers": "Take workers",
    "guilders": "Take guilders",
}
"""Each question and action by name, as the screen words it."""
QUESTIONS = tuple(name for name in WORDING if name not in ACTIONS)
_FEWER = re.compile(r"(?:fewer|less) than (\d{1,3}) (workers|guilders)")
_QUESTION = re.compile(
    r"([a-z0-9 -]+?) ?\? ?(?:yes |y ?(?:→|->) ?)(\d{1,3}),? (?:no |n ?(?:→|->) ?)(\d{1,3})"
)
_JUMP = re.compile(r"(?:go to )?scenario ([1-6])")
_ACTION = re.compile(r"([a-z -]+?)(?:,? then (\d{1,3}))?")


def _bare(text: str) -> str:
    return " ".join(word for word in words(text) if word not in ("a", "an"))


_NAMES = {_bare(text): name for name, text in WORDING.items()}


class Step(TextValue):
    """One line of a tree: `few-workers? yes 2, no 4`, `house, then 5` or `scenario 3`."""

    example = "few-workers? yes 2, no 4"

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.casefold().split())
        known: tuple[str, ...]
        if found := _QUESTION.fullmatch(self.text):
            self.kind, known = "question", QUESTIONS
        elif found := _JUMP.fullmatch(self.text):
            self.kind, known = "jump", ()
        elif found := _ACTION.fullmatch(self.text):
            self.kind, known = "action", ACTIONS
        else:
            raise ValueError(
                f"“{text}” is not a step. Write “{self.example}”, “house, then 5” or “scenario 3”"
            )
        self.name, *targets = found.groups()
        self.limit = None
        """The figure in a question that was typed with one. It must be the Automa's own."""
        if fewer := _FEWER.fullmatch(self.name):
            self.name, self.limit = f"few-{fewer[2]}", int(fewer[1])
        self.name = _NAMES.get(_bare(self.name), self.name.replace(" ", "-"))
        self.targets = tuple(int(target) for target in targets if target)
        if known and self.name not in known:
            raise ValueError(f"there is no {self.kind} “{self.name}”. Use {listed(known, 'or')}")

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text)

    def __str__(self) -> str:
        return self.text


class Tree(Card, frozen=True, kw_only=True):
    roll: Annotated[int, Meta(ge=1, le=6)]
    """The face of the Automa die that starts here."""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=99)]
    """Numbered from 1. An action with no `then` leads to the next step; the last, to the first."""


class Node(Struct, frozen=True):
    """A step, with the places it leads to. Only a question's `yes` and `no` differ."""

    kind: str
    name: str
    yes: int
    no: int


def place(roll: int, step: int = 1) -> int:
    """Where the marker stands, as one number: 304 is step 4 of scenario 3."""
    return roll * 100 + step


def scenario_and_step(at: int) -> tuple[int, int]:
    return divmod(at, 100)


def link(trees: Iterable[Tree]) -> dict[int, Node]:
    nodes = {}
    for tree in trees:
        for number, step in enumerate(tree.steps, 1):
            following = step.targets or (number % len(tree.steps) + 1,)
            leads = [place(tree.roll, target) for target in following]
            if step.kind == "jump":
                leads = [place(int(step.name))]
            nodes[place(tree.roll, number)] = Node(step.kind, step.name, leads[0], leads[-1])
    return nodes


def tree_faults(trees: dict[str, Tree]) -> Iterator[tuple[str, str]]:
    """(tree, cause) for all that could leave the marker with nowhere to go, or in a circle."""
    faults = list(_loose_ends(trees))
    yield from faults
    if not faults:
        yield from _idle_circles(trees)


def _loose_ends(trees: dict[str, Tree]) -> Iterator[tuple[str, str]]:
    for roll in FACES:
        found = [tree.id for tree in trees.values() if tree.roll == roll]
        if len(found) != 1:
            yield "".join(found[-1:]), f"a roll of {roll} needs one tree, and has {len(found)}"
    for tree in trees.values():
        for number, step in enumerate(tree.steps, 1):
            for target in step.targets:
                if not 1 <= target <= len(tree.steps):
                    yield tree.id, f"step {number} leads to step {target}, which does not exist"


def _idle_circles(trees: dict[str, Tree]) -> Iterator[tuple[str, str]]:
    """With no circle of questions and jumps alone, every walk keeps meeting actions.

    It then ends at one it can do, or comes back to a step it has passed and falls back.
    """
    nodes = link(trees.values())
    idle = {at: (node.yes, node.no) for at, node in nodes.items() if node.kind != "action"}
    try:
        TopologicalSorter(idle).prepare()
    except CycleError as error:
        circle = [scenario_and_step(at) for at in reversed(error.args[1])]
        route = " → ".join(f"scenario {roll} step {step}" for roll, step in circle)
        tree = next(tree for tree in trees.values() if tree.roll == circle[0][0])
        yield tree.id, f"the marker could circle for ever without trying an action: {route}"
