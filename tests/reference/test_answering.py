"""The pages' written answers, and how one comes to lead."""

from functools import cache

import pytest
from msgspec.structs import replace

from rehearsal.reference import Reference
from rehearsal_engine import rules_of
from rehearsal_engine.core.content import Problems, load_content

PAGE = """---
title: Tea break
summary: Stop for tea.
sources:
  reported: Everyone says so.
answers:
  - text: Tea is served after round {numbers.rounds}.
    asked: [when is tea served]
  - text: The loser washes the cups.
    source: house rule
    asked: [who does the washing up]
---
Put the kettle on.
"""


@cache
def reference_of(game):
    return Reference.load(game, load_content(rules_of(game)))


def answers_of(game):
    return [answer for rule in reference_of(game).rules.values() for answer in rule.answers]


def with_page(content, folder, text):
    (folder / "rules").mkdir()
    (folder / "rules" / "tea.md").write_text(text)
    return Reference.load("luthier", content, folder)


@pytest.mark.parametrize("game", ["luthier", "bruges"])
def test_every_answer_is_one_statement(game):
    assert all(rule.answers for rule in reference_of(game).rules.values())
    for answer in answers_of(game):
        assert answer.asked and answer.text.endswith(".") and ". " not in answer.text, answer.text
        assert not answer.text.startswith(("Yes", "No,")) and "{" not in answer.text, answer.text


@pytest.mark.parametrize("game", ["luthier", "bruges"])
def test_every_answer_leads_for_one_of_its_own_questions(game):
    search = reference_of(game).search
    for answer in answers_of(game):
        assert any(search(asked)[0].text.startswith(answer.text) for asked in answer.asked), answer


@pytest.mark.parametrize(
    ("game", "question", "words"),
    [
        ("luthier", "what happens if I can't afford anything where I sent my worker", "free goods"),
        ("luthier", "can I go shopping before I place workers", "You cannot shop before"),
        ("luthier", "do unfinished instruments lose me points", "never lose you points"),
        ("luthier", "when do I get more workers", "the 2 in round 3 and the 4 in round 5"),
        ("luthier", "run out of money", "take $6 at the Balcony"),
        ("bruges", "run out of money", "as many guilders as the die"),
        ("luthier", "can i sel metal", "You can sell any material"),
        ("luthier", "wat happens if a patorn leavs", "lose 3 prestige"),
        ("luthier", "what does the Lute chair pay", "bonus $2, 1 animal"),
        ("luthier", "how many materials does the cello need to rough", "rough 1 animal, 3 wood"),
    ],
)
def test_the_first_sentence_answers(game, question, words):
    hit = reference_of(game).search(question)[0]
    assert words in hit.answer
    assert hit.text.startswith(f"{hit.answer}\n")


def test_an_answer_that_we_made_up_says_so(reference, content):
    def written(book, question):
        return book.search(question)[0].written

    ruling = written(reference, "is there a hand limit")
    assert (ruling.source, ruling.made_up) == ("house rule", True)
    assert ruling.text.endswith("has no limit (house rule).")
    assert not written(reference, "how many rounds are there").made_up
    fees = written(reference, "what is the tier 3 fee")
    assert (fees.source, fees.made_up) == ("printed", True)
    numbers = replace(content.numbers, tier_fees=(0, 5, 11), owner=("tier_fees",))
    theirs = Reference.load("luthier", replace(content, numbers=numbers))
    fees = written(theirs, "what is the tier 3 fee")
    assert "tier III costs $11," in fees.text and not fees.made_up


def test_a_pack_adds_answers(content, tmp_path):
    theirs = with_page(content, tmp_path, PAGE)
    served = theirs.search("when do we get tea")[0].written
    assert (served.text, served.source) == ("Tea is served after round 6.", "reported")
    assert theirs.search("who washes up")[0].answer == "The loser washes the cups (house rule)."


def test_a_page_without_answers_leads_with_its_best_passage(content, tmp_path):
    page = PAGE[: PAGE.index("answers:")] + "---\nPut the kettle on. Biscuits are in the tin.\n"
    hit = with_page(content, tmp_path, page).search("where are the biscuits")[0]
    assert (hit.answer, hit.written) == ("Biscuits are in the tin.", None)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("house rule", "rumour", 9, "“rumour” is not a source"),
        ("numbers.rounds", "numbers.round", 7, "no value called"),
        ("asked: [who", "askd: [who", 11, "askd"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(content, tmp_path, old, new, line, cause):
    with pytest.raises(Problems) as refused:
        with_page(content, tmp_path, PAGE.replace(old, new))
    [problem] = refused.value.problems
    assert (problem.line, cause in problem.cause) == (line, True)
