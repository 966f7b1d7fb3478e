"""Reading aloud with whatever voice the computer has. A new page, or a key, interrupts it."""

import os
import re
import shutil
import subprocess
import sysconfig
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Lock, Thread

from rehearsal.scene import clean
from rehearsal.storage.home import home

Command = Sequence[str]
SOUND = "speech.wav"
LONGEST_CAUSE = 160
_PLAYERS = (("afplay",), ("pw-play",), ("paplay",), ("aplay", "-q"))
_SYSTEM_VOICES: tuple[Command, ...] = (
    ("say",),
    ("espeak-ng", "-v", "en-gb", "-s", "160", "--stdin"),
)


def voices_dir() -> Path:
    return home() / "voices"


def find_voice() -> list[Command]:
    """The commands that speak, to run in turn. The first reads the text from standard input."""
    models = voices_dir().glob("*.onnx")
    model = min((each for each in models if Path(f"{each}.json").is_file()), default=None)
    player = next((each for each in _PLAYERS if shutil.which(each[0])), None)
    if model and player and (piper := _find_piper()):
        return [(piper, "--model", str(model), "--output_file", SOUND), (*player, SOUND)]
    return [each for each in _SYSTEM_VOICES if shutil.which(each[0])][:1]


def _find_piper() -> str | None:
    """It may be beside this app, or where pipx puts it, and so not on the PATH."""
    for folder in (*os.get_exec_path(), sysconfig.get_path("scripts"), "~/.local/bin"):
        if found := shutil.which("piper", path=os.path.expanduser(folder)):
            with suppress(OSError), open(found, "rb") as program:
                if b"import gi" not in program.read(8192):  # Debian's piper sets up mice
                    return found
    return None


def how_to_get_a_voice() -> str:
    how = "sudo apt install espeak-ng" if shutil.which("apt") else "and put it on the PATH"
    return (
        f"No voice is installed. Install espeak-ng ({how}) or, for a finer "
        f"voice, install piper-tts and put a voice's .onnx and .onnx.json files in {voices_dir()}"
    )


class Utterance(Thread):
    def __init__(
        self, commands: Sequence[Command], text: str, failed: Callable[[str], object]
    ) -> None:
        super().__init__(daemon=True)
        self._commands, self._failed = commands, failed
        # Voices take what stands in brackets as orders, and a name may hold anything.
        self._text = re.sub(r"[\[\]<>]", " ", text).encode()
        self._guard = Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._hushed = False

    def run(self) -> None:
        try:
            with TemporaryDirectory(prefix="rehearsal-") as folder:
                causes = (self._speak(command, folder) for command in self._commands)
                cause = next(filter(None, causes), "")
        except OSError as error:
            cause = str(error)
        if cause and not self._hushed:
            self._failed(cause)

    def _speak(self, command: Command, folder: str) -> str:
        """Returns what went wrong, if anything did."""
        with TemporaryFile() as errors:
            with self._guard:
                if self._hushed:
                    return ""
                self._process = process = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=errors,
                    cwd=folder,
                    env={**os.environ, "ORT_DISABLE_TELEMETRY": "1"},
                )
            process.communicate(self._text)
            errors.seek(0)
            last = errors.read().decode(errors="replace").strip().rpartition("\n")[2]
        # With no sound device, espeak-ng reports an error and still exits with 0.
        if process.returncode == 0 and not last.startswith("error:"):
            return ""
        cause = clean(last).removeprefix("error:").strip()[:LONGEST_CAUSE]
        return f"{Path(command[0]).stem} failed ({cause or f'exit status {process.returncode}'})"

    def hush(self) -> None:
        with self._guard:
            self._hushed = True
            if self._process is not None:
                self._process.kill()


class Narrator:
    def __init__(self) -> None:
        self._voice: list[Command] = []
        self.utterance: Utterance | None = None
        self._held = False
        self._unsaid = ""
        self.problem = ""
        """Why speech switched itself off."""
        self._watcher: Callable[[], object] | None = None

    def watch(self, watcher: Callable[[], object] | None) -> None:
        """Call `watcher` if there is a problem, now or later. It may be from the voice's thread."""
        self._watcher = watcher
        if watcher and self.problem:
            watcher()

    def _failed(self, cause: str) -> None:
        self._voice = []
        self.problem = f"Speech is off: {cause}. Check the computer's sound and the voice's files."
        self.watch(self._watcher)

    @property
    def on(self) -> bool:
        return bool(self._voice)

    def switch(self) -> str:
        """Turn speech on or off, and say how things stand."""
        self.hush()
        self.problem = ""
        if self.on:
            self._voice = []
            return "Speech is off."
        self._voice = find_voice()
        if not self.on:
            return how_to_get_a_voice()
        return f"Speech is on, with {Path(self._voice[0][0]).stem}."

    def say(self, text: str) -> None:
        self.hush()
        if self._held:
            self._unsaid = text
        else:
            self.utterance = Utterance(self._voice, text, self._failed)
            self.utterance.start()

    def hold(self) -> None:
        """Say nothing until `release`, which reads out the latest page that was missed."""
        self._held = True

    def release(self) -> None:
        text, self._unsaid, self._held = self._unsaid, "", False
        if text and self.on:
            self.say(text)

    def hush(self) -> None:
        if self.utterance is not None:
            self.utterance.hush()
