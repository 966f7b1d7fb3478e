"""The addresses: `/` for the TV, and `/s/TOKEN` for a seat. Each has its `/events`."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from rehearsal.web import limits
from rehearsal.web.actions import Action, Actions
from rehearsal.web.links import Links
from rehearsal.web.streams import Broadcast
from rehearsal_engine import ONLOOKER

_UNKNOWN = "This link does not lead to a seat. Ask the conductor for your code, and scan it again."
_FLOOD = "Too many requests at once. Wait a moment, then try again."
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'(?m)^import \{[^}]*\} from "\./(\w+\.js)";\n')


class Routes:
    def __init__(
        self, links: Links, broadcast: Broadcast, failed: Callable[[Exception], None]
    ) -> None:
        self._links, self._broadcast, self._failed = links, broadcast, failed
        self._actions = Actions(broadcast, failed)
        self._allowance = limits.Allowance()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._guard], client_max_size=limits.LARGEST_BODY)
        app.on_response_prepare.append(_keep_private)
        for base in ("", "/s/{token}"):
            app.router.add_get(base or "/", self._page)
            app.router.add_get(f"{base}/events", self._events, allow_head=False)
        app.router.add_post("/s/{token}/act", self._act)
        return app

    def _audience(self, request: web.Request) -> str:
        token = request.match_info.get("token")
        audience = ONLOOKER if token is None else self._links.seat_of(token)
        if audience is None:
            raise web.HTTPNotFound(text=_UNKNOWN)
        return audience

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A seat has an allowance of its own, which nobody without its token can use up."""
        seat = self._links.seat_of(request.match_info.get("token", ""))
        if not self._allowance.spend(seat or request.remote or ""):
            raise web.HTTPTooManyRequests(text=_FLOOD, headers={"Retry-After": "2"})
        try:
            return await handler(request)
        except (web.HTTPException, ConnectionError):
            raise
        except Exception as error:
            self._failed(error)
            raise web.HTTPInternalServerError(text="Something went wrong on the laptop.") from error

    async def _page(self, request: web.Request) -> web.Response:
        page = web_page("tv" if self._audience(request) == ONLOOKER else "phone")
        headers = {"Content-Security-Policy": page.policy}
        return web.Response(text=page.html, content_type="text/html", headers=headers)

    async def _events(self, request: web.Request) -> web.StreamResponse:
        audience = self._audience(request)
        if audience == ONLOOKER and self._broadcast.count(ONLOOKER) >= limits.ONLOOKERS:
            raise web.HTTPServiceUnavailable(text="Too many people are watching this table.")
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        with self._broadcast.subscribed(audience) as messages, suppress(ConnectionError):
            await response.prepare(request)
            async for message in messages:
                await response.write(message)
        return response

    async def _act(self, request: web.Request) -> web.Response:
        self._audience(request)
        action = await _read_action(request)
        # The link may have been replaced while the body was on its way.
        reply = await self._actions.answer(self._audience(request), action)
        played = reply.kind == "done" and (action.do == "move" or not reply.text)
        told = {} if played else {"text": reply.text, "move": reply.move}
        return web.json_response({"kind": reply.kind, **told})


async def _read_action(request: web.Request) -> Action:
    try:
        return msgspec.json.decode(await request.read(), type=Action)
    except web.HTTPRequestEntityTooLarge:
        text = f"That request is too large. The most is {limits.LARGEST_BODY} bytes."
        raise web.HTTPRequestEntityTooLarge(limits.LARGEST_BODY, 0, text=text) from None
    except (msgspec.MsgspecError, ValueError, RecursionError, web.RequestPayloadError) as error:
        raise web.HTTPBadRequest(text="That is not a request from a seat's page.") from error


async def _keep_private(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


class WebPage(NamedTuple):
    html: str
    policy: str
    """Lets only the page's own script and style run, and talk only to this server."""


@cache
def web_page(name: str) -> WebPage:
    style = _joined("scene.css", f"{name}.css")
    modules = _joined(*dict.fromkeys(_modules(f"{name}.js")))
    script = '"use strict";\n' + re.sub(r"(?m)^export ", "", _IMPORT.sub("", modules))
    html = _joined("page.html").replace("<!--pictures-->", _joined("pictures.svg"))
    html = html.replace("/*style*/", style).replace("/*script*/", script)
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    )
    return WebPage(html, policy)


def _modules(name: str) -> Iterator[str]:
    """A script after all that it imports. They are joined into one, so they share their names."""
    for imported in _IMPORT.findall(_joined(name)):
        yield from _modules(imported)
    yield name


def _joined(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text("utf-8") for name in names)


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
