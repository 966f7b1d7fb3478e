"""Luthier's companion, as the shared session sees it."""

from collections.abc import Mapping

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.core.companion import Companion, Memory, Section, Talk
from rehearsal_engine.core.errors import SetupError
from rehearsal_engine.core.options import OptionValue
from rehearsal_engine.luthier.companion import finale, phases
from rehearsal_engine.luthier.companion.access import CompanionAccess
from rehearsal_engine.luthier.companion.state import CompanionState
from rehearsal_engine.luthier.companion.summary import sections
from rehearsal_engine.luthier.model.ai_state import Rival
from rehearsal_engine.luthier.model.content import Content
from rehearsal_engine.luthier.rules import RULES

_STEPS = {
    "setup": phases.set_up,
    "planning": phases.plan,
    "resolution": phases.resolve,
    "upkeep": phases.keep_up,
    "scoring": finale.score,
}
_HEADINGS = {"setup": "Setup", "scoring": "Final scoring", "over": "Final score"}


class LuthierCompanion(Companion[CompanionState, Content]):
    name = RULES.name
    title = RULES.title
    options = tuple(each for each in RULES.options if each.name in ("difficulty", "extra_goals"))
    state_type = CompanionState
    content_type = Content

    def start(
        self, content: Content, chance: Chance, options: Mapping[str, OptionValue]
    ) -> CompanionState:
        difficulty, extra_goals = options["difficulty"], int(options["extra_goals"])
        if extra_goals < 0:
            raise SetupError(f"Extra goals cannot be {extra_goals}. Choose 0 or more.")
        return CompanionState(
            chance=chance,
            rival=Rival(uses_goals=difficulty != "first-game"),
            scores_missed_goals=difficulty == "hard" or extra_goals > 0,
            extra_goals=extra_goals,
        )

    def step(self, state: CompanionState, content: Content, talk: Talk) -> bool:
        _STEPS[state.phase](state, CompanionAccess(state, content, talk))
        return state.phase != "over"

    def heading(self, state: CompanionState) -> str:
        return _HEADINGS.get(state.phase, f"Round {state.round}: {state.phase}")

    def summary(self, state: CompanionState, content: Content, memory: Memory) -> list[Section]:
        return sections(state, content)
