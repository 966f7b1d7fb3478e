"""Every kind of task. `core/state.py` explains how they are checked."""

from typing import TYPE_CHECKING, Literal

from rehearsal_engine.core import state

_RoundStep = Literal["round", "dice", "play", "majorities", "end-round"]
_CardStep = Literal["effect", "deed", "rivals", "loss", "statue"]
_TurnDecision = Literal["refill", "turn", "after", "extra", "understudy", "draw", "discard"]
_SupplyDecision = Literal["take", "spend", "forfeit", "give", "swap", "donate"]
_BoardDecision = Literal["reputation", "dig", "calm", "order", "lose"]
_AutomaStep = (
    Literal["ai-fill", "ai-inn", "ai-turn", "ai-use", "ai-extra", "ai-understudy", "ai-draw"]
    | Literal["ai-discard", "ai-take", "ai-spend", "ai-forfeit", "ai-give", "ai-swap", "ai-donate"]
    | Literal["ai-reputation", "ai-dig", "ai-calm", "ai-order", "ai-lose"]
)
Decision = Literal[_TurnDecision, _SupplyDecision, _BoardDecision]
Kind = Literal[_RoundStep, _CardStep, Decision] | _AutomaStep

if TYPE_CHECKING:
    Task = state.Task[Kind]
else:
    Task = state.Task
