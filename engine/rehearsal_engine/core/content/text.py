"""Turns a file, however it was saved, into clean text."""

import codecs
import os
import re
import unicodedata
from pathlib import Path

from rehearsal_engine.core.content.archives import read_bytes
from rehearsal_engine.core.content.problems import Unreadable, quoted, refusal

_AS_UTF8 = "Save it again as UTF-8 (in a spreadsheet: CSV UTF-8)."
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a workbook or a zip file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"{\\rtf": "rich text",
    b"%PDF-": "a PDF",
}
_LINE_END = re.compile("\r\n?|[\x0b\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x08\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufffe\uffff]")
_GARBLED = re.compile("\ufffd|[\ud800-\udfff]|Ã[¡-¿‰€œ–„]|â€")
"""What is left of accents once a program has read them in the wrong encoding."""
_NOT_WESTERN = re.compile(
    r"(?<![0-9])ƒ(?! ?[0-9])|[†‡ˆ‰‹›˜Ÿ¤¦¨¬¯¸³¹]|[a-z][À-ÖØ-ÞŽŠŒ]|[^\x00-\x7f\xa0]{4}|Ã[^A-Z]"
)
"""Rare in Windows-1252 text, but common when another encoding is read as it. `ƒ9` is a price."""
_ACCENTS_SHOWN = 8
_CURLY = {"“": "”", "‘": "’", "„": "“"}


def read_text(path: Path, within: Path | None = None) -> str:
    """The text of a file, with `\\n` line ends. With `within`, it must lie in that folder."""
    if within is not None:
        require_inside(path, within)
    return decode(read_bytes(path), path)


def require_inside(path: Path, folder: Path) -> None:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise refusal(path, 0, "This leads outside the pack's folder.", "Copy the file in instead.")


def decode(data: bytes, file: Path | str) -> str:
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise refusal(file, 0, f"This is {kind}, not plain text.", _AS_UTF8)
    text = tidy(_decoded(data, file).removesuffix("\x1a"))
    if found := _CONTROL.search(text) or _GARBLED.search(text):
        fault = _unreadable(found[0])
        raise refusal(file, line_at(text, found.start()), fault.cause, fault.suggestion)
    return text


def require_visible(text: str) -> None:
    """Escapes in a quoted value can spell characters that `decode` would have refused."""
    if found := _CONTROL.search(text) or _GARBLED.search(text):
        raise _unreadable(found[0])


def _unreadable(found: str) -> Unreadable:
    if _CONTROL.match(found):
        cause = f"There is a hidden control character (U+{ord(found):04X}) here."
        return Unreadable(cause, "Type the text again.")
    cause = f"An accented letter was garbled into {quoted(found)} by another program."
    return Unreadable(cause, f"Type it again. {_AS_UTF8}")


def tidy(text: str) -> str:
    """One kind of line end, of space and of accent."""
    text = _LINE_END.sub("\n", text)
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text)))


def without_curly_quotes(text: str) -> str:
    """A value without the quotes around it, which a word processor has curled."""
    closing = _CURLY.get(text[:1])
    if closing is None:
        return text
    if text.find(closing, 1) < 0:
        cause = f"{quoted(text)} opens a curly quote that does not close."
        raise Unreadable(cause, 'Use straight quotes (") around a value.')
    return text[1:-1] if text.endswith(closing) and text[0] not in text[1:] else text


def guessed_accents(path: Path) -> str:
    """A note on how a file's accents were read, if its bytes leave that to a guess."""
    data = read_bytes(path)
    is_marked = data.startswith(tuple(mark for mark, _ in _MARKS)) or _unmarked_utf16(data)
    if is_marked or data.decode(errors="ignore").encode() == data:
        return ""
    words = [word for word in re.findall(r"[^\s,;|\"]+", decode(data, path)) if not word.isascii()]
    shown = ", ".join(map(quoted, list(dict.fromkeys(words))[:_ACCENTS_SHOWN]))
    return shown and (
        f"{path} is not UTF-8, so its accents were read as Western European (Windows-1252): "
        f"{shown}. Is that not what you typed? {_AS_UTF8}"
    )


def _decoded(data: bytes, file: Path | str) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    encoding = encoding or _unmarked_utf16(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None:
            return _western(data, file)
        cause = f"This file starts as {error.encoding.upper()} but does not go on that way."
        raise refusal(file, data.count(b"\n", 0, error.start) + 1, cause, _AS_UTF8) from error


def _unmarked_utf16(data: bytes) -> str | None:
    head = data[:200]
    for offset, encoding in enumerate(("utf-16-be", "utf-16-le")):
        if head[offset::2].count(0) > len(head) // 4:
            return encoding
    return None


def _western(data: bytes, file: Path | str) -> str:
    text = data.decode("cp1252", errors="replace")
    if found := _NOT_WESTERN.search(text) or _GARBLED.search(text):
        cause = "The accents here are neither UTF-8 nor Windows-1252, so they cannot be trusted."
        raise refusal(file, line_at(text, found.start()), cause, _AS_UTF8)
    return text


def line_at(text: str, index: int) -> int:
    return text.count("\n", 0, index) + 1
