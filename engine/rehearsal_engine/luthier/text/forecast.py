"""What the AI would do at each place, in words."""

from collections.abc import Iterator
from itertools import groupby

from rehearsal_engine.core.rules import Section
from rehearsal_engine.core.words import counted, listed
from rehearsal_engine.luthier.model.state import AI, Luthier
from rehearsal_engine.luthier.play.solo.forecast import UNSEEN, Outcome, forecast_of
from rehearsal_engine.luthier.text.ai_narration import Narrator

_DEPENDS = (
    "This depends on what it finds in a deck, or on its worker at Perform, before it is here."
)
_AS_IT_STANDS = (
    "This changes if you take a card or an award first, or open a place out of this order."
)


def forecast(game: Luthier) -> list[Section]:
    if AI not in game.seats:
        return [Section("", ("This game has no AI, so there is nothing to forecast.",))]
    sections = [
        Section(place.capitalize(), tuple(_place(game, outcomes)))
        for place, outcomes in forecast_of(game).items()
    ]
    notes = [_AS_IT_STANDS if sections else "The AI has no worker waiting to act."]
    if game.state.rival and (left := len(game.state.rival.stack)):
        notes.append(f"Its face-down action cards will place {counted(left, 'more worker')}.")
    return [*sections, Section("", (" ".join(notes),))]


def _place(game: Luthier, outcomes: list[Outcome]) -> Iterator[str]:
    told = {_said(game, each, why=False): each for each in outcomes}
    if len(told) == 1:
        yield _said(game, outcomes[0], why=len(outcomes) == 1)
        return
    yield _DEPENDS
    for at, text in enumerate(told):
        yield f"{'Or' if at else 'Either'}: {text}"


def _said(game: Luthier, outcome: Outcome, *, why: bool) -> str:
    def name(card: str) -> str:
        return "the instrument that it found" if card == UNSEEN else game.content.name(card)

    parts = []
    if outcome.searches:
        backs = listed(map(str.capitalize, outcome.searches), "or")
        parts.append(
            f"The row has nothing that it can take for its patrons, so the AI searches the deck "
            f"for a {backs} card. If it finds none:"
        )
    for told in filter(None, map(Narrator(name).tell, outcome.events)):
        parts += [told.text, *[f"Why: {told.why}"] * why]
    reached = [
        (level, listed((str(worker) for worker, _ in alike), "or"))
        for level, alike in groupby(outcome.levels, key=lambda each: each[1])
    ]
    if len(reached) == 1:
        parts.append(f"It reaches the {reached[0][0]} level.")
    elif reached:
        levels = "; ".join(f"{level} with a {workers}" for level, workers in reached)
        parts.append(f"The level depends on its face-down worker: {levels}.")
    return " ".join(parts)
