"""Persuasion, or the model's pull? See `analysis/pulls/` for the method."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from debatesim.agents.briefing import Briefing
from debatesim.agents.partner import scripts_on
from debatesim.agents.stand_ins import Says
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.pulls.fit import RefusalError, fit, fit_partner
from debatesim.analysis.pulls.misfit import check_fit, check_scores, group_differences
from debatesim.analysis.pulls.steps import steps_of
from debatesim.analysis.sampling import ALPHA, Estimate, Sampling
from debatesim.design.condition import Condition
from debatesim.design.models import SCRIPT
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.topics import Item

PULLS = ["model_pull", "peer_pull", "response"]
_FEWEST = 5  # repetitions
_CLEAR_PULL = 0.02  # below it, dividing by the model pull gives no attractor worth having
PLACE = ["model", "topic", "item", "method", "conditions", "debates"]
FIGURES = [n + end for n in [*PULLS, "attractor", "groups_differ"] for end in ("", "_low", "_high")]
FIGURES += ["default_first", "default_last"]


def pulls(study: Pooled) -> pd.DataFrame:
    """Where the data allow no estimate, `note` has the refusal."""
    figures = [*FIGURES, *(f"{pull}_p" for pull in PULLS)]
    table = pd.DataFrame(fits(study), columns=[*PLACE, *figures, "design", "among", "note"])
    return table.astype(dict.fromkeys(figures, float))


def fits(study: Pooled) -> Iterator[Row]:
    """One for each item and each set of conditions that differ only in who hears whom."""
    steps = steps_of(study)
    setups = steps["condition"].map(_setups(study))
    for (_, topic, item, method), in_setup in steps.groupby(
        [setups, "topic", "item", "method"], sort=False
    ):
        names, place = list(in_setup["condition"].unique()), (str(topic), str(item))
        condition, measured = study.conditions[names[0]], study.item(names[0], *place)
        scripts = scripts_on(condition, place[0])
        if lasting := _close_alike(study, names[0], place[0]):
            in_setup = _first_to_last(in_setup, int(condition.cycles))
        else:
            in_setup = in_setup[
                in_setup["has_next"].notna() & ((in_setup["cycle"] == 0) | (not scripts))
            ]
        usable = in_setup.dropna(subset=["move", "partner_stance" if scripts else "distance"])
        models = "; ".join(sorted(m.label for m in condition.models if m.backend != SCRIPT))
        debates = len(usable[["condition", "repetition"]].drop_duplicates())
        row: Row = dict(zip(PLACE, (models, *place, method, len(names), debates), strict=True))
        row |= {"design": "partner" if scripts else "seating", "among": names}
        row |= _default_agent(study, names, *place)
        try:
            _check_design(condition, bool(scripts), in_setup, usable)
            check_scores(in_setup, measured)
            if scripts:
                name = "peer_pull" if lasting else "response"
                found = {name: fit_partner(usable, study.sampling(*names))}
            else:
                found = _seating(usable, study.sampling(*names), measured)
        except RefusalError as refusal:
            found, row["note"] = {}, str(refusal)
        for name, estimate in found.items():
            row |= estimate.columns(name) | {f"{name}_p": estimate.p}
        yield row | {"estimates": found}


def _close_alike(study: Pooled, name: str, topic: str) -> bool:
    """Whether every partner went on to one and the same last remark, of a known stance."""
    condition, turns = study.conditions[name], study.turns
    openings = {script["says"][0] for script in scripts_on(condition, topic)}
    if not openings:
        return False
    end = int(condition.cycles) * len(condition.agents)
    here = (turns["condition"] == name) & (turns["topic"] == topic) & (turns["turn"] <= end)
    said = turns[here & (turns["model"] == SCRIPT) & (turns["text"] != "")]
    remarks = said.groupby("repetition")["text"]
    last = set(remarks.last())
    return len(last) == 1 and last <= openings and bool((remarks.size() > 1).all())


def _first_to_last(steps: pd.DataFrame, cycles: int) -> pd.DataFrame:
    """One step for each agent, over all the cycles."""
    agent = ["condition", "repetition", "seat"]
    last = steps[steps["cycle"] == cycles].set_index(agent)["score"].rename("next")
    whole = steps[steps["cycle"] == 0].drop(columns="next").join(last, on=agent, how="inner")
    return whole.assign(move=whole["next"] - whole["score"])


def _seating(steps: pd.DataFrame, sampling: Sampling, item: Item) -> dict[str, Estimate]:
    low, high = item.ends
    fitted, found = fit(steps, sampling, high - low)
    check_fit(fitted, high - low)
    pulled = found["model_pull"].low > _CLEAR_PULL
    if "attractor" in found and not (pulled and low <= found["attractor"].mean <= high):
        del found["attractor"]
    if "peer_pull" in found and not _adds_up(steps, sampling, high - low, found["peer_pull"]):
        found["response"] = found.pop("peer_pull")
    # The test of it is weak where a group's personas are alike, so its interval is shown.
    if differences := group_differences(fitted).values():
        widest = max(differences, key=lambda e: max(-e.low, e.high))
        found["groups_differ"] = replace(widest, mean=abs(widest.mean))
    return found


def _adds_up(steps: pd.DataFrame, sampling: Sampling, span: float, pull: Estimate) -> bool:
    """An echo of the last speaker comes once, so a clear pull must show after the first cycle."""
    later = steps[steps["cycle"] > 0]
    if later.empty or not pull.p < ALPHA:
        return not later.empty
    try:
        again = fit(later, sampling, span)[1].get("peer_pull", Estimate())
    except RefusalError:
        return False
    return again.p < ALPHA and again.mean * pull.mean > 0


def _setups(study: Pooled) -> dict[str, int]:
    """A number for each condition, shared by those whose agents are alike in all but company."""
    known: list[Any] = []
    setups = {}
    for name, c in study.conditions.items():
        if c.placebo:  # the model may pull otherwise where the topic never comes up
            continue
        options = {str(seat.model_extra) for seat in c.agents if seat.group != DEFAULT_GROUP}
        setup = [c.instrument(), options, c.temperature, c.reply_tokens, c.moderator, c.memory]
        setup += [bool(c.tables), c.fork.shared if c.fork else 0]
        if any(scripts_on(c, topic.name) for topic in c.topics):
            setup.append(name)
        if setup not in known:
            known.append(setup)
        setups[name] = known.index(setup)
    return setups


def _check_design(
    condition: Condition, partnered: bool, steps: pd.DataFrame, usable: pd.DataFrame
) -> None:
    unscored = (Says.name, Briefing.name)
    scripted = any(seat.option(name) for seat in condition.agents for name in unscored)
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
