"""The Automa's last path, and the tree that its marker stands in."""

from rehearsal.games.bruges.seat_panels import vacancies
from rehearsal.games.bruges.signs import AI, cell, soft
from rehearsal.scene import STAND_IN, Line, Panel, Span, Text, chip, joined, line
from rehearsal_engine.bruges.model.view_types import BrugesView, StepView, TreeView, WalkedView

_ANSWERS = {"yes": "good", "no": "bad", "done": "gold", "skipped": "grey"}
_COLUMN = 38


def automa_panel(view: BrugesView) -> Panel:
    automa = view["table"]["automa"]
    assert automa is not None
    trees = {tree["scenario"]: tree for tree in automa["trees"]}
    marker, walk = automa["marker"], automa["walk"]
    tree = trees[marker["scenario"]] if marker else None
    path = _path(walk, trees)
    ahead = _grid(tree, marker["step"]) if tree and marker else _choice_of(trees)
    jumps = [step["scenario"] for step in tree["steps"] if step["kind"] == "jump"] if tree else []
    made_up = any(each["source"] == "stand-in" for each in ([tree] if tree else trees.values()))
    return Panel(
        AI,
        f"Automa's tree {_title(tree)}" if tree else "Automa's trees",
        (Text(path, "Last turn"), *ahead) if walk else ahead,
        path or line(soft("it has yet to move")),
        note=line(line("tree", STAND_IN, " · ") * made_up, vacancies(view["table"]["players"][AI])),
        also=("hand", "supply"),
        seat=AI,
        rule="ai-trees",
        rank=3,
        tab="Tree",
        more=tuple(_whole(trees[scenario]) for scenario in dict.fromkeys(jumps)),
        pinned=_deed(walk) if tree else (),
    )


def _grid(tree: TreeView, marked: int) -> tuple[Text, ...]:
    """Two steps to a row, so that a whole tree fits a small screen."""
    steps = [step_line(step, step["step"] == marked) for step in tree["steps"]]
    pairs = (steps[at : at + 2] for at in range(0, len(steps), 2))
    return tuple(
        Text(line(cell(left, _COLUMN, "; "), *right) if right else left) for left, *right in pairs
    )


def _choice_of(trees: dict[int, TreeView]) -> tuple[Text, ...]:
    lead = soft("On its first turn of a round, its die picks a tree:")
    return Text(line(lead)), Text(joined(map(_title, trees.values()), ", "))


def _deed(walk: list[WalkedView]) -> Line:
    done = (step["text"] for step in walk[-1:] if step["answer"] == "done")
    return tuple(Span(f"  ↳ {text}", AI, f", last action: {text}") for text in done)


def _title(tree: TreeView) -> str:
    return f"{tree['scenario']} {tree['name']}"


def _path(walk: list[WalkedView], trees: dict[int, TreeView]) -> Line:
    """Each step passed, with its answer."""
    passed = (
        line(step["text"], " ", chip(step["answer"], _ANSWERS[step["answer"]]))
        if step["answer"]
        else line(Span(f"Go to {_title(trees[int(step['name'])])}", AI))
        for step in walk
    )
    return joined(passed, " → ", "; then ")


def step_line(step: StepView, marked: bool = False) -> Line:
    number = step["step"]
    lead = Span(f"▶{number}", "gold chip", f"next, step {number}") if marked else soft(f" {number}")
    text = Span(f" {step['text']}", "gold strong" if marked else "")
    if step["kind"] == "question":
        yes, no = step["yes"], step["no"]
        return line(lead, text, soft(f" y→{yes} n→{no}", f" If yes, step {yes}. If no, step {no}"))
    if step["kind"] == "action" and step["then"] != number + 1:
        return line(lead, text, soft(f", then {step['then']}"))
    return line(lead, text)


def _whole(tree: TreeView) -> Text:
    return Text(joined(map(step_line, tree["steps"]), " ·", ";"), f"Tree {tree['scenario']}")
