"""The command line. Each command is imported only when it is run."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from rehearsal import collector
from rehearsal.arguments import parse
from rehearsal.scene import clean

INTERRUPTED = 130
CLOSED_PIPE = 141


def main(argv: Sequence[str] | None = None) -> int:
    collector.hold_back()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        code = _dispatch(parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes once more on exit, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE
    except Exception as error:
        print(f"rehearsal: {clean(_explain(error))}", file=sys.stderr)
        return 1
    return code


def _dispatch(args: Namespace) -> int:
    return int(import_module(f"rehearsal.commands.{args.command or 'menu'}").run(args))


def _explain(error: Exception) -> str:
    from rehearsal_engine import RehearsalError

    if isinstance(error, RehearsalError):
        return str(error)
    return f"Something went wrong: {error!r}"
