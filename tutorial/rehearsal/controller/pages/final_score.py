"""How a finished game is put into words."""

from typing import Any

from rehearsal_engine.core.words import listed


def verdict(view: dict[str, Any]) -> str:
    winners = view["winners"]
    names = listed(view["names"][seat] for seat in winners)
    if not winners:
        text = "Nobody wins."
    elif len(winners) > 1:
        text = f"{names} share the win."
    elif len(view["people"]) > 1:
        text = f"{names} wins!"
    else:
        text = "You win!" if winners == view["people"] else f"The {names} wins this time."
    scores = list(view["scores"].values())
    if winners and scores.count(max(scores)) > len(winners):
        text = f"{text} {view['tie_break']}".strip()
    return text + (" This was a practice game." if view["practice"] else "")


def ranking(view: dict[str, Any]) -> list[str]:
    scores = view["scores"]
    return sorted(view["seats"], key=lambda seat: (seat not in view["winners"], -scores[seat]))
