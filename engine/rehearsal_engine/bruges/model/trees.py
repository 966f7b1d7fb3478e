"""The scenario trees as content, and the proof that a walk through them ends."""

import re
from collections.abc import Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Self

from msgspec import Meta, Struct

from rehearsal_engine.bruges.model.tree_boxes import Box, read_boxes
from rehearsal_engine.bruges.model.vocabulary import ACTIONS, FACES
from rehearsal_engine.core.content import Card, TextValue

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
MOST_STEPS = 99


class Step(TextValue):
    """One entry of a tree's list: a box of the chart, or several along a branch.

    `kind`, `name`, `targets` and `limit` are those of its first box.
    """

    example = "Can it recruit? yes: recruit, scenario 3"

    def __init__(self, text: str) -> None:
        self.text = " ".join(text.casefold().split())
        self.boxes = read_boxes(self.text)
        first = self.boxes[0]
        self.kind, self.name, self.targets = first.kind, first.name, first.targets
        self.limit = first.limit

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls(text)

    @classmethod
    def list_in_words(cls, steps: Sequence[Self]) -> str:
        """A whole tree as it was understood. Raises ValueError if its branches do not join up."""
        linked = _linked([box for step in steps for box in step.boxes])
        return "\n".join(f"{n}. {_in_words(box, n, *leads)}" for n, box, leads in linked)

    def __str__(self) -> str:
        return self.text


class Tree(Card, frozen=True, kw_only=True):
    roll: Annotated[int, Meta(ge=1, le=6)]
    """The face of the Automa die that starts here."""
    steps: Annotated[tuple[Step, ...], Meta(min_length=1, max_length=MOST_STEPS)]
    """Read from the top. After a question, follow its yes branch to the end; then type ; no: and
    follow the other. Such as: Can it recruit? yes: recruit, scenario 3; no: take guilders"""

    @property
    def boxes(self) -> list[Box]:
        """Numbered from 1, these are the steps that the marker stands on."""
        return [box for step in self.steps for box in step.boxes]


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
        for number, box, leads in _linked(tree.boxes):
            yes, no = (place(tree.roll, target) for target in leads)
            if box.kind == "jump":
                yes = no = place(int(box.name))
            nodes[place(tree.roll, number)] = Node(box.kind, box.name, yes, no)
    return nodes


def _linked(boxes: Sequence[Box]) -> list[tuple[int, Box, tuple[int, int]]]:
    """Each box, numbered, and what follows on a yes and a no. A branch that ends starts again."""
    if len(boxes) > MOST_STEPS:
        raise ValueError(f"this has {len(boxes)} steps, and a tree takes at most {MOST_STEPS}")
    branches = _branches(boxes)
    leads = []
    for number, box in enumerate(boxes, 1):
        goes_on = number < len(boxes) and not boxes[number].branch
        targets = branches.get(number) or box.targets or (number + 1 if goes_on else 1,)
        for target in targets:
            if not 1 <= target <= len(boxes):
                raise ValueError(f"step {number} leads to step {target}, which does not exist")
        leads.append((number, box, (targets[0], targets[-1])))
    return leads


def _branches(boxes: Sequence[Box]) -> dict[int, tuple[int, int]]:
    """Where each unnumbered question leads. A branch belongs to the latest one still lacking it."""
    found: dict[int, dict[str, int]] = {}
    waiting: list[int] = []
    for number, box in enumerate(boxes, 1):
        answer = box.branch or ("yes" if number - 1 in waiting else "")
        if answer:
            if not waiting:
                raise ValueError(f"“{answer}: {box.text}” has no question left to answer")
            if answer in found[waiting[-1]]:
                break
            found[waiting[-1]][answer] = number
            if len(found[waiting[-1]]) == 2:
                waiting.pop()
        if box.kind == "question" and not box.targets:
            found[number] = {}
            waiting.append(number)
    if waiting:
        lacking = "no" if "yes" in found[waiting[-1]] else "yes"
        raise ValueError(
            f"“{boxes[waiting[-1] - 1].text}” (step {waiting[-1]}) has no branch for {lacking}. "
            f"Add “{lacking}:” and what follows it"
        )
    return {number: (each["yes"], each["no"]) for number, each in found.items()}


def _in_words(box: Box, number: int, yes: int, no: int) -> str:
    if box.kind == "jump":
        return f"Go to scenario {box.name}."
    if box.kind == "action":
        return WORDING[box.name] + ("." if yes == number + 1 else f", then step {yes}.")
    limit = "its limit of" if box.limit is None else box.limit
    question = re.sub(r"\{.*\}", str(limit), WORDING[box.name])
    return f"{question} Yes: step {yes}. No: step {no}."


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
        try:
            _linked(tree.boxes)
        except ValueError as error:
            yield tree.id, str(error)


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
