"""The AI's board in a few lines, to check against the table."""

from rehearsal_engine.core.companion import Section
from rehearsal_engine.core.words import counted
from rehearsal_engine.luthier.companion.names import name_of
from rehearsal_engine.luthier.companion.state import CompanionState
from rehearsal_engine.luthier.model.ai_cards import MAX_AWARDS, TRACKERS
from rehearsal_engine.luthier.model.ai_state import WORKBENCH, Client, Rival
from rehearsal_engine.luthier.model.content import Content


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
    parts = [f"{client.primary} ({primary})"]
    for need, card in zip(client.needs, client.met, strict=True):
        parts.append(f"{' or '.join(need)} ({name_of(content, card) if card else 'needed'})")
    return f"{name_of(content, client.patron)}: {'; '.join(parts)}"
