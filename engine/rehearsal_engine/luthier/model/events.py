"""The events in Luthier's log: a kind, a seat or "", then the details that each comment names."""

from typing import Literal

# mypy checks an event of varying length only if it is assigned to a variable of its own type.
NumbersEvent = tuple[Literal["workers", "rolled"], str, *tuple[int, ...]]  # numbers; notes
RoundEvent = tuple[Literal["round"], str, int, *tuple[str, ...]]  # number, turn order
PlayOnEvent = tuple[Literal["play_on"], str, *tuple[str, ...]]  # the seats that leave
PerformEvent = tuple[Literal["ai_perform"], str, str, str, int, *tuple[int, ...]]
"""Card, level, total, and the parts of that total."""
WorkbenchEvent = tuple[Literal["ai_workbench"], str, *tuple[int, ...]]  # workers
TrackerEvent = tuple[Literal["ai_tracker"], str, str, *tuple[int, ...]]  # cause, heights

AiEvent = (
    (PerformEvent | WorkbenchEvent | TrackerEvent)
    | tuple[Literal["ai_idle", "ai_no_award"], str]
    | tuple[Literal["ai_spare", "ai_discard"], str, str]  # card
    | tuple[Literal["ai_guild"], str, str, int, int]  # guild, its number, the family's number
    | tuple[Literal["ai_worker"], str, int]  # number
    | tuple[Literal["ai_place"], str, str, str, str]  # action card, its action, location
    | tuple[Literal["ai_open"], str, str, int, int, bool]  # location, tracker, workers, tied
    | tuple[Literal["ai_take"], str, str, str, bool, str, str, bool, int]  # row, card, reasons
    | tuple[Literal["ai_search"], str, str, str, str, int]  # row, card, patron, level
    | tuple[Literal["ai_skip"], str, str, int]  # row, repair limit
    | tuple[Literal["ai_draw"], str, str, str]  # row, card or ""
    | tuple[Literal["ai_host"], str, str, int]  # patron, space
    | tuple[Literal["ai_assign", "ai_give"], str, str, str, str]  # card, patron, requirement
    | tuple[Literal["ai_complete"], str, str, bool]  # patron, whether the other slides left
    | tuple[Literal["ai_chair"], str, str, str, str, str, bool]  # chair, token, reasons
    | tuple[Literal["ai_make"], str, str, str]  # card, patron or ""
    | tuple[Literal["ai_award"], str, str, str, int, int]  # award, position, awards held, level
    | tuple[Literal["ai_award_full"], str, str]  # position
    | tuple[Literal["ai_score"], str, str, str, int, int]  # source, card, points, total
    | tuple[Literal["ai_goal"], str, str, int, int]  # action card, worker, step
    | tuple[Literal["ai_bonus"], str, str, bool]  # tracker, whether it is missed
    | tuple[Literal["ai_upgrade"], str, str, str, str, int, int]  # old, new, action, level, worker
)
Event = (
    tuple[Literal["resolution", "market", "passed", "no_specialist", "over"], str]
    | tuple[Literal["family", "goal", "specialist", "unlocked", "completed"], str, str]  # card
    | tuple[Literal["unbenched", "tidy"], str, str]  # instrument; the new market card
    | tuple[Literal["ability", "drew"], str, str]  # its words; an instrument or ""
    | tuple[Literal["adjusted"], str, int, int]  # kind of goods, by how many
    | tuple[Literal["opened", "idle"], str, str]  # location
    | tuple[Literal["no_room", "next_order", "purple"], str, int]  # apprentices; place; face
    | tuple[Literal["power", "benched"], str, str, str]  # card, rule
    | tuple[Literal["took", "made"], str, str, str]  # location, card
    | tuple[Literal["seated", "left", "claimed"], str, str, int]  # card, and space; unmet; level
    | tuple[Literal["holding"], str, int, int, int, str]  # kind of goods, before, after, rule
    | tuple[Literal["first_instrument"], str, str, bool]  # card, roughed
    | tuple[Literal["gift"], str, str, int, str]  # patron, which gift, rule
    | tuple[Literal["placed", "revealed"], str, str, int, int]  # where, worker, apprentices; skill
    | tuple[Literal["search"], str, str, str, str]  # row, back, card or ""
    | tuple[Literal["instead"], str, str, int]  # location, which goods
    | tuple[Literal["rerolled"], str, int, int]  # notes before and after
    | tuple[Literal["performed"], str, str, int, str]  # card, total, level
    | tuple[Literal["token"], str, str, str, bool, str]  # chair, kind, takes First Chair, holder
    | tuple[Literal["gave"], str, str, str, int]  # card, patron, which requirement
    | tuple[Literal["traded"], str, str, int, int, int]  # verb, kind of goods, count, money
    | (NumbersEvent | RoundEvent | PlayOnEvent | AiEvent)
)
