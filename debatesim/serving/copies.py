"""After a withdrawal: the files in a run's folder that were made from its events."""

import logging
from pathlib import Path
from typing import get_args

from debatesim.reporting.kinds import FigureKind
from debatesim.storage.ledger import LEDGER
from debatesim.storage.store import FILES

log = logging.getLogger(__name__)

# What `report`, `plot` and an audit of replies save there unless told otherwise.
_FIGURES = (*get_args(FigureKind), "comparison", "said")
_REMADE = ("report.html", "said.csv", *(f"{name}.png" for name in _FIGURES))


def remove_copies(folder: Path) -> None:
    """Those can be made again. Other files are the researcher's."""
    for name in _REMADE:
        (folder / name).unlink(missing_ok=True)
    ours = {*FILES, LEDGER}
    others = [f.name for f in folder.iterdir() if f.name not in ours and f.name[0] != "."]
    log.warning(
        "A participant has withdrawn, and their words and answers are gone from the run. Make any "
        "earlier export, pack or copy of it again.%s",
        f" Its folder also holds: {', '.join(sorted(others))}." if others else "",
    )
