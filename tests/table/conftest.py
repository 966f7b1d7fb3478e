import os

import pytest


@pytest.fixture
def program(tmp_path, monkeypatch):
    """Installs shell scripts on a PATH that has no voice of its own."""
    if os.name != "posix":
        pytest.skip("the stand-in programs are shell scripts")
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def install(name, script):
        (folder / name).write_text(f"#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n")
        (folder / name).chmod(0o755)

    return install


@pytest.fixture
def voice(program, tmp_path):
    """The file that the voice writes its words to."""
    said = tmp_path / "said"
    said.touch()
    program("espeak-ng", f"cat >> '{said}'")
    return said
