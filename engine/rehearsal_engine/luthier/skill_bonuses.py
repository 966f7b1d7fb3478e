"""Each location's skill bonuses, in words."""

from rehearsal_engine.luthier.content import Numbers

_SHARED = {
    "salon": "move a patience cube back and take a gift",
    "guild": "bench an instrument and take any material",
    "perform": "a Performance step",
    "repair": "a Craft step",
}


def skill_bonuses(numbers: Numbers, location: str) -> list[tuple[int, str]]:
    """The skill needed and the reward, lowest first."""
    if location == "roughing":
        return [
            (numbers.roughing_bonus_skill, str(numbers.roughing_bonus)),
            (numbers.roughing_discount_skill, "pay 1 material less"),
        ]
    if location == "finishing":
        return [
            (numbers.finishing_discount_skill, "pay 1 material less"),
            (numbers.finishing_double_skill, "double the chair's bonus"),
        ]
    return [(numbers.bonus_skill, _SHARED[location])] if location in _SHARED else []
