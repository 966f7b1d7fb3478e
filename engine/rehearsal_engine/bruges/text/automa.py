"""The Automa's questions, actions and reasons in words."""

from collections.abc import Sequence

from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.events import Reason
from rehearsal_engine.bruges.model.trees import WORDING, scenario_and_step
from rehearsal_engine.bruges.model.view_types import WalkedView
from rehearsal_engine.core.state import Event

REASONS: dict[Reason, tuple[str, str]] = {
    "why-least": ("ai-cards", "Least valuable card: lowest pip value."),
    "why-least-tied": (
        "ai-cards",
        "Least valuable card: lowest pip value, then points, then icon.",
    ),
    "why-most": ("ai-cards", "Most valuable card: highest pip value."),
    "why-most-tied": ("ai-cards", "Most valuable card: highest pip value, then points, then icon."),
    "why-recruit": (
        "ai-recruit",
        "It recruits the most points it can afford, then the best icon, then the lowest pip value.",
    ),
    "why-fallback": ("ai-trees", "Its marker went full circle, so it falls back on guilders."),
    "why-canal": ("ai-canal", "It prefers its longer canal (left on a tie), if it can pay."),
    "why-threat": ("ai-threats", "It had most of that colour."),
    "why-threat-tied": ("ai-threats", "Tied threats go {order}."),
    "why-threat-red-last": ("ai-threats", "Tied threats go {order}, but red is now last."),
    "why-draw": ("ai-draw", "It takes the back with the higher pip value."),
    "why-draw-left": ("ai-draw", "On equal pips it takes the left pile."),
    "why-draw-balanced": (
        "balanced-draws",
        "On equal pips it takes the marked pile, and the mark moves across.",
    ),
    "why-draw-only": ("ai-draw", "Only one pile was left."),
    "why-inn": ("inn", "It lodges the laurel with the most points, then the lowest pip value."),
    "why-reputation": (
        "ai-reputation",
        "It buys a step that costs it {limits.reputation_limit} guilders or less, if it can pay.",
    ),
    "why-use": ("ai-persons", "It uses every once-a-round card, the earliest recruited first."),
    "why-use-worker": (
        "ai-persons",
        "It uses its persons, the earliest recruited first, while it has workers of any colour.",
    ),
    "why-understudy": ("ai-persons", "That was its earliest person still unused."),
    "why-remove": (
        "ai-losses",
        "It gives up the lowest icon, then the fewest points, then the rightmost.",
    ),
    "why-empty-house": ("ai-losses", "It gives up its newest empty house first."),
    "why-lose-canal": ("ai-losses", "It shortens a complete canal, or else its shorter one."),
    "why-fire": (
        "ai-losses",
        "It gives up a canal token before a house: from a complete canal, or else the shorter.",
    ),
    "why-beggar": ("ai-losses", "The worker is picked at random from those not on cards."),
    "why-donate": ("ai-persons", "It pays as much as it can."),
}
"""By key: the rule, and the sentence."""


def split_reasons(event: Event) -> tuple[Event, list[Reason]]:
    """An event of the Automa's may hold the keys of its reasons among its details."""
    reasons = dict.fromkeys(detail for detail in event if detail in REASONS)
    return tuple(detail for detail in event if detail not in reasons), list(reasons)


def reason_text(content: Content, keys: Sequence[Reason]) -> str:
    limits = content.automa
    order = ", ".join(limits.threat_order)
    return " ".join(REASONS[key][1].format(limits=limits, order=order) for key in keys)


def step_text(content: Content, at: int) -> str:
    node = content.nodes[at]
    if node.kind == "jump":
        return f"Go to scenario {node.name}"
    return WORDING[node.name].format(limits=content.automa)


def walked(content: Content, path: Sequence[int]) -> list[WalkedView]:
    """Each step of a walk. A question's answer is yes or no, an action's done or skipped."""
    answers = {"question": ("no", "yes"), "action": ("skipped", "done"), "jump": ("", "")}
    steps: list[WalkedView] = []
    for passed in path:
        at = abs(passed)
        scenario, step = scenario_and_step(at)
        node = content.nodes[at]
        steps.append(
            {
                "scenario": scenario,
                "step": step,
                "kind": node.kind,
                "name": node.name,
                "text": step_text(content, at),
                "answer": answers[node.kind][passed > 0],
            }
        )
    return steps


def walk_text(content: Content, path: Sequence[int]) -> str:
    endings = {"yes": " Yes", "no": " No", "skipped": ": skipped"}
    return " → ".join(s["text"] + endings.get(s["answer"], "") for s in walked(content, path))
