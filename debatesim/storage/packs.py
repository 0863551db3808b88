"""Where a pack, or a run that repeats one, keeps its adapters and directions."""

import shutil
import zipfile
from collections.abc import Iterator
from pathlib import Path

from debatesim.design.experiment import Design
from debatesim.design.models import Intervention


def places(design: Design) -> Iterator[tuple[Intervention, str]]:
    """Each intervention, and its folder in a pack. Its own name may be any path."""
    every = [own for model in design.models for own in model.interventions]
    names = list(dict.fromkeys(own.name for own in every))
    return ((own, f"models/{names.index(own.name) + 1}") for own in every)


def folders(run: Path, design: Design, scratch: Path | None = None) -> dict[str, Path]:
    """Those that a run holds, by their stored names. A zip file's are first put in `scratch`."""
    named = {own.name: place for own, place in places(design)}
    if scratch and run.is_file():
        with zipfile.ZipFile(run) as pack:
            for place in named.values():
                for file in filter(zipfile.Path.is_file, zipfile.Path(pack, f"{place}/").iterdir()):
                    (scratch / place).mkdir(parents=True, exist_ok=True)
                    with (
                        file.open("rb") as source,
                        (scratch / place / file.name).open("wb") as copy,
                    ):
                        shutil.copyfileobj(source, copy)
        run = scratch
    return {
        name: (run / place).resolve() for name, place in named.items() if (run / place).is_dir()
    }
