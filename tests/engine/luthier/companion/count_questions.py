"""Counts the companion's questions: `python -m tests.engine.luthier.companion.count_questions`."""

from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from rehearsal_engine import new_game
from rehearsal_engine.companions import new_companion
from tests.engine.luthier.companion.real_box import Owner, other_box

BOXES, GAMES = 30, 10


def kind_of(session):
    if session.state.phase in ("setup", "scoring"):
        return "setup and scoring"
    if session.question.kind == "continue":
        return "Enter"
    return "your move" if session.question.text.startswith("Your turn") else "cards and table"


def main():
    content = new_game("luthier").content
    counts = defaultdict(Counter)
    for number in range(BOXES):
        box = other_box(content, number)
        with TemporaryDirectory() as folder:
            for game in range(1, GAMES + 1):
                seed = number * GAMES + game
                owner = Owner(box, seed)
                session = new_companion("luthier", seed, notebooks=Path(folder))
                while not session.over:
                    counts[game][kind_of(session)] += 1
                    session.answer(owner.answer(session))
                session.save(Path(folder) / "game.json")
    for game, tally in counts.items():
        once = tally.pop("setup and scoring") / BOXES
        rounds = BOXES * content.numbers.rounds
        each = ", ".join(f"{kind} {count / rounds:.1f}" for kind, count in sorted(tally.items()))
        print(f"Game {game}: per round {each}; setup and scoring {once:.1f}")


if __name__ == "__main__":
    main()
