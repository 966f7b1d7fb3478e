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
