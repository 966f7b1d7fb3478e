from html import escape

import pytest

from rehearsal.table.paper import paper, write_paper
from rehearsal_engine import RehearsalError
from tests.table.tables import ODD_NAMES, lesson


def test_each_secret_is_on_its_owners_sheet_and_nowhere_else():
    session = lesson(3, at="advice", names=ODD_NAMES)
    script, *sheets = paper(session.run).split('<section class="sheet')
    assert "Only if" in script and "Goodbye to Red" in script and "Use worker" not in script
    for at, seat in enumerate(session.game.seats):
        secret = escape(session.page(seat).secret)
        found = [n for n, part in enumerate((script, *sheets)) if secret in part]
        assert found == ([] if seat == "red" else [at + 1])
        assert "Use worker" in sheets[at]
    assert "&lt;b&gt;x" in script and "<b>x" not in "".join([script, *sheets])


def test_asides_are_printed_only_while_they_are_on():
    session = lesson()
    assert 'class="aside"' in paper(session.run)
    session.switch_asides()
    assert 'class="aside"' not in paper(session.run)


def test_printing_replaces_only_its_own_file(tmp_path):
    session, path = lesson(), tmp_path / "script.html"
    write_paper(session.run, None, path)
    assert str(path) in write_paper(session.run, None, path)
    path.write_text("mine")
    with pytest.raises(RehearsalError, match="already exists"):
        write_paper(session.run, None, path)
    with pytest.raises(RehearsalError, match="Could not write"):
        write_paper(session.run, None, path / "inside.html")
    assert path.read_text() == "mine"


@pytest.mark.parametrize("name", ["s.pdf", "S.PDF", "s.docx", "s.txt"])
def test_a_web_page_is_never_written_under_another_kinds_name(tmp_path, name):
    with pytest.raises(RehearsalError, match=r"(?i)Name it s\.html"):
        write_paper(lesson().run, None, tmp_path / name)
    assert not [*tmp_path.iterdir()]


def test_the_printed_set_has_page_numbers_a_player_aid_and_a_score_sheet():
    html = paper(lesson(3, names=("<b>x</b>", "Ben", "Cy")).run)
    aid, sheet = (part.partition("</section>")[0] for part in html.split('class="aid">')[1:])
    assert "counter(page)" in html
    assert "Tier III: see your rulebook." in aid and "2 → 1," in aid and "by report" in aid
    assert "<th>&lt;b&gt;x&lt;/b&gt;</th>" in sheet and "<th>First Chairs</th>" in sheet
