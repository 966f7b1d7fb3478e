"""How a finished game is put into words."""

from rehearsal.controller.page import Scores
from rehearsal_engine import View
from rehearsal_engine.core.words import listed


def verdict(view: View) -> str:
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


def ranking(view: View) -> list[str]:
    scores = view["scores"]
    return sorted(view["seats"], key=lambda seat: (seat not in view["winners"], -scores[seat]))


def final_scores(view: View) -> Scores:
    return Scores({seat: view["names"][seat] for seat in ranking(view)}, view["breakdown"] or {})
