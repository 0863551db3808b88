"""The list of commands in the help, under a heading for each task."""

from typing import Any

from typer.core import TyperGroup

RUN, READ, PREPARE = "Run a study", "Read its results", "Prepare personas and models"
TUNE = "Change a model's lean"


class ByTask(TyperGroup):
    """A command names its task as `rich_help_panel`, which typer's plain help ignores."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        tasks: dict[str, list[tuple[str, str]]] = {RUN: [], READ: [], PREPARE: [], TUNE: []}
        width = max(map(len, self.commands))
        for name, command in self.commands.items():
            task = getattr(command, "rich_help_panel", None) or PREPARE
            tasks[task].append((name.ljust(width), command.get_short_help_str(formatter.width)))
        for task, rows in tasks.items():
            with formatter.section(task):
                formatter.write_dl(rows)
