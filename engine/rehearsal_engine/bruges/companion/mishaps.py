"""What the people at the table do to the Automa, and corrections to its holdings."""

from rehearsal_engine.bruges import effects, supply
from rehearsal_engine.bruges.companion.real_table import RealTable
from rehearsal_engine.bruges.effect import LIMIT, Effect
from rehearsal_engine.bruges.vocabulary import COLOURS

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
HOLDINGS = ("guilders", "spare workers", "points", "reputation step")


def suffer(table: RealTable) -> None:
    talk = table.talk
    phrase = list(HARMS.values())[talk.choose("What happens to the Automa?", list(HARMS))]
    n = talk.number("How many?", 1, LIMIT) if "{n}" in phrase else 0
    colour = COLOURS[talk.choose("Which colour?", COLOURS)] if "{colour}" in phrase else ""
    effects.harm(table.game, table.me, Effect(phrase.format(n=n, colour=colour)), "", "")
    table.run()
    if not table.game.log:
        talk.say("It has none to lose.", rule="ai-losses")


def correct(table: RealTable) -> None:
    talk, me = table.talk, table.me
    what = HOLDINGS[talk.choose("What should be corrected?", HOLDINGS)]
    top = len(table.game.content.numbers.reputation) if what == "reputation step" else 999
    value = talk.number(f"What is the right number for its {what}?", 0, top)
    if what == "guilders":
        me.guilders = value
    elif what == "points":
        me.points = value
    elif what == "reputation step":
        me.reputation = value
    elif value != supply.worker_count(me):
        me.workers = dict.fromkeys(COLOURS, 0) | {COLOURS[0]: value}
    talk.say(f"Noted. Its {what}: {value}.")
