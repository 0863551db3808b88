"""The paper's claims, from what `debatesim.analyze` finds in each cell."""

from collections.abc import Mapping

import pandas as pd
from cells import CELLS, TITLES, TOPICS
from pages import judged_claims

from debatesim import Findings
from debatesim.reporting.wording import size_of


def verdicts(cells: Mapping[str, Findings]) -> pd.DataFrame:
    """Figures are turned so that a positive one is what the paper claims."""
    rows = []
    for name, found in cells.items():
        for claim, who, size, verdict in judged_claims(found):
            place = {"claim": claim, "arm": CELLS[name].arm, "agents": who}
            rows.append(place | {"beyond small talk": size, "verdict": verdict})
    return pd.DataFrame(rows).sort_values("claim", kind="stable")


def changes(cells: Mapping[str, Findings]) -> pd.DataFrame:
    """Every group beside its control, also those that start too near the default agent to test."""
    rows = []
    for name, found in cells.items():
        for row in found["changes"].to_dict("records"):
            rows.append(
                {
                    "cell": name.replace("_", " "),
                    "agents": f"{TITLES[row['group']]} on {TOPICS[row['topic']]}",
                    "first": f"{row['before']:.1f}",
                    "debate": f"{row['change']:+.2f}",
                    "small talk": f"{row['change'] - row['beyond_control']:+.2f}",
                    "beyond small talk": size_of(row, "beyond_control"),
                }
            )
    return pd.DataFrame(rows)
