"""A game of Bruges as the companion paces it, one stretch at a time."""

import re
from collections.abc import Mapping

from rehearsal_engine.bruges.companion.instructions import NONE_TO_LOSE
from rehearsal_engine.bruges.companion.quick_table import Interrupted, QuickTable
from rehearsal_engine.bruges.companion.real_table import RealTable
from rehearsal_engine.bruges.companion.state import Kept, figures, summary
from rehearsal_engine.bruges.model.content import Content
from rehearsal_engine.bruges.model.effect import LIMIT, Effect
from rehearsal_engine.bruges.model.state import State
from rehearsal_engine.bruges.model.tasks import Task
from rehearsal_engine.bruges.model.vocabulary import AI, COLOURS, SIDES
from rehearsal_engine.bruges.play import canals, effects, phases, scoring, setup
from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import (
    MODE,
    BadAnswer,
    Companion,
    Figure,
    Memory,
    Section,
    Talk,
    answers,
)
from rehearsal_engine.core.content.sources import STAND_IN
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.words import counted, listed, words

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
    talk = table.talk
    name = what = HOLDINGS[talk.choose("What should be corrected?", HOLDINGS)]
    side = None
    if what == "threats":
        name = what = f"{COLOURS[talk.choose('Which colour?', COLOURS)]} threats"
    elif what == "canal tokens":
        side = talk.choose("Which canal?", SIDES)
        name, what = f"{SIDES[side]} canal", f"{SIDES[side]} canal tokens"
    figure = next(each for each in figures(table.kept, table.game.content) if each.name == name)
    value = talk.number(f"What is the right number for its {what}?", 0, figure.most)
    talk.say(f"Noted. Its {what}: {value}.")
    figure.set(value)
    if side is not None:
        canals.reward(table.game, table.me, side)
        table.run()


VARIANTS = ("inn", "balanced_draws", "pets")
TAKE_TURN, END_ROUND, END_GAME = "Play its turn", "End the round", "End the game: that was the last"
HARMED, CORRECT = "A card harms the Automa", "Correct its holdings"
LAST_ROUND = "That was the last round"
_INTERRUPTIONS = {HARMED: suffer, CORRECT: correct}


def _set_up(table: RealTable) -> str:
    talk, numbers = table.talk, table.game.content.numbers
    talk.say(
        f"Set up the game with a seat for the Automa: {numbers.start_points} points, "
        f"{numbers.start_guilders} guilders and {numbers.start_workers * len(COLOURS)} workers. "
        "It counts as a player when you make the draw piles.",
        rule="setup",
    )
    talk.say(
        "Agree which pile is left and which is right. Keep its hand in a row and its houses in "
        "another, adding to the right. The app rolls the Automa die and moves its marker."
    )
    if isinstance(table, QuickTable):
        talk.say(
            "You pick its cards by the order that I give. Where that leaves a tie, compare prices, "
            "then icons: arrow (least valuable), worker, infinity, laurel (most).",
            rule="ai-cards",
        )
    if any(tree.source_of("steps") == STAND_IN for tree in table.memory.content.trees.values()):
        talk.say("The scenario trees are stand-ins. A pack can hold the published ones.")
    return "dice"


def _roll(table: RealTable) -> str:
    state = table.state
    state.round += 1
    question = f"Fill your hands and roll. What do the dice show: {', '.join(COLOURS)}?"
    dice = table.talk.ask(question, read_dice, "Five numbers in that order, such as “3 5 2 4 6”.")
    table.kept.turn = 0
    phases.read_dice(table.game, dice)
    table.run()
    return "turn"


def read_dice(text: str) -> dict[str, int]:
    """Five numbers in the order of the colours, or each with its colour in any order."""
    pips = [answers.number(digit, 1, 6) for digit in re.findall(r"[0-9]", text)]
    named = answers.sequence(" ".join(words(re.sub(r"[0-9]", " ", text))), COLOURS) or COLOURS
    if len(pips) != len(COLOURS) or sorted(named) != sorted(COLOURS):
        raise BadAnswer(f"Give one number for each die, in this order: {', '.join(COLOURS)}.")
    rolled = dict(zip(named, pips, strict=True))
    return {colour: rolled[colour] for colour in COLOURS}


def _between_turns(table: RealTable) -> str:
    kept, turns = table.kept, table.game.content.numbers.turns
    if isinstance(table, QuickTable) and kept.turn < turns:
        return _quick_turn(table)
    if isinstance(table, QuickTable) and _open_majorities(table):
        return _quick_end(table)
    if kept.turn < turns:
        question = f"Play on until the Automa's turn {kept.turn + 1} of {turns}. What now?"
        choices = [TAKE_TURN, HARMED, CORRECT]
    else:
        question = "It has had its turns. Finish yours. What now?"
        choices = [END_ROUND, END_GAME, HARMED, CORRECT]
    chosen = choices[table.talk.choose(question, choices)]
    if chosen == TAKE_TURN:
        kept.turn += 1
        table.run(Task("ai-turn", AI, n=kept.turn))
    elif chosen in _INTERRUPTIONS:
        _INTERRUPTIONS[chosen](table)
    return {END_ROUND: "end-round", END_GAME: "last-round"}.get(chosen, "turn")


