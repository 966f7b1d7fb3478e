"""Sentences about damaged files and failed writes, held until a front end shows them."""

_waiting: list[str] = []


def add(sentence: str) -> None:
    if sentence not in _waiting:
        _waiting.append(sentence)


def take() -> list[str]:
    """The sentences not yet shown. Each is given once."""
    return [_waiting.pop(0) for _ in range(len(_waiting))]
