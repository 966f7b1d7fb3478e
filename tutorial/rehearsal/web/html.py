"""The two pages. Each is one file with nothing to fetch, and the same for every table."""

import re
from base64 import b64encode
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

_STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'(?m)^import \{[^}]*\} from "\./(\w+\.js)";\n')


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
