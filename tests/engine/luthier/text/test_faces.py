from msgspec.structs import replace

from rehearsal_engine import new_game
from rehearsal_engine.luthier.text.faces import face

CONTENT = new_game("luthier", 1, seed=1).content


def test_changing_a_face_leaves_the_next_one_whole():
    first = face(CONTENT, "waldstein")
    first["secondary"].clear()
    first["name"] = ""
    second = face(CONTENT, "waldstein")
    assert (second["name"], second["secondary"]) == ("Waldstein", ["strings", "winds"])


def test_a_summary_says_that_an_instrument_also_meets_a_familys_requirement():
    wants = "instrument, and either a Baroque performance or a strings repair or instrument"
    assert f"wants a strings {wants}" in face(CONTENT, "pachelbel")["text"]


def test_a_corrected_card_shows_its_new_face():
    assert face(CONTENT, "r15")["prestige"] == 3
    repairs = {**CONTENT.repairs, "r15": replace(CONTENT.repairs["r15"], prestige=4)}
    assert face(replace(CONTENT, repairs=repairs), "r15")["prestige"] == 4
