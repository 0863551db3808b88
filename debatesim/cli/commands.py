"""The command line. Each command is a few lines over the Python interface, in its task's file."""

import atexit
import gc
from collections.abc import Callable
from typing import Any

import typer

from debatesim.cli import preparing, reading, running, tuning
from debatesim.cli.groups import PREPARE, READ, RUN, TUNE, ByTask
from debatesim.cli.messages import messages

_COMMANDS: dict[str, list[Callable[..., None]]] = {
    RUN: [running.new, running.run, running.serve, running.preregister],
    READ: [
        reading.analyze,
        reading.explain,
        reading.report,
        reading.plot,
        reading.show,
        reading.export,
        reading.pack,
    ],
    PREPARE: [preparing.audit, preparing.fit_belief],
    TUNE: [tuning.finetune, tuning.steer, tuning.neutralize, tuning.merge],
}

app = typer.Typer(
    cls=ByTask,
    help="Debate experiments among language-model agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for task, commands in _COMMANDS.items():
    for command in commands:
        app.command(rich_help_panel=task)(command)
personas = typer.Typer(help="Make personas.", no_args_is_help=True)
personas.command()(preparing.generate)
app.add_typer(personas, name="personas", rich_help_panel=PREPARE)


def flags_of(command: Any) -> dict[str, str]:
    """Each option's flag, by the name that it shares with an argument of the Python interface."""
    flags: dict[str, str] = {}
    for inner in getattr(command, "commands", {}).values():
        flags |= flags_of(inner)
    for option in command.params:
        if option.param_type_name == "option":
            flags[option.name] = option.opts[0]
            flags |= {f"{option.name}=False": flag for flag in option.secondary_opts}
    return flags


def main() -> None:
    # A full collection walks every object of pandas, scipy and torch, and frees next to none. Those
    # during the imports and at the exit would take a quarter of a short command's time.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    atexit.register(gc.freeze)
    command = typer.main.get_command(app)
    with messages(flags_of(command)):
        command(prog_name="debatesim")
