"""The walk through the scenario trees: eight questions and six actions."""

from collections.abc import Callable, Mapping

from msgspec import Struct

from rehearsal_engine.bruges.model.trees import Node
from rehearsal_engine.bruges.play.automa import priorities
from rehearsal_engine.bruges.play.automa.priorities import AutomaView
from rehearsal_engine.bruges.play.houses import vacancy
from rehearsal_engine.bruges.play.supply import worker_count

Test = Callable[[AutomaView], bool]
ANSWERS: dict[str, Test] = {
    "can-house": lambda table: vacancy(table.me) < 0 and any(table.me.workers.values()),
    "can-recruit": lambda table: any(priorities.recruits(table)),
    "empty-house": lambda table: vacancy(table.me) >= 0,
    "few-workers": lambda table: worker_count(table.me) < table.limits.enough_workers,
    "too-dear": priorities.too_dear,
    "can-canal": lambda table: priorities.canal_to_build(table) is not None,
    "any-threats": lambda table: any(table.me.threats.values()),
    "few-guilders": lambda table: table.me.guilders < table.limits.enough_guilders,
}
POSSIBLE_IF = {
    "house": "can-house",
    "recruit": "can-recruit",
    "canal": "can-canal",
    "threat": "any-threats",
    "workers": "few-workers",
    "guilders": "few-guilders",
}
"""Each action can be done exactly when one of the questions would be answered yes."""
ABOUT_THE_HAND = ("can-recruit", "too-dear", "recruit")
TESTS = ANSWERS | {action: ANSWERS[question] for action, question in POSSIBLE_IF.items()}


class Walk(Struct, frozen=True, gc=False):
    action: str
    """Empty if the marker came round to a step it had passed, having found nothing to do."""
    path: tuple[int, ...]
    """The places passed, negative where the answer was no or the action was skipped."""
    marker: int
    """Where the next walk starts."""


def walk(
    table: AutomaView, nodes: Mapping[int, Node], at: int, tests: Mapping[str, Test] = TESTS
) -> Walk:
    path: list[int] = []
    while at not in path and -at not in path:
        node = nodes[at]
        if node.kind == "jump" or tests[node.name](table):
            path.append(at)
            if node.kind == "action":
                return Walk(node.name, tuple(path), node.yes)
            at = node.yes
        else:
            path.append(-at)
            at = node.no
    return Walk("", tuple(path), at)
