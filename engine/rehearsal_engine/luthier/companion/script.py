"""Luthier's companion as the shared session sees it, with its summary of the AI's board."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import MODE, Companion, Figure, Memory, Section, Talk
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.core.words import counted
from rehearsal_engine.luthier.companion import phases, quick_phases
from rehearsal_engine.luthier.companion.access import CompanionAccess, CompanionState
from rehearsal_engine.luthier.companion.last_seen import LastSeen
from rehearsal_engine.luthier.companion.names import name_of
from rehearsal_engine.luthier.companion.quick_table import QuickTable
from rehearsal_engine.luthier.model.ai_cards import MAX_AWARDS, TOP_LEVEL, TRACKER_TOP, TRACKERS
from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Client, Rival
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.play.solo import scoring, upkeep
from rehearsal_engine.luthier.rules import RULES

_STEPS = {
    "setup": (phases.set_up, quick_phases.set_up),
    "planning": (phases.plan, quick_phases.plan),
    "resolution": (phases.resolve, quick_phases.resolve),
    "upkeep": (phases.keep_up, quick_phases.keep_up),
    "scoring": (phases.score, phases.score),
}
"""In full mode, and in quick mode."""
_HEADINGS = {"setup": "Setup", "scoring": "Final scoring", "over": "Final score"}


class LuthierCompanion(Companion[CompanionState, Content]):
    name = RULES.name
    title = RULES.title
    options = (MODE, *(o for o in RULES.options if o.name in ("difficulty", "extra_goals")))
    state_type = CompanionState
    content_type = Content

    def start(
        self, content: Content, chance: Chance, options: Mapping[str, OptionValue]
    ) -> CompanionState:
        difficulty, extra_goals = options["difficulty"], int(options["extra_goals"])
        if extra_goals < 0:
            raise SetupError(f"Extra goals cannot be {extra_goals}. Choose 0 or more.")
        mode = str(options.get("mode", MODE.default))
        return CompanionState(
            chance=chance,
            rival=Rival(uses_goals=difficulty != "first-game"),
            scores_missed_goals=difficulty == "hard" or extra_goals > 0,
            extra_goals=extra_goals,
            mode=mode,
            seen=LastSeen() if mode == "full" else None,
        )

    def step(self, state: CompanionState, content: Content, talk: Talk) -> bool:
        full, quick = _STEPS[state.phase]
        if state.mode == "quick":
            quick(state, QuickTable(state, content, talk))
        else:
            full(state, CompanionAccess(state, content, talk))
        return state.phase != "over"

    def heading(self, state: CompanionState) -> str:
        return _HEADINGS.get(state.phase, f"Round {state.round}: {state.phase}")

    def summary(self, state: CompanionState, content: Content, memory: Memory) -> list[Section]:
        return sections(state, content)

    def figures(self, state: CompanionState, content: Content) -> list[Figure]:
        rival = state.rival
        found = [
            Figure("prestige", rival.prestige, partial(_set_prestige, rival)),
            Figure("awards", rival.awards, partial(setattr, rival, "awards"), MAX_AWARDS),
        ]
        if rival.uses_goals:
            found.append(Figure("Goals Track", rival.goals, partial(setattr, rival, "goals")))
        for name, height in zip(TRACKERS, rival.tracker, strict=True):
            move = partial(upkeep.move_tracker, rival, name)
            found.append(Figure(f"{name.capitalize()} tracker", height, move, TRACKER_TOP))
        for card in map(content.ai_actions.__getitem__, rival.cards):
            swap = partial(_set_level, rival, content, card.action)
            name = f"{card.action.capitalize()} level"
            found.append(Figure(name, card.level, swap, TOP_LEVEL, 1))
        return found


def _set_prestige(rival: Rival, prestige: int) -> None:
    by_hand = rival.points.get(scoring.BY_HAND, 0) + prestige - rival.prestige
    rival.points, rival.prestige = {**rival.points, scoring.BY_HAND: by_hand}, prestige


def _set_level(rival: Rival, content: Content, action: str, level: int) -> None:
    """Swap the card wherever it lies this round."""
    cards = {key: card.level for key, card in content.ai_actions.items() if card.action == action}
    new = next(key for key in cards if cards[key] == level)
    rival.cards = tuple(new if key in cards else key for key in rival.cards)
    rival.deck = tuple(new if key in cards else key for key in rival.deck)
    rival.played = tuple(
        replace(each, card=new, level=level) if each.card in cards else each
        for each in rival.played
    )


def sections(evening: CompanionState, content: Content) -> list[Section]:
    rival = evening.rival
    if not rival.guild:
        return []
    if evening.result:
        parts = {**evening.result, "Total": sum(evening.result.values())}
        return [Section("The AI's score", tuple(f"{part} {n}" for part, n in parts.items()))]
    standing = [f"{rival.prestige} prestige", f"{rival.awards} of {MAX_AWARDS} awards"]
    if rival.uses_goals:
        standing.append(f"Goals Track {rival.goals}")
    levels = {card.action: card.level for card in map(content.ai_actions.__getitem__, rival.cards)}
    tracker = zip(TRACKERS, rival.tracker, strict=True)
    found = {
        name_of(content, rival.guild): [", ".join(standing)],
        "Tracker": [", ".join(f"{name.capitalize()} {height}" for name, height in tracker)],
        "Card levels": [", ".join(f"{name.capitalize()} {n}" for name, n in levels.items())],
        "Workers": [_workers(rival)],
        "Patrons": [_patron(content, client) for client in rival.patrons],
        "Spare instruments": [", ".join(name_of(content, each.card) for each in rival.spares)],
    }
    return [Section(title, tuple(lines)) for title, lines in found.items() if any(lines)]


def _workers(rival: Rival) -> str:
    parts = [location.capitalize() for location in rival.waiting()]
    if rival.bench:
        parts.append(f"{len(rival.bench)} on the {WORKBENCH}")
    if rival.stack:
        parts.append(f"{counted(len(rival.stack), 'worker')} to place")
    return ", ".join(parts)


def _patron(content: Content, client: Client) -> str:
    primary = "needed"
    if client.instrument:
        primary = f"{name_of(content, client.instrument)}, {'made' if client.made else 'to make'}"
    parts = [f"{client.primary} ({primary})", *(f"then {each}" for each in client.later)]
    for need, card in zip(client.needs, client.met, strict=True):
        parts.append(f"{' or '.join(need)} ({name_of(content, card) if card else 'needed'})")
    return f"{name_of(content, client.patron)}: {'; '.join(parts)}"
