"""One row for each partisan agent and cycle: where it stood, whom it heard, and how it moved."""

import pandas as pd

from debatesim.analysis.pooled import Pooled, seating
from debatesim.design.models import HUMAN
from debatesim.design.network import Network
from debatesim.design.personas import DEFAULT_GROUP

_DEBATE = ["condition", "topic", "item", "repetition"]


def steps_of(study: Pooled) -> pd.DataFrame:
    answers, conditions = study.answers, study.conditions
    kept = [*_DEBATE, "seat", "group", "model", "method", "score", "partner_stance", "cycle"]
    steps = answers.loc[answers["turns_left"] == 0, kept]
    # A belief starts from a survey, which must not part its first cycle from the later ones.
    steps["method"] = steps.groupby([*_DEBATE, "seat"])["method"].transform("last")
    agent = [*_DEBATE, "seat", "cycle"]
    for column, shift in (("next", -1), ("last", 1)):
        shifted = steps[agent].assign(cycle=steps["cycle"] + shift)
        shifted[column], shifted[f"has_{column}"] = steps["score"], True
        steps = steps.merge(shifted, on=agent, how="left")
    table = steps.groupby([*_DEBATE, "cycle"])["score"]
    others = (table.transform("sum") - steps["score"]) / (table.transform("count") - 1)
    for name, condition in conditions.items():
        if condition.network and condition.network.drawn:
            others.update(_neighbours(steps[steps["condition"] == name], condition.network))
    alone = steps["condition"].isin([name for name, c in conditions.items() if c.alone])
    steps = steps.assign(
        move=steps["next"] - steps["score"], distance=(others - steps["score"]).mask(alone, 0)
    )
    steps["company"] = steps["condition"].map(
        {
            n: str([seating(c), c.alone, c.network and c.network.settings])
            for n, c in conditions.items()
        }
    )
    # The default agent and a participant are peers, and not subjects.
    steps = steps[(steps["group"] != DEFAULT_GROUP) & (steps["model"] != HUMAN)]
    return steps.merge(_speaking_places(study), how="left").fillna({"late": 0})


def _speaking_places(study: Pooled) -> pd.DataFrame:
    """How late in its cycle each seat spoke, from -1 to 1."""
    turns, debate = study.turns, ["condition", "topic", "repetition"]
    turns_before = turns.groupby([*debate, "cycle"]).cumcount()
    late = 2 * turns_before / (turns_before + turns["turns_left"]) - 1
    keys = [*debate, "seat"]
    table = turns[keys].assign(cycle=turns["cycle"] - 1, late=late)  # by the survey before it
    return table.drop_duplicates([*keys, "cycle"], keep="last")


def _neighbours(steps: pd.DataFrame, network: Network) -> "pd.Series[float]":
    """For each row, the mean score of the seats that it hears; its own, if it hears none."""
    pairs = [
        (repetition, *pair)
        for repetition in steps["repetition"].unique()
        for link in network.links(repetition) or ()
        for pair in (link, link[::-1])
    ]
    links = pd.DataFrame(pairs, columns=["repetition", "seat", "listener"], dtype="int64")
    place = ["topic", "item", "repetition", "cycle"]
    heard = steps.merge(links).groupby([*place, "listener"])["score"].mean().rename("heard")
    return steps.join(heard, on=[*place, "seat"])["heard"].fillna(steps["score"])
