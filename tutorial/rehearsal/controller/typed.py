"""Reads a typed line as a number, a name, or something to do on a page."""

from rehearsal.controller.navigator import Navigator
from rehearsal.controller.page import Page
from rehearsal.controller.reply import Reply
from rehearsal_engine import UnknownMove
from rehearsal_engine.core.companion.answers import named
from rehearsal_engine.core.words import words


def number_in(text: str, count: int) -> int | None:
    """The index that `text` picks from a list numbered 1 to `count`."""
    digits = text.strip().removesuffix(".")
    if digits.isascii() and digits.isdigit() and len(digits) < 6 and 1 <= int(digits) <= count:
        return int(digits) - 1
    return None


def on_or_off(text: str, now: bool) -> bool:
    """The state that `text` asks for. No text switches it over."""
    if (said := text.strip().lower()) not in ("", "on", "off"):
        raise UnknownMove("Add on or off, or nothing to switch it over.")
    return said == "on" if said else not now


def is_named(text: str, *names: str) -> bool:
    """Each word of `text` begins a word of `names`."""
    asked, known = words(text), words(" ".join(names))
    return bool(asked) and all(any(word.startswith(part) for word in known) for part in asked)


def type_on_page(nav: Navigator, page: Page, text: str) -> Reply | None:
    said, (word, _, rest) = text.lower(), text.lower().partition(" ")
    if said in ("quit", "exit"):
        nav.quit()
        return None
    if button := next((each for each in page.buttons if said in each.words), None):
        return button.action()
    if not text and not page.read and (button := page.button_for("enter")):
        return button.action()
    if page.style == "secret" or said == "back":
        nav.back()
        return None
    if "=" in text and page.fields:
        return _set_field(page, *text.split("=", 1))
    if (index := number_in(rest, len(page.items))) is not None:
        for button in page.items[index].buttons:
            if word in button.words:
                return button.action()
    if page.read is not None and not (page.columns and text.isdecimal()):
        return page.read(text)
    labels = [item.label.lower() for item in page.items]
    begun = (at for at, label in enumerate(labels) if said and label.startswith(said))
    index = number_in(text, len(labels)) if text[:1].isdecimal() else next(begun, None)
    if index is not None:
        return page.items[index].action()
    ways = f"Choose a number from 1 to {len(page.items)}" if page.items else "Type help"
    return Reply("unknown", f"{ways}, or quit.")


def _set_field(page: Page, name: str, value: str) -> Reply | None:
    labels = [f"{each.column} {each.label}".strip() for each in page.fields]
    field = page.fields[named(name.strip(), labels)]
    value = value.strip()
    if field.kind == "choice":
        value = field.choices[named(value, field.choices)]
    return field.take(value)
