"""Every event: its kind, its seat, then the details that its method of `Teller` names."""

from typing import Literal

Reason = (
    Literal["why-least", "why-least-tied", "why-most", "why-most-tied", "why-recruit", "why-inn"]
    | Literal["why-fallback", "why-canal", "why-threat", "why-threat-tied", "why-threat-red-last"]
    | Literal["why-draw", "why-draw-left", "why-draw-balanced", "why-draw-only", "why-reputation"]
    | Literal["why-use", "why-use-worker", "why-understudy", "why-donate", "why-beggar"]
    | Literal["why-remove", "why-empty-house", "why-lose-canal", "why-fire"]
)
Why = tuple[Reason, ...]
"""The Automa's reasons, which follow the details of what it chose to do."""
Series = tuple[Literal["dice", "walk"], str, *tuple[int, ...]]
"""mypy can check a starred tuple only against a type that is named for it."""

Event = (
    tuple[Literal["round"], str, int, bool]
    | Series
    | tuple[Literal["draw"], str, int, str, str, *tuple[int | str, ...]]
    | tuple[Literal["extra-pile"], str, int, int]
    | tuple[Literal["split-pile", "flood", "statue", "workers-back", "automa-die"], str, int]
    | tuple[Literal["threatened", "majority"], str, str, int]
    | tuple[Literal["shielded", "spared", "swap", "lost-resting"], str, str, str]
    | tuple[Literal["no-effect", "worker-freed"], str, str]
    | tuple[Literal["no-card", "over"], str]
    | tuple[Literal["change"], str, str, int, int, str, *Why]
    | tuple[Literal["advance", "stay"], str, int, int, *Why]
    | tuple[Literal["workers", "guilders", "lost-canal"], str, str, int, int, *Why]
    | tuple[Literal["threat", "calm"], str, str, str, int, int, int, *Why]
    | tuple[Literal["canal", "dig"], str, str, int, int, int, int, *Why]
    | tuple[Literal["house"], str, str, str, int, *Why]
    | tuple[Literal["recruit"], str, str, int, int, int, *Why]
    | tuple[Literal["use"], str, str, str, *Why]
    | tuple[Literal["discard", "inn"], str, str, *Why]
    | tuple[Literal["lost-person"], str, str, str, str, *Why]
    | tuple[Literal["lost-house"], str, str, int, str, str, str, *Why]
)
