"""Counts answers and keys: `python -m tests.engine.luthier.companion.count_questions`.

Every question counts as an answer, even one that only takes Enter. Keys are pressed one at a time
into the screen's own draft, so a name is completed only where the screen would offer it.
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from rehearsal.controller.answer_draft import Draft
from rehearsal_engine import new_game
from rehearsal_engine.companions import new_companion
from rehearsal_engine.core.companion import answers
from tests.engine.luthier.companion.quick_owner import QuickOwner
from tests.engine.luthier.companion.real_box import BriefOwner, other_box

BOXES, GAMES = 30, 2


def keys_for(question, text):
    """How many keys give `text`, and the answer that the screen then sends."""
    draft = Draft(question)
    if question.kind == "choice":
        index = answers.choice(text, question.choices)
        return 2 if index else 1, question.choices[index]
    if question.kind == "several":
        return len(answers.several(text, question.choices)) + 1, text
    keys = 0
    while draft.typed != text:
        rest = text.removeprefix(draft.typed)
        whole = Draft(question)
        whole.type(draft.typed)
        if whole.completion:
            whole.complete()
        ends = text.removeprefix(whole.typed)[:1] in ("", ",", " ")
        if whole.typed != draft.typed and text.startswith(whole.typed) and ends:
            draft = whole
        else:
            draft.type(draft.typed + rest[0])
        keys += 1
    return keys + 1 + bool(draft.completion), text


def count(mode, box, seed, notebooks=None):
    """Answers and keys in one game, in its rounds and in setup and scoring."""
    owner = (QuickOwner if mode == "quick" else BriefOwner)(box, seed)
    session = new_companion("luthier", seed, notebooks=notebooks, mode=mode)
    tally = Counter()
    while not session.over:
        part = "once" if session.state.phase in ("setup", "scoring") else "rounds"
        keys, text = keys_for(session.question, owner.answer(session))
        tally.update({(part, "answers"): 1, (part, "keys"): keys})
        session.answer(text)
    if notebooks:
        session.save(notebooks / "game.json")
    return tally


def main():
    content = new_game("luthier").content
    rounds = BOXES * content.numbers.rounds
    for mode in ("quick", "full"):
        tallies = [Counter() for _ in range(GAMES)]
        for number in range(BOXES):
            box = other_box(content, number)
            with TemporaryDirectory() as folder:
                for game, tally in enumerate(tallies):
                    tally += count(mode, box, number * GAMES + game, Path(folder))
        for game, tally in enumerate(tallies, 1):
            print(
                f"{mode}, game {game}: {tally['rounds', 'answers'] / rounds:.1f} answers and "
                f"{tally['rounds', 'keys'] / rounds:.1f} keys a round; setup and scoring "
                f"{tally['once', 'answers'] / BOXES:.1f} and {tally['once', 'keys'] / BOXES:.0f}"
            )


if __name__ == "__main__":
    main()
