"""What the people at the table do to the Automa, and corrections to its holdings."""

from rehearsal_engine.bruges import canals, effects
from rehearsal_engine.bruges.companion.instructions import NONE_TO_LOSE
from rehearsal_engine.bruges.companion.real_table import RealTable
from rehearsal_engine.bruges.effect import LIMIT, Effect
from rehearsal_engine.bruges.vocabulary import COLOURS, SIDES, STRIKE_AT

HARMS = {
    "It hands over workers (Beggar)": "steal {n} workers",
    "It loses a canal token (Troublemaker)": "rivals lose a canal",
    "It loses a person (Assassin)": "rivals lose a person",
    "It loses a house (Vandal)": "rivals lose a house",
    "It takes a threat": "rivals take a {colour} threat",
    "It loses guilders": "rivals lose {n} guilders",
    "It loses points": "rivals lose {n} points",
    "It loses workers to the supply": "rivals lose {n} workers",
}
HOLDINGS = ("guilders", "spare workers", "points", "reputation step", "threats", "canal tokens")


def suffer(table: RealTable) -> None:
    talk = table.talk
    phrase = list(HARMS.values())[talk.choose("What happens to the Automa?", list(HARMS))]
    n = talk.number("How many?", 1, LIMIT) if "{n}" in phrase else 0
    colour = COLOURS[talk.choose("Which colour?", COLOURS)] if "{colour}" in phrase else ""
    effects.harm(table.game, table.me, Effect(phrase.format(n=n, colour=colour)), "", "")
    table.run()
    if not talk.said:
        talk.say(NONE_TO_LOSE, rule="ai-losses")


def correct(table: RealTable) -> None:
    talk, me, numbers = table.talk, table.me, table.game.content.numbers
    what = HOLDINGS[talk.choose("What should be corrected?", HOLDINGS)]

    def right_number(thing: str, top: int = 999) -> int:
        value = talk.number(f"What is the right number for its {thing}?", 0, top)
        talk.say(f"Noted. Its {thing}: {value}.")
        return value

    match what:
        case "guilders":
            me.guilders = right_number(what)
        case "spare workers":
            me.workers = dict.fromkeys(COLOURS, 0) | {COLOURS[0]: right_number(what)}
        case "points":
            me.points = right_number(what)
        case "reputation step":
            me.reputation = right_number(what, len(numbers.reputation))
        case "threats":
            colour = COLOURS[talk.choose("Which colour?", COLOURS)]
            me.threats[colour] = right_number(f"{colour} threats", STRIKE_AT - 1)
        case "canal tokens":
            side = talk.choose("Which canal?", SIDES)
            built = right_number(f"{SIDES[side]} canal tokens", len(numbers.canal_costs))
            canals.extend(me, side, built - me.canals[side])
            canals.reward(table.game, me, side)
            table.run()
