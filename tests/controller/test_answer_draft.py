import pytest

from rehearsal.controller.answer_draft import Draft
from rehearsal_engine.core.companion import Question, answers

NAMES = ("Chopin", "van Swieten", "Transverse Flute", "Violin 1", "Violin 2", "Érard", "Nonet")


def typed(text, kind="text", choices=NAMES):
    draft = Draft(Question(kind, "Which?", "", choices))
    for character in text:
        draft.add(character)
    return draft


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        ("cho", "Chopin"),
        ("Liszt, swi", "van Swieten"),
        ("era", "Érard"),
        ("chopin", ""),
        ("flute", ""),
        ("violin", ""),
        ("none", ""),
        ("Liszt", ""),
    ],
)
def test_only_a_word_broken_off_is_completed(text, offered):
    assert typed(text).completion == offered


def test_a_comma_finishes_a_name_and_is_kept_after_a_new_one():
    assert typed("cho,swi,Anna Amalia,").text == "Chopin, van Swieten, Anna Amalia,"


def test_a_letter_after_a_completed_name_begins_the_next():
    draft = typed("cho")
    draft.complete()
    for character in "swi":
        draft.add(character)
    draft.complete()
    assert draft.text == "Chopin, van Swieten"


def test_names_picked_one_after_another_make_a_list():
    draft = typed("")
    draft.take(0)
    draft.take(1)
    assert draft.text == "Chopin, van Swieten"


def test_numbers_and_spaces_tick_boxes():
    assert typed("313 ", "several").text == "1, 3"
    assert typed("", "several").text == ""


def test_a_choice_that_fits_nothing_is_sent_as_typed_and_not_as_the_first():
    assert typed("2", "choice").text == "van Swieten"
    assert typed("zz", "choice").text == "zz"


def test_a_plural_names_its_choice():
    assert answers.sequence("keys winds", ("strings", "winds", "keyboard")) == ["keyboard", "winds"]
