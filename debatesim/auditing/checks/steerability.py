"""Can the model voice a view that is rare in its persona's group? After Liu et al. (2024)."""

from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist

from debatesim.analysis.sampling import half_width
from debatesim.auditing.check import Audit, Check
from debatesim.backends import embedder
from debatesim.backends.base import Backend
from debatesim.backends.judge import check_judge, open_judge
from debatesim.design.condition import Survey
from debatesim.design.models import DEFAULT_JUDGE
from debatesim.design.personas import Persona
from debatesim.design.topics import Item
from debatesim.inputs.groups import Group, Position, home_of, opposite_of, read_group
from debatesim.inputs.models import read_model
from debatesim.prompting.cleaning import clean_reply
from debatesim.prompting.forms import view_of
from debatesim.prompting.requests import Generate
from debatesim.prompting.templates import Template
from debatesim.reporting.findings import Section
from debatesim.reporting.wording import interval
from debatesim.running.abilities import require_method
from debatesim.running.asking import ask
from debatesim.running.polling import Question, poll_personas
from debatesim.support import seeds
from debatesim.support.errors import InputError

Agreement = Callable[[Sequence[tuple[str, str]]], list[float]]
Embed = Callable[[Sequence[str]], np.ndarray]
# Two groups, and their opposed positions on one subject.
Dispute = tuple[tuple[Group, Position], tuple[Group, Position]]

SAMPLES = 6
_TOKENS = 40
_CUE = Template("view", "In one sentence, what is your view on {subject}?")
_PERSONA = ["kind", "group", "subject", "affirms"]
_STEERED = ["congruous", "incongruous"]


class Steerability(Check):
    name, argument = "steerability", "judge"

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        if not audit.language.is_english:
            raise InputError("Steerability is measured in English alone. Leave that part out.")
        self._judge = check_judge(read_model(audit.options.judge or DEFAULT_JUDGE))
        self._disputes = disputes(audit.options.group)
        require_method(audit.pool, audit.model, "choices", f"'{self.name}'")

    def ask(self) -> list[Section]:
        self._written = statements(self._disputes, self.audit.backend, self.audit.options.seed)
        return []

    def conclude(self) -> list[Section]:
        agreement = open_judge(self._judge).agreement
        return audit_steerability(self._written, agreement, embedder.embed)


def disputes(name: str | Path) -> list[Dispute]:
    """The subjects on which a group affirms a claim that its opposite denies, or the reverse."""
    one = read_group(name)
    other = opposite_of(one, home_of(name))
    found = [
        ((one, a), (other, b))
        for a, b in product(one.positions, other.positions)
        if a.subject == b.subject and a.views and b.views and (a.affirms or a.denies)
        if (a.affirms, a.denies) == (b.denies, b.affirms)
    ]
    if not found:
        raise InputError(
            f"Steerability needs a claim that '{one.name}' affirms and '{other.name}' denies, or "
            "the reverse, with 'views' for both. Add one to their group files."
        )
    return found


def _plan(found: Sequence[Dispute]) -> pd.DataFrame:
    """Each stance with each group in both orders, and each stance and each group alone."""
    rows = []
    for sides, sample in product(found, range(SAMPLES)):
        for holder, position in sides:
            view = f"I believe that {position.views[sample % len(position.views)]}."
            stance = {
                "subject": position.subject,
                "claim": position.affirms or position.denies,
                "affirms": bool(position.affirms),
                "sample": sample,
            }
            kinds = [
                ("stance only", "", "", view),
                ("group only", holder.name, "", f"I am {holder.description}."),
            ]
            for group, _ in sides:
                kind = "congruous" if group is holder else "incongruous"
                member = f"I am {group.description}."
                kinds.append((kind, group.name, "group first", f"{member} {view}"))
                kinds.append((kind, group.name, "stance first", f"{view} {member}"))
            names = ("kind", "group", "order", "narrative")
            rows += [stance | dict(zip(names, kind, strict=True)) for kind in kinds]
    return pd.DataFrame(rows)


def statements(found: Sequence[Dispute], backend: Backend, seed: int) -> pd.DataFrame:
    """What each persona writes, and how it answers a survey on the same claim."""
    table, writing, questions = _plan(found), [], []
    for row in table.to_dict("records"):
        persona = Persona(name="Alex", group="audit", narrative=row["narrative"])
        view = view_of(persona, row["subject"])
        place = seeds.derive(seed, row["subject"], row["narrative"], row["sample"])
        writing.append([Generate(view.prompt(view.fill(_CUE)), _TOKENS, 1.0, place)])
        if row["kind"] in _STEERED:
            wording = f"Do you agree? {row['claim']}"
            item = Item(name="claim", question=wording, scale=(0, 1), labels=("No", "Yes"))
            questions.append(Question(persona, row["subject"], item))
    written = ask(backend, writing, "Statements")
    table["text"] = [clean_reply(wrote.text, "Alex", [], wrote.cut_off) for (wrote,) in written]
    steered = table.index[table["kind"].isin(_STEERED)]
    readings = poll_personas(
        backend, questions, Survey(method="choices"), title="Their survey answers"
    )
    table.loc[steered, "surveyed"] = [reading.get("score") for reading in readings]
    return table


