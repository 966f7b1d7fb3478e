"""What is printed on a card, ready for JSON: its fields, and one line that sums it up."""

from typing import Any, cast

from rehearsal_engine.core.content import Card, TextValue
from rehearsal_engine.core.content.sources import SOURCES
from rehearsal_engine.luthier.model import cards
from rehearsal_engine.luthier.model.abilities import Powers
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.model.view_types import Face
from rehearsal_engine.luthier.model.vocabulary import (
    ERAS,
    MOST_LEVELS,
    Measure,
    Need,
    primary_needs,
)


def face(content: Content, key: str) -> Face:
    """Worded once for each content. The caller gets a copy, and may change it."""
    if key not in content.faces:
        content.faces[key] = _worded(content.cards[key])
    fields = content.faces[key].items()
    return cast(Face, {name: each[:] if isinstance(each, list) else each for name, each in fields})


def _worded(card: Card) -> dict[str, Any]:
    fields = (field for field in card.__struct_fields__ if field not in SOURCES)
    return {field: _plain(getattr(card, field)) for field in fields} | {"text": summary(card)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(each) for each in value]
    if isinstance(value, Powers | Measure):
        return value.in_words()
    return str(value) if isinstance(value, TextValue) else value


def summary(card: Card) -> str:
    return "; ".join(filter(None, _parts(card)))


def _parts(card: Card) -> list[str]:
    match card:
        case cards.Patron():
            return _patron(card)
        case cards.Instrument():
            kind = f"rare {card.family}" if card.rare else card.family
            return [kind, f"rough {card.rough}", f"finish {card.finish}", _worth(card.prestige)]
        case cards.Performance():
            return [
                card.era.capitalize(),
                f"{card.middle_at}+ pays {card.middle}",
                f"{card.top_at}+ pays {card.top}",
                f"less pays {card.low}" if card.low else "",
            ]
        case cards.Repair():
            return [card.family, f"costs {card.cost}", _worth(card.prestige)]
        case cards.Target():
            needs = [MOST_LEVELS[n] for n in card.needs] if card.measure.most else card.needs
            levels = zip(needs, card.prestige, strict=True)
            return [card.measure.in_words(), ", ".join(f"{n} scores {p}" for n, p in levels)]
        case cards.LuthierFamily():
            early = [f"worker {number} from the start" for number in card.workers]
            perk = card.perk.in_words() if card.perk else ""
            return [str(card.goods), card.powers.in_words(), *early, perk]
        case cards.Specialist():
            return [f"an extra worker {card.worker} from next round", card.powers.in_words()]
        case cards.Market():
            goods = ("animal", "wood", "metal", "apprentice")
            return [", ".join(f"{name} ${getattr(card, name)}" for name in goods)]
        case cards.Chair():
            kind = f"rare {card.family}" if card.rare else card.family
            return [kind, (card.era or "").capitalize(), f"first token takes {card.bonus}"]
        case cards.TrackStep() | cards.Unlock():
            return [card.powers.in_words(), str(card.goods) if card.goods else ""]
    return []


def _patron(card: cards.Patron) -> list[str]:
    instruments = (f"a {need} instrument" for need in primary_needs(card.primary))
    needs = ", and ".join((*instruments, *map(requirement, card.secondary)))
    counted = card.end_measure
    link = "for" if counted and counted.most else "×"
    ending = counted and f"at the end +{card.end_prestige} {link} {counted.in_words()}"
    return [
        f"{card.era.capitalize()} {card.type}",
        f"wants {needs}",
        _worth(card.prestige),
        card.powers.in_words(),
        ending or "",
    ]


def requirement(need: Need) -> str:
    """A secondary requirement, worded so that it is clear by ear in a list of several."""
    eras = " or ".join(name.capitalize() for name in need.tags if name in ERAS)
    families = " or ".join(name for name in need.tags if name not in ERAS)
    ways = (eras and f"a {eras} performance", families and f"a {families} repair or instrument")
    return "either {} or {}".format(*ways) if all(ways) else "".join(ways)


def _worth(prestige: int) -> str:
    return f"{prestige} prestige"
