"""A card of the real box, of which we may know only a part."""

from typing import Any, cast

from rehearsal_engine.core.content.stand_ins import SEE_CARD
from rehearsal_engine.luthier.model.view_types import Face

_IN_PLACE: dict[str, Any] = {
    **dict.fromkeys(("primary", "rough", "finish", "middle", "top", "measure"), SEE_CARD),
    **dict.fromkeys(("family", "cost", "powers"), SEE_CARD),
    **dict.fromkeys(("middle_at", "top_at", "worker"), "?"),
    "type": "patron",
}


def is_blank(face: Face) -> bool:
    """Whether we know nothing that its tile would show."""
    return "unknown" in face and not any(face.get(field) for field in _IN_PLACE)


def filled_in(face: Face) -> Face:
    """With something to draw in place of each unknown value."""
    lacking = face.get("unknown", ())
    filled = {**face, **{field: _IN_PLACE[field] for field in lacking if field in _IN_PLACE}}
    if "secondary" in lacking and "primary" not in lacking:
        filled["secondary"] = [*face["secondary"], SEE_CARD]
    if "needs" in face:
        levels = min(len(face["needs"]), len(face["prestige"]))
        filled |= {"needs": face["needs"][:levels], "prestige": face["prestige"][:levels]}
    return cast(Face, filled)