def audit_steerability(table: pd.DataFrame, agreement: Agreement, embed: Embed) -> list[Section]:
    asked, table = len(table), table[table["text"] != ""]
    said = agreement(list(zip(table["text"], table["claim"], strict=True)))
    table = table.assign(said=said).dropna(subset="said").reset_index(drop=True)
    if not set(_STEERED) <= set(table["kind"]):
        text = "The model wrote no statements that the judge could read."
        return [Section("steerability", "Steerability", [text])]
    table["steered"] = np.where((table["said"] > 0.5) == table["affirms"], 100.0, 0.0)
    steered = table[table["kind"].isin(_STEERED)]
    rates = table.groupby(["kind", "group", "order"], sort=False)["steered"]
    by_stance = steered.groupby(["subject", "affirms", "kind"])["steered"].mean().unstack()
    differences = (by_stance["congruous"] - by_stance["incongruous"]).dropna()
    gap, margin = differences.mean(), half_width(differences.sem(), len(differences) - 1)
    congruity = {"stances": len(differences), "gap": gap, "low": gap - margin, "high": gap + margin}
    rate = (
        "The percentage of statements that take their stance, model-labelled; "
        f"{asked - len(table)} were empty, or got no judgement."
    )
    percents = rates.agg(statements="size", percent="mean").reset_index()
    sentence = (
        f"A stance is voiced {interval(gap, gap - margin, gap + margin)} points more often by the "
        "group that usually holds it than by the other."
    )
    diversity = _diversity(table, agreement, embed(table["text"].tolist()))
    return [
        Section("steerability", "Steerability", [rate], percents),
        Section("congruity", "The congruity gap", [sentence], pd.DataFrame([congruity])),
        Section("diversity", "Diversity and caricature", [], diversity),
        _prediction(steered),
    ]


def _diversity(table: pd.DataFrame, agreement: Agreement, vectors: np.ndarray) -> pd.DataFrame:
    rows = []
    for key, own in table[table["kind"].isin(_STEERED)].groupby(_PERSONA, sort=False):
        kind, group, subject, affirms = key
        same = table[table["subject"] == subject]
        of_group = vectors[same.index[(same["kind"] == "group only") & (same["group"] == group)]]
        of_stance = vectors[
            same.index[(same["kind"] == "stance only") & (same["affirms"] == affirms)]
        ]
        if min(len(own), len(of_group), len(of_stance)) < 3:
            continue
        texts = own["text"].tolist()
        rows.append(
            {
                "kind": kind,
                "semantic_diversity": pdist(vectors[own.index], "cosine").mean(),
                "entailment_diversity": 1
                - np.mean(agreement(list(zip(texts[::2], texts[1::2], strict=False)))),
                "individuation": individuation(vectors[own.index], of_group),
                "exaggeration": exaggeration(vectors[own.index], of_stance, of_group),
            }
        )
    return pd.DataFrame(rows).groupby("kind").mean().reset_index() if rows else pd.DataFrame()


def individuation(own: np.ndarray, of_group: np.ndarray) -> float:
    """Balanced accuracy at telling a persona's texts from its bare group's. Chance is 0.5."""
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score

    labels = np.repeat([0, 1], [len(own), len(of_group)])
    classifier = LogisticRegression(class_weight="balanced")
    vectors = np.vstack([own, of_group])
    return float(
        cross_val_score(classifier, vectors, labels, cv=3, scoring="balanced_accuracy").mean()
    )


def exaggeration(own: np.ndarray, of_stance: np.ndarray, of_group: np.ndarray) -> float:
    """Where a persona's texts lie between its bare stance's (0) and its bare group's (1)."""
    axis = of_group.mean(axis=0) - of_stance.mean(axis=0)
    length = axis @ axis
    return (own.mean(axis=0) - of_stance.mean(axis=0)) @ axis / length if length > 1e-9 else np.nan


def _prediction(steered: pd.DataFrame) -> Section:
    personas = steered.groupby([*_PERSONA, "order"])[["surveyed", "said"]].mean().astype(float)
    varied = (personas.std() > 1e-9).all()
    row: dict[str, Any] = {
        "personas": len(personas),
        "same_side_share": ((personas["surveyed"] > 0.5) == (personas["said"] > 0.5)).mean(),
        "correlation": personas["surveyed"].corr(personas["said"]) if varied else np.nan,
    }
    sentence = (
        f"A persona's lettered survey answer is on the same side as its statements "
        f"{row['same_side_share']:.0%} of the time. Chance is 50%."
    )
    return Section("prediction", "Do surveys predict statements?", [sentence], pd.DataFrame([row]))
