import re

from rehearsal.scene import shown
from tests.table.tables import lesson


def test_the_key_under_workers_names_no_worker_that_could_be_a_secret():
    key = lesson(at="red-plan-1").frame().scene.panel_at("workers").more[0]
    assert "face down" in shown(key.line)
    assert not re.search(r"\d|Blue|Red|Green|Yellow", shown(key.line))
