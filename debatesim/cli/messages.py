"""The log and expected failures on a terminal, with settings named as their flags."""

import logging
import os
import re
import sys
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.terminal import printable

log = logging.getLogger("debatesim")

_CTRL_C = 130  # the exit status that typer turns it into


_RENAMED = {"fork": "--from", "colors": "--color", "conditions": "--condition", "topics": "--topic"}
_FLAGGED = re.compile(
    r"`(against|answers|at|by|cache_gb|check|cluster|compare|count|dpo|dry_run|effect|include|judge|"
    r"learning_rate|method|model|out|personas|questions|rank|respondents|token_budget|toward|"
    r"workers|corpus|panel|humans|kind|question_file|writer)(=False)?`"
)


def with_flags(message: str) -> str:
    """The library puts an argument's name in backticks. Here a user types its flag."""
    message = re.sub(r"`(register_\w+)`", r"\1 in a --plugin file", message)
    for argument, flag in _RENAMED.items():
        message = message.replace(f"`{argument}`", flag)
    return _FLAGGED.sub(lambda m: ("--no-" if m[2] else "--") + m[1].replace("_", "-"), message)


class _Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        level = f"{record.levelname.title()}: " if record.levelno >= logging.WARNING else ""
        return printable(level + with_flags(record.getMessage()))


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
    except (zipfile.BadZipFile, zlib.error) as error:
        log.error("The zip file is damaged (%s). Restore it from a copy.", error)
        sys.exit(2)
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
