"""What reaches a terminal: messages, with users' and models' text kept from acting on it."""

import logging
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from debatesim.errors import DebatesimError, InputError

log = logging.getLogger("debatesim")

# Escape sequences and direction overrides could rewrite what is shown.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_CTRL_C = 130  # the exit status that typer turns it into


def printable(text: str) -> str:
    return _CONTROL.sub(lambda match: ascii(match.group())[1:-1], text)


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = f"{record.levelname.title()}: " if record.levelno >= logging.WARNING else ""
        return printable(level + record.getMessage())


@contextmanager
def messages() -> Iterator[None]:
    """Around a program: show the log, and exit on an expected failure without a traceback."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter())
    handlers, propagate, level = log.handlers, log.propagate, log.level
    log.handlers, log.propagate = [handler], False
    log.setLevel(logging.INFO)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        yield
    except DebatesimError as error:
        log.error("%s", error)
        sys.exit(2 if isinstance(error, InputError) else 1)
    except OSError as error:
        name = f"{error.filename}: " if error.filename else ""
        log.error("%s%s. Mend that and repeat the command.", name, error.strerror or error)
        sys.exit(1)
    except (KeyboardInterrupt, SystemExit) as stop:
        if isinstance(stop, SystemExit) and stop.code != _CTRL_C:
            raise
        log.error("Interrupted. Finished work is saved: repeat the command to resume.")
        sys.exit(1)
    finally:
        log.handlers, log.propagate = handlers, propagate
        log.setLevel(level)
