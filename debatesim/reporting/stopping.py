"""What is said of a study that runs until decided: at each look, in its plan and in its methods."""

import logging
import math
from pathlib import Path

import pandas as pd

from debatesim.analysis.boundaries import level_at_each_look
from debatesim.analysis.estimators.hypotheses import tested
from debatesim.analysis.estimators.undecided import undecided
from debatesim.analysis.far_moves import UNSEEN_MOVE
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.tables import Tables
from debatesim.design.stopping import Stopping
from debatesim.reporting.wording import listed, size_of
from debatesim.storage.stored_run import StoredRun

log = logging.getLogger(__name__)

OVERSTATED = (
    "An estimate that ends a study early tends to look more decisive than the truth is. Its "
    "interval allows for that."
)


def shown_look(folder: Path, widths: dict[str, str]) -> dict[str, float]:
    """Test a run's hypotheses, show them, and return those that are `undecided`.

    `widths` keeps the intervals' from one look to the next, to show how they narrow.
    """
    run = StoredRun(folder)
    assert run.design.stopping
    looks, number = run.design.stopping.looks, len(run.manifest.looks)
    table, rows = tested(Pooled([Tables(run)])), []
    for row in table.to_dict("records"):
        name, reach = row["hypothesis"], (row["high"] - row["low"]) / 2
        width = "-" if math.isnan(reach) else f"{reach:.2f}"
        shown = {
            "hypothesis": name,
            "debates": row["debates"],
            "estimate": size_of(row, "estimate"),
        }
        shown |= {"either way": width, "was": widths.get(name, "-"), "verdict": row["verdict"]}
        rows.append(shown)
        widths[name] = width
    heading = f"Look {number + 1} of at most {len(looks)}, after {looks[number]} repetitions:"
    log.info("%s\n%s", heading, pd.DataFrame(rows).to_string(index=False))
    needs = undecided(table, looks)
    if needs and number == len(looks) - 1:
        log.info("%s", _at_the_limit(needs))
    return needs


def _at_the_limit(needs: dict[str, float]) -> str:
    text = f"The study has reached 'most', and leaves {listed(needs)} undecided."
    if math.isinf(longest := max(needs.values())):
        return text
    return (
        f"{text} If the estimates hold, deciding takes about {math.ceil(longest)} repetitions. "
        "Those would be a new study, in another folder and on new debates."
    )


def rule(stopping: Stopping) -> list[str]:
    """For a plan, and for the methods text."""
    return [
        "The design is group-sequential: the hypotheses are tested after "
        f"{listed(map(str, stopping.looks))} repetitions, and the study ends at the first look at "
        "which each is supported or refuted, or else at the last. A condition stops on a topic "
        "once all hypotheses about it are decided.",
        allowance(stopping),
    ]


def allowance(stopping: Stopping) -> str:
    level = level_at_each_look(ALPHA, stopping.looks)
    return (
        "All intervals are repeated confidence intervals with Pocock's constant boundary, which "
        f"puts each look at the {level:.2%} level so that 95% holds over all looks, and p-values "
        "are adjusted likewise. The standard error of a change is taken to be at least what one "
        f"debate would give that moved by {UNSEEN_MOVE:.0%} of the scale."
    )


def as_it_ran(run: StoredRun) -> list[str]:
    """For the methods text."""
    if not (stopping := run.design.stopping):
        return []
    if not run.design.runs_until_decided:
        return [
            "The debates came from a study that ran until decided.",
            allowance(stopping),
        ]
    sentences = rule(stopping)
    if looks := run.manifest.looks:
        state = "ended" if run.finished else "is unfinished, and last looked"
        count = len(looks[-1].undecided)
        left = f"{count or 'no'} {'hypotheses' if count > 1 else 'hypothesis'} undecided"
        sentences.append(
            f"The study {state} after {looks[-1].repetitions} repetitions, with {left}."
        )
    return [*sentences, OVERSTATED]
