"""How the board and the move panel share the screen."""

from textual.widget import Widget

from rehearsal.tui.screens.canvas_screen import CanvasScreen

WIDE, VAST, TALL = 116, 150, 25


class PlayArea(Widget):
    """Holds the board and the move panel. They cover it, so it has nothing of its own to paint."""

    BLANK = True


def arrange(screen: CanvasScreen) -> None:
    """Lay the board and the move panel out to suit the terminal."""
    width, height = screen.app.size
    screen.set_class(width >= WIDE, "-wide")
    screen.set_class(WIDE <= width < VAST, "-split")
    screen.set_class(width >= VAST, "-vast")
    screen.set_class(width < WIDE and height >= TALL, "-tall")
