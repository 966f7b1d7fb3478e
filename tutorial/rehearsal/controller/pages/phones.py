"""The links and QR codes that bring phones and a TV to a session."""

from functools import partial

from rehearsal.controller.navigator import Navigator, PhoneServer
from rehearsal.controller.page import GAP, Block, Button, Columns, Page, Prose, QrCode
from rehearsal.controller.reply import Reply
from rehearsal.scene import Span, line
from rehearsal.table.seating import find_seat
from rehearsal_engine import ONLOOKER, RehearsalError

ALONE = "you"
"""The holder of the one link, where there is no table of people with a seat each."""
PHONES_OFF = (
    "Phones are off, and nothing is listening. To use them, quit and run: "
    "rehearsal conduct --resume --phones"
)
_OFF_ALONE = PHONES_OFF.replace("conduct --resume", "resume")


def _server(nav: Navigator) -> PhoneServer:
    if nav.phones is None:
        raise RehearsalError(PHONES_OFF if nav.session.id else _OFF_ALONE)
    return nav.phones


def phones(nav: Navigator, text: str = "") -> Reply | None:
    server = _server(nav)
    names = server.names
    if text or nav.front_end != "lines" or not server.address:
        nav.open(CodesPage(nav, find_seat(text, names) if text else "").page)
        return None
    told = [f"Listening on {server.address} (that page is for a TV). {server.notice}".strip()]
    for seat, name in names.items():
        told.append(f"{name}: {server.link(seat)}{' (joined)' * server.joined(seat)}")
    told.append("Each link is for its owner alone. For a QR code, type phones and a name.")
    return Reply("info", "\n".join(told))


def replace_link(nav: Navigator, text: str) -> Reply | None:
    server = _server(nav)
    if not server.address:
        return phones(nav)
    server.replace(find_seat(text, server.names))
    phones(nav, text)
    return Reply("info", f"The old link no longer works. {server.notice}".strip())


class CodesPage:
    """One code at a time, so that nobody scans a neighbour's by mistake."""

    def __init__(self, nav: Navigator, seat: str) -> None:
        self._server = _server(nav)
        names = self._server.names
        self._names = names if ALONE in names else {**names, ONLOOKER: "TV"}
        self._audience = seat or next(iter(self._names))
        self._narrator = nav.session.narrator if nav.sessions else None
        if self._narrator is not None:
            self._narrator.hold()

    def _step(self, by: int) -> None:
        audiences = list(self._names)
        self._audience = audiences[(audiences.index(self._audience) + by) % len(audiences)]

    def _replace(self) -> Reply:
        self._server.replace(self._audience)
        return Reply("info", "This is a new link. The old one no longer works.")

    def page(self, nav: Navigator) -> Page:
        server, audience = self._server, self._audience
        release = self._narrator.release if self._narrator else None
        page = partial(Page, "Phones", style="centred", on_close=release)
        if not server.address:
            buttons = [
                Button("enter", "go on without phones", nav.back),
                Button("o", "try another port", server.try_another_port),
            ]
            how = "Try another --port or --host."
            return page([Prose(server.notice, "orange")], buttons=buttons, one_line=how)
        onward = "" if audience == ALONE else "next code"
        buttons = [
            Button("space down right tab", onward, partial(self._step, 1)),
            Button("up left", "", partial(self._step, -1)),
            Button("enter", "carry on here" if audience == ALONE else "to the table", nav.back),
        ]
        link, title, text = server.address, "For a TV", "The board and the story, with no secrets."
        if audience != ONLOOKER:
            link, title = server.link(audience), f"{self._names[audience]}, scan this"
            text = "It opens your seat, so it is for you alone."
            if audience == ALONE:
                title, text = "Scan this", "It opens what you are doing here, on a phone or tablet."
            buttons.insert(1, Button("r", "replace this link", self._replace))
        words: list[Block] = [
            Prose(Span(title, "gold strong", f"{title}: {link}")),
            Prose(Span(f"{text} Use the same Wi-Fi as this laptop.")),
            GAP,
            *(self._row(each) for each in self._names),
            GAP,
            Prose(Span(f"Listening on {server.address}", "teal", "")),
            Prose(Span(server.notice, "orange")),
        ]
        blocks: list[Block] = [Columns([QrCode(link)], words), Prose(Span(link, "soft", ""))]
        return page(blocks, buttons=buttons, one_line="")

    def _row(self, audience: str) -> Prose:
        shown = audience == self._audience
        name = Span(self._names[audience], "strong" if shown else "", "")
        joined = Span("  ✓ joined" * self._server.joined(audience), "good", "")
        return Prose(line(name, joined), lead=Span("▸ " if shown else "  ", "gold", ""))
