"""Paths as people type them."""

import pytest

from rehearsal.arguments import parse
from rehearsal.controller.sessions.starting import check_unused
from rehearsal_engine import SaveError


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    assert parse(["solo", "--save=~/game.json"]).save == tmp_path / "game.json"
    assert parse(["pack", "new", "~/box"]).directory == tmp_path / "box"


def test_a_suggested_command_quotes_a_name_with_spaces(tmp_path):
    (tmp_path / "my game.json").touch()
    with pytest.raises(SaveError, match=r"rehearsal resume ['\"].*my game.json['\"]"):
        check_unused(tmp_path / "my game.json")
