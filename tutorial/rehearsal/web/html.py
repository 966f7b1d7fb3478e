"""The two pages. Each is one file with nothing to fetch, and the same for every table."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_STATIC = Path(__file__).with_name("static")


class WebPage(NamedTuple):
    html: str
    policy: str
    """Lets only the page's own script and style run, and talk only to this server."""


@cache
def web_page(name: str) -> WebPage:
    style = _joined("table.css", f"{name}.css")
    parts = ("moves.js", "phone.js") if name == "phone" else ("tv.js",)
    script = _joined("draw.js", "connect.js", *parts)
    html = _joined("page.html").replace("/*style*/", style).replace("/*script*/", script)
    policy = (
        f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    )
    return WebPage(html, policy)


def _joined(*names: str) -> str:
    return "\n".join((_STATIC / name).read_text("utf-8") for name in names)


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