def _quick_turn(table: QuickTable) -> str:
    try:
        table.take_turn([TAKE_TURN, *_INTERRUPTIONS])
    except Interrupted as interruption:
        _INTERRUPTIONS[interruption.choice](table)
    return "turn"


def _quick_end(table: QuickTable) -> str:
    """One answer both ends the round and settles the majorities."""
    counts = _open_majorities(table)
    choices = [*counts, LAST_ROUND, *_INTERRUPTIONS]
    question = f"Finish your turns. {_lead_question(table, counts)}"
    chosen = [choices[at] for at in table.talk.several(question, choices)]
    if interruptions := [each for each in chosen if each in _INTERRUPTIONS]:
        for each in interruptions:
            _INTERRUPTIONS[each](table)
        return "turn"
    for name in chosen:
        if name in counts:
            phases.turn_majority(table.game, table.me, name, counts[name])
    table.run()
    return "last-round" if LAST_ROUND in chosen else "end-round"


def _open_majorities(table: RealTable) -> dict[str, int]:
    """The Automa's count in each majority that it might win now."""
    counts = phases.majority_counts(table.game, table.me)
    return {name: n for name, n in counts.items() if n and name not in table.me.majorities}


def _lead_question(table: RealTable, counts: Mapping[str, int]) -> str:
    held = listed(f"{name} {count}" for name, count in counts.items())
    lead = "lead or share the lead" if "ties" in table.me.powers else "lead alone"
    return f"It has {held}. In which does it {lead}?"


def _check_majorities(table: RealTable) -> None:
    counts = _open_majorities(table)
    if counts and not isinstance(table, QuickTable):
        names = list(counts)
        for at in table.talk.several(_lead_question(table, counts), names):
            phases.turn_majority(table.game, table.me, names[at], counts[names[at]])


def _end_round(table: RealTable) -> str:
    _check_majorities(table)
    table.run(Task("end-round"))
    table.talk.say("Straighten its cards, and pass the start marker on.", rule="round")
    return "dice"


def _score(table: RealTable) -> str:
    _check_majorities(table)
    parts = scoring.final_parts(table.game, table.me)
    if isinstance(table, QuickTable):
        parts["laurels"] = table.laurel_points()
    step = table.me.reputation
    if step and table.game.content.numbers.source_of(f"reputation.{step}") == STAND_IN:
        talk, question = table.talk, f"How many points does reputation step {step} show?"
        shown = talk.recall("numbers", "", f"reputation_step_{step}", lambda: talk.number(question))
        parts["reputation"] = int(shown)
    table.talk.say(
        f"The Automa scores {counted(sum(parts.values()), 'point')}. "
        f"For a tie, it has {counted(table.me.guilders, 'guilder')}.",
        ", ".join(f"{part} {points}" for part, points in parts.items()).capitalize() + ".",
        "final-scoring",
    )
    return "over"


_STAGES = {
    "setup": _set_up,
    "dice": _roll,
    "turn": _between_turns,
    "end-round": _end_round,
    "last-round": _score,
}


class BrugesCompanion(Companion[Kept, Content]):
    name = "bruges"
    title = "Bruges"
    options = (MODE, *(option for option in setup.OPTIONS if option.name in VARIANTS))
    state_type = Kept
    content_type = Content

    def start(self, content: Content, chance: Chance, options: Mapping[str, OptionValue]) -> Kept:
        position = State(
            seats=(AI,),
            people=(),
            chance=chance,
            todo=[],
            players={AI: setup.new_player(AI, content.numbers)},
            order=(AI,),
            piles=[(), ()],
            extra=(),
            statues=(),
            dice={},
            inn=bool(options["inn"]),
            balanced_draws=bool(options["balanced_draws"]),
            pets=bool(options["pets"]),
        )
        return Kept(position, mode=str(options.get("mode", MODE.default)))

    def step(self, state: Kept, content: Content, talk: Talk) -> bool:
        table = QuickTable if state.mode == "quick" else RealTable
        state.stage = _STAGES[state.stage](table(state, content, talk))
        return state.stage != "over"

    def heading(self, state: Kept) -> str:
        if state.stage in ("last-round", "over"):
            return "Final score"
        stage = {"dice": "dice and cards", "turn": "turns"}.get(state.stage, "majorities")
        return f"Round {state.position.round}: {stage}"

    def summary(self, state: Kept, content: Content, memory: Memory) -> list[Section]:
        return summary(state, content, memory)

    def figures(self, state: Kept, content: Content) -> list[Figure]:
        return figures(state, content)


COMPANION = BrugesCompanion()
