"""Each seat's token, and where the table last listened, kept so that phones outlive a restart."""

import secrets
from collections.abc import Iterable
from typing import Annotated

import msgspec

from rehearsal.storage.home import home
from rehearsal.storage.store import Store

Token = Annotated[str, msgspec.Meta(pattern=r"\A[A-Za-z0-9_-]{22}\Z")]
TOKEN_BYTES = 16


class Kept(msgspec.Struct):
    tokens: dict[str, Token] = {}
    host: str = ""
    """Set only if the conductor chose it."""
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0


class Links:
    def __init__(self, table: str, seats: Iterable[str]) -> None:
        self.file_under(table)
        self.kept = self._store.read(Kept())
        self.kept.tokens = {seat: self.kept.tokens.get(seat) or _fresh() for seat in seats}
        self.problem = ""

    def file_under(self, table: str) -> None:
        """From now on, write these links as those of `table`."""
        self.path = home() / "tables" / f"{table}.json"
        self._store = Store(self.path, Kept, "the phones' links")

    def seat_of(self, token: str) -> str | None:
        """Takes as long for a near miss as for any other."""
        given = token.encode(errors="replace")
        tokens = self.kept.tokens.items()
        found = [seat for seat, own in tokens if secrets.compare_digest(own.encode(), given)]
        return found[0] if found else None

    def replace(self, seat: str) -> None:
        self.kept.tokens[seat] = _fresh()
        self.write()

    def write(self) -> None:
        """Only this user may read the folder or the file."""
        written = self._store.write(self.kept, private=True)
        self.problem = "" if written else "These links will not outlast a restart."


def _fresh() -> str:
    return secrets.token_urlsafe(TOKEN_BYTES)
