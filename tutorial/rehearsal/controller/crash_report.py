"""After an unexpected error: keep the game, and write a report that replays it."""

from rehearsal.controller.session import Session
from rehearsal.storage.home import home
from rehearsal_engine import RehearsalError
from rehearsal_engine.core.crashes import write_report


def rescue(session: Session, error: BaseException) -> RehearsalError:
    """The error to show in place of `error`."""
    session.close()
    game, move = session.in_flight or (session.game, "")
    lines = [f"Sorry, something went wrong: {error!r}"]
    if session.autosave.path is not None:
        lines.append(session.autosave.farewell)
    try:
        report = write_report(game, error, home() / "reports", move)
        lines.append(f"This report plays the game up to the error: rehearsal replay {report}")
    except (RehearsalError, OSError) as second:
        lines.append(f"No report could be written. {second}")
    return RehearsalError("\n".join(filter(None, lines)))
