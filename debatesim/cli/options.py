"""What several commands share."""

import runpy
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from debatesim.support.errors import InputError
from debatesim.support.terminal import printable

RunFolder = Annotated[Path, Argument(metavar="RUN", help="A run folder, or its zip file.")]
RunFolders = Annotated[
    list[Path], Argument(metavar="RUN...", help="Run folders, or zip files of them.")
]
Humans = Annotated[Path | None, Option(help="A YAML file that describes your survey of people.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
ModelName = Annotated[
    str | None, Option(help="A hub id, or the folder of a model, adapter or direction.")
]
Dtype = Annotated[
    str | None, Option(help="float32, bfloat16, float16 or int8. [default: by device]")
]
Server = Annotated[
    str | None, Option(help="An OpenAI-compatible server's address. --model is its name there.")
]
Language = Annotated[str | None, Option(help="Such as de or de-AT, or a file. [default: en]")]
By = Annotated[str | None, Option(help="A column of the panel to split by, or group.")]
Plugins = Annotated[
    list[Path] | None, Option(help="A Python file that registers orders, backends or methods.")
]
Personas = Annotated[Path | None, Option(help="Your own personas.")]
Pilot = Annotated[Path | None, Option(help="A run that shows how much results vary.")]
Seed = Annotated[int, Option(help="Seeds every random draw.")]


def model_of(name: str | None, dtype: str | None, server: str | None) -> dict[str, str] | None:
    given = {"name": name, "dtype": dtype, "server": server}
    return {key: value for key, value in given.items() if value} or None


def load_plugins(plugins: list[Path] | None) -> None:
    for file in plugins or ():
        if not file.is_file():
            raise InputError(f"The plugin {file} does not exist. Check the path.")
        runpy.run_path(str(file))


def say(text: str) -> None:
    print(printable(text))
