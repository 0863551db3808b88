"""The ranks that messages could have, given their errors and their missing scores."""

import numpy as np
import pandas as pd

from debatesim.analysis.messages.effects import Effects
from debatesim.analysis.sampling import Floats

_DRAWS = 4000
_TIE = 1e-7  # in points


def possible_ranks(effects: Effects, message_error: float) -> pd.DataFrame:
    """A row for each message. Messages share their readers, so their errors are drawn together."""
    count, random = len(effects.names), np.random.default_rng(0)
    errors = [effects.errors(values) for values in (*effects.least, *effects.most)]
    parts = np.array([parts for parts, _ in errors])
    freedom = pd.Series([freedom for _, freedom in errors]).min()
    if np.isnan(freedom):
        return pd.DataFrame({"best_rank": [1] * count, "worst_rank": count, "first_share": np.nan})
    draws = random.standard_normal((_DRAWS, parts.shape[1])) @ parts.T
    draws /= np.sqrt(random.chisquare(freedom, (_DRAWS, 1)) / freedom)  # as in a t interval
    draws += pd.DataFrame(np.vstack([effects.least, effects.most])).mean(axis=1).to_numpy()
    # Ties fall at random, so that neither message seems to win.
    shared = random.normal(0, message_error + _TIE, (_DRAWS, count))
    least = draws[:, :count].round(9) + shared
    most = np.maximum(draws[:, count:].round(9) + shared, least)
    together = _ranks(np.hstack([most, least]))
    # At best, only those whose least effect exceeds its most are ahead. At worst it is the reverse.
    best = together[:, :count] - _ranks(most) + 1
    worst = together[:, count:] - _ranks(least)
    return pd.DataFrame(
        {
            "best_rank": np.quantile(best, 0.025, axis=0, method="nearest"),
            "worst_rank": np.quantile(worst, 0.975, axis=0, method="nearest"),
            "first_share": (worst == 1).mean(axis=0),
        }
    )


def _ranks(draws: Floats) -> "np.ndarray[tuple[int, int], np.dtype[np.intp]]":
    """From 1 for the largest in each row. Of two equals, the earlier comes first."""
    return np.argsort(-draws, axis=1, kind="stable").argsort(axis=1) + 1
