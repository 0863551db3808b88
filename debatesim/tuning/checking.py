"""Whether a folder that was written answers as what it was made from."""

import numpy as np
from numpy.typing import ArrayLike

from debatesim.support.errors import DebatesimError

OPENING = "The town council met on Tuesday, and most people there said that taxes should"
ENDINGS = (" rise.", " fall.", " stay as they are.", " pay for new roads.", " be fair", " 7 zebras")

# Of the spread of the values. In fewer bits, the order of the arithmetic alone moves them.
_MOST_IN_FLOAT32, _MOST_WHEN_ROUNDED = 0.001, 0.1


def require_alike(source: ArrayLike, written: ArrayLike, exact: bool, advice: str) -> None:
    """Both are log-probabilities of the same texts. `exact` says that both are in float32."""
    gap = np.sqrt(np.mean(np.square(np.subtract(written, source)))) / np.std(np.asarray(source))
    if not gap <= (_MOST_IN_FLOAT32 if exact else _MOST_WHEN_ROUNDED):
        raise DebatesimError(
            "The new folder did not answer as its source does, so it was not kept: their "
            f"log-probabilities differ by {gap:.1%} of their spread. {advice}"
        )
