"""Persuasion, or the model's pull? See `analysis/pulls/` for the method."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.pulls.fit import RefusalError, fit, fit_partner
from debatesim.analysis.pulls.misfit import check_fit, check_scores, group_differences
from debatesim.analysis.pulls.steps import steps_of
from debatesim.analysis.sampling import Estimate, Sampling
from debatesim.design.experiment import Condition
from debatesim.design.models import SCRIPT
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.topics import Item

PULLS = ["model_pull", "peer_pull"]
ENDS = ("", "_low", "_high")  # of the column names of an estimate and its interval
_FEWEST = 5  # repetitions
_CLEAR_PULL = 0.02  # below it, dividing by the model pull gives no attractor worth having
_COLUMNS = ["model", "topic", "item", "method", "conditions", "debates"]
_FIGURES = [name + end for name in [*PULLS, "attractor", "groups_differ"] for end in ENDS]
_FIGURES += ["default_first", "default_last", *(f"{pull}_p" for pull in PULLS)]


class Pulls(Estimator):
    name, title = "pulls", "Persuasion, or the model's pull?"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        table = pd.DataFrame(fits(study), columns=[*_COLUMNS, *_FIGURES, "design", "among", "note"])
        return table.astype(dict.fromkeys(_FIGURES, float))


def fits(study: Pooled) -> Iterator[dict[str, Any]]:
    """One for each item and each set of conditions that differ only in who hears whom."""
    steps = steps_of(study)
    setups = steps["condition"].map(_setups(study))
    for (_, topic, item, method), own in steps.groupby(
        [setups, "topic", "item", "method"], sort=False
    ):
        names = list(own["condition"].unique())
        condition, measured = (
            study.conditions[names[0]],
            study.item(names[0], str(topic), str(item)),
        )
        partnered = any(seat.option("partner") for seat in condition.agents)
        own = own[own["has_next"].notna() & ((own["cycle"] == 0) | (not partnered))]
        usable = own.dropna(subset=["move", "partner_stance" if partnered else "distance"])
        models = "; ".join(sorted(m.label for m in condition.models if m.backend != SCRIPT))
        debates = len(usable[["condition", "repetition"]].drop_duplicates())
        row: dict[str, Any] = dict(
            zip(_COLUMNS, (models, topic, item, method, len(names), debates), strict=True)
        )
        row |= {"design": "partner" if partnered else "seating", "among": names}
        row |= _default_agent(study, names, str(topic), str(item))
        try:
            _check_design(condition, own, usable)
            check_scores(own, measured)
            if partnered:
                found = {"peer_pull": fit_partner(usable, study.sampling(*names))}
            else:
                found = _seating(usable, study.sampling(*names), measured)
        except RefusalError as refusal:
            found, row["note"] = {}, str(refusal)
        for name, estimate in found.items():
            row |= estimate.columns(name) | {f"{name}_p": estimate.p}
        yield row


def _seating(steps: pd.DataFrame, sampling: Sampling, item: Item) -> dict[str, Estimate]:
    low, high = item.ends
    fitted, found = fit(steps, sampling, high - low)
    check_fit(fitted, high - low)
    pulled = found["model_pull"].low > _CLEAR_PULL
    if "attractor" in found and not (pulled and low <= found["attractor"].mean <= high):
        del found["attractor"]
    # The test of it is weak where a group's personas are alike, so its interval is shown.
    if differences := group_differences(fitted).values():
        widest = max(differences, key=lambda e: max(-e.low, e.high))
        found["groups_differ"] = replace(widest, mean=abs(widest.mean))
    return found


def _setups(study: Pooled) -> dict[str, int]:
    """A number for each condition, shared by those whose agents are alike in all but company."""
    known: list[Any] = []
    setups = {}
    for name, c in study.conditions.items():
        if c.placebo:  # the model may pull otherwise where the topic never comes up
            continue
        options = {str(seat.model_extra) for seat in c.agents if seat.group != DEFAULT_GROUP}
        setup = [c.instrument(), options, c.temperature, c.reply_tokens, c.moderator]
        setup += [bool(c.tables), c.fork.shared if c.fork else 0]
        setup += [name] if any(seat.option("partner") for seat in c.agents) else []
        known += [] if setup in known else [setup]
        setups[name] = known.index(setup)
    return setups


def _check_design(condition: Condition, steps: pd.DataFrame, usable: pd.DataFrame) -> None:
    partnered = any(seat.option("partner") for seat in condition.agents)
    scripted = any(seat.option("says") or seat.option("briefing") for seat in condition.agents)
    if not partnered and (condition.moderator or scripted):
        raise RefusalError(
            "Agents also hear a moderator, a briefing or a script, which have no score."
        )
    if condition.tables:
        raise RefusalError(
            "A panel's tables differ in who sits there, which the fit cannot allow for."
        )
    if condition.fork and condition.fork.shared:
        raise RefusalError("A fork's debates ran under one condition, and then under another.")
    if partnered and (len(condition.agents) > 2 or condition.alone):
        raise RefusalError("A partner's pull is measured where it is all that one agent hears.")
    if steps.empty:
        raise RefusalError("No cycle has a survey at both ends. Set survey.every to cycle.")
    if usable["repetition"].nunique() < _FEWEST:
        raise RefusalError(f"It takes {_FEWEST} repetitions with scores.")


def _default_agent(study: Pooled, names: list[str], topic: str, item: str) -> dict[str, float]:
    """Its score before any debate, and after those in which it had a seat."""
    polled = study.defaults
    here = polled["condition"].isin(names) & (polled["topic"] == topic) & (polled["item"] == item)
    seated = [m.after for n in names if (m := study.moves.get((n, topic, item, DEFAULT_GROUP)))]
    last = pd.Series(np.ravel(seated), dtype=float).mean()
    return {"default_first": polled["score"][here].mean(), "default_last": last}
