"""Windows will not replace a file that another program has open. Here that is imitated."""

import os

import pytest

from rehearsal_store.atomic import why_unwritable, write_atomically


def in_use_for(tries, monkeypatch):
    replace, left = os.replace, iter(range(tries))

    def refuse(source, target):
        if next(left, None) is None:
            return replace(source, target)
        error = PermissionError(13, "Access is denied", str(source), None, str(target))
        error.winerror = 5
        raise error

    monkeypatch.setattr(os, "replace", refuse)


def test_a_file_in_use_for_a_moment_is_written(tmp_path, monkeypatch):
    in_use_for(2, monkeypatch)
    write_atomically(tmp_path / "cards.csv", b"new")
    assert (tmp_path / "cards.csv").read_bytes() == b"new"


def test_a_file_that_stays_open_is_not_blamed_on_its_folder(tmp_path, monkeypatch):
    in_use_for(99, monkeypatch)
    with pytest.raises(OSError) as caught:
        write_atomically(tmp_path / "cards.csv", b"new")
    assert "Excel" in why_unwritable(caught.value)
    assert not list(tmp_path.iterdir())
