"""What the companion keeps between questions."""

from msgspec import Struct, field

from rehearsal_engine.core.chance import Chance
from rehearsal_engine.luthier.model.ai_state import Rival


class CompanionState(Struct, kw_only=True):
    """One game at the real table."""

    chance: Chance
    rival: Rival
    scores_missed_goals: bool
    extra_goals: int
    phase: str = "setup"
    """setup, planning, resolution, upkeep, scoring or over."""
    round: int = 0
    ai_first: bool = False
    ai_first_next: bool | None = None
    """Settled early when the AI visits the Balcony."""
    ai_to_act: bool = False
    passed: bool = False
    """The player has no more turns this round."""
    placed: dict[str, int] = field(default_factory=dict)
    """The hidden number of the AI's worker at each shared location."""
    result: dict[str, int] = field(default_factory=dict)
    """The AI's final score, by source."""
