"""Takes the date, the home folder, ports and tokens out of what the app shows."""

import re
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import segno

SAVES = Path(__file__).parents[1] / "fixtures" / "saves" / "format-1"
_MOMENT = (2000, 1, 1, 12, 0, 0, 5, 1, 0)


@contextmanager
def steady_home():
    """Works in an empty home whose path is always as long, so that it wraps the same way.

    It has a finished game of each kind, `luthier.json` and `bruges.json`. Gives a function that
    masks what still differs from run to run.
    """
    if not Path("/tmp").is_dir():
        pytest.skip("the snapshots need a short home folder, and POSIX paths")
    strftime, make_qr = time.strftime, segno.make_qr
    with TemporaryDirectory(dir="/tmp") as home, pytest.MonkeyPatch.context() as patch:

        def mask(text):
            for path in (str(Path(home).resolve()), home):
                text = text.replace(path, "HOME".center(len(home), "_"))
            text = re.sub(r"(?<=127\.0\.0\.1:)\d{5}", "#####", text)
            text = re.sub(r"(?<=/s/)[\w-]{22}", "TOKEN".center(22, "_"), text)
            return re.sub(r"(?<=120000-)[0-9a-f]{1,6}", lambda found: "#" * len(found[0]), text)

        for game in ("luthier", "bruges"):
            shutil.copy(SAVES / f"{game}-finished.json", Path(home, f"{game}.json"))
        patch.setenv("REHEARSAL_HOME", home)
        patch.delenv("TERM", raising=False)
        patch.chdir(home)
        patch.setattr(time, "strftime", lambda form, _=None: strftime(form, _MOMENT))
        patch.setattr(segno, "make_qr", lambda link, **how: make_qr(mask(link), **how))
        yield mask
