"""The Automa's last path, and the tree that its marker stands in."""

from rehearsal.games.bruges.quarter import vacancies
from rehearsal.games.bruges.signs import AI, Json, cell, soft
from rehearsal.scene import Line, Panel, Span, Text, chip, joined, line

_ANSWERS = {"yes": "good", "no": "bad", "done": "gold", "skipped": "grey"}
_COLUMN = 38


def automa_panel(view: Json) -> Panel:
    automa = view["table"]["automa"]
    trees = {tree["scenario"]: tree for tree in automa["trees"]}
    marker, walk = automa["marker"], automa["walk"]
    path = _path(walk, trees)
    blocks = [Text(path, "Last turn")] if walk else []
    if marker is None:
        blocks.append(Text(line(soft("It rolls for a tree on its first turn.")), "Next"))
        blocks.append(Text(joined(map(_title, trees.values()), ", "), "Trees"))
        return _panel("The Automa's trees", blocks, path or line(soft("has yet to move")))
    tree = trees[marker["scenario"]]
    steps = [_step(step, step["step"] == marker["step"]) for step in tree["steps"]]
    for left, *right in (steps[at : at + 2] for at in range(0, len(steps), 2)):
        blocks.append(Text(line(cell(left, _COLUMN, "; "), *right)))
    ahead = dict.fromkeys(step["scenario"] for step in tree["steps"] if step["kind"] == "jump")
    stand_in = "stand-in tree · " if tree["source"] == "stand-in" else ""
    return _panel(
        f"Automa: {_title(tree)}",
        blocks,
        path or line(f"starts on tree {_title(tree)}"),
        line(stand_in + vacancies(view["table"]["players"][AI])),
        tuple(_whole(trees[scenario]) for scenario in ahead),
    )


def _panel(
    title: str, blocks: list[Text], summary: Line, note: Line = (), more: tuple[Text, ...] = ()
) -> Panel:
    return Panel(
        AI, title, tuple(blocks), summary, note=note, rule="ai-trees", rank=3, tab="Tree", more=more
    )


def _title(tree: Json) -> str:
    return f"{tree['scenario']} {tree['name']}"


def _path(walk: list[Json], trees: dict[int, Json]) -> Line:
    """Each step passed, with its answer."""
    passed = (
        line(step["text"], " ", chip(step["answer"], _ANSWERS[step["answer"]]))
        if step["answer"]
        else line(Span(f"Go to {_title(trees[int(step['name'])])}", AI))
        for step in walk
    )
    return joined(passed, " → ", "; then ")


def _step(step: Json, marked: bool = False) -> Line:
    number = step["step"]
    lead = Span(f"▶{number}", "gold chip", f"next, step {number}") if marked else soft(f" {number}")
    text = Span(f" {step['text']}", "gold strong" if marked else "")
    if step["kind"] == "question":
        yes, no = step["yes"], step["no"]
        return line(lead, text, soft(f" y→{yes} n→{no}", f" If yes, step {yes}. If no, step {no}"))
    if step["kind"] == "action" and step["then"] != number + 1:
        return line(lead, text, soft(f", then {step['then']}"))
    return line(lead, text)


def _whole(tree: Json) -> Text:
    return Text(joined(map(_step, tree["steps"]), " ·", ";"), f"Tree {tree['scenario']}")
