"""Memory over many games, played through the controller that every front end drives."""

import os
import random
import subprocess
import tempfile

from rehearsal.controller.sessions.free_play import FreePlay
from rehearsal_engine import new_game


def megabytes(name: str, marks: tuple[int, ...]) -> list[float]:
    """Resident memory after so many solo games, with the board's scene built at every move."""
    sizes = []
    with tempfile.TemporaryDirectory() as home:
        os.environ["REHEARSAL_HOME"] = home
        for seed in range(1, max(marks) + 1):
            session, choose = FreePlay(new_game(name, 1, seed), None), random.Random(seed).choice
            while not session.finished and (frame := session.frame()).scene.panels:
                session.submit(choose(frame.moves)["move"])
            session.close()
            if seed in marks:
                kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
                sizes.append(int(kilobytes) / 1000)
    return sizes
