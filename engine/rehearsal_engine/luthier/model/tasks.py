"""The kinds of task on Luthier's agenda. A worker's action has its location's name."""

from typing import TYPE_CHECKING, Literal

from rehearsal_engine.core import state
from rehearsal_engine.luthier.model.vocabulary import Location

_Setup = Literal["family", "patron", "instrument", "goal", "begin"]
_Round = Literal["round", "gifts", "bench", "planning", "next_placer", "place", "resolved", "tidy"]
_Turn = Literal["resolution", "next_turn", "turn", "open", "acted", "market"]
_Action = Literal["pay", "reroll", "inspire", "repaired", "finished", "space", "chair", "give"]
_Bonus = Literal["salon_bonus", "guild_bonus", "perform_bonus", "repair_bonus", "roughing_bonus"]
_Reward = Literal["material", "specialist", "unlock", "bench_one", "overflow"]
_Ability = Literal["ability", "choose", "draw", "opening", "adjust"]
_Lesson = Literal["take_gifts", "end_round", "next_round", "catch_up", "caught_up"]
_Ai = Literal["ai_deal", "ai_setup", "ai_round", "ai_place", "ai_turn", "ai_act", "ai_upkeep"]
Kind = Literal[_Setup, _Round, _Turn, Location, _Action, _Bonus, _Reward, _Ability, _Lesson, _Ai]

if TYPE_CHECKING:
    Task = state.Task[Kind]
else:
    Task = state.Task  # calling a subscripted class is slow
