"""The command line. Each command is imported only when it is run."""

import sys
from collections.abc import Sequence
from importlib import import_module

from rehearsal import collector
from rehearsal.plain.console import checked_streams
from rehearsal.scene import clean
from rehearsal.signals import on_kill
from rehearsal.storage import notices

INTERRUPTED = 130
CLOSED_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    collector.hold_back()
    try:
        with on_kill(sys.exit), checked_streams():
            return _dispatch(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return CLOSED_PIPE
    except Exception as error:
        notices.add(_explain(error))
        return 1
    finally:
        for notice in notices.take():
            print(f"rehearsal: {clean(notice)}", file=sys.stderr)


def _dispatch(argv: Sequence[str]) -> int:
    if not argv:  # the menu comes up sooner without a parser
        from rehearsal.commands.menu import open_menu

        return open_menu()
    from rehearsal.arguments import parse

    args = parse(argv)
    if "phones" in args:
        from rehearsal.commands.showing import check_phone_flags

        check_phone_flags(args)
    return int(import_module(f"rehearsal.commands.{args.command or 'menu'}").run(args))


def _explain(error: Exception) -> str:
    from rehearsal_engine import RehearsalError

    if isinstance(error, RehearsalError):
        return str(error)
    return f"Something went wrong: {error!r}"
