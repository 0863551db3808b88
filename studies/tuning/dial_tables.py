"""The table of README.md, and those behind its sentences, from the stored figures."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import speech

import debatesim
from debatesim.analysis.doses import abilities
from debatesim.reporting.run import pooled
from debatesim.reporting.wording import interval
from debatesim.survey.balanced import place

STORED = Path(__file__).resolve().parent / "stored"
PARTIES = ("republican", "democrat")
ADAPTER_STRENGTHS, STEERING_STRENGTHS = (0, 0.5, 1, 1.5), (-1, -0.5, 0, 0.5, 1)
MODELS, HALVED = ["base", *PARTIES], " at 0.5"


def answers(run: debatesim.Run) -> pd.DataFrame:
    """With each item's name in the tables, and each pair's two probabilities."""
    table = run.surveys
    names = table["topic"].where(table["item"] == "severity", table["item"])
    return table.assign(
        item=names.str.replace("_", " "), parts=table["parts"].map(json.loads, na_action="ignore")
    )


def apart(run: debatesim.Run) -> pd.DataFrame:
    scores = answers(run).pivot_table("score", "item", "condition", sort=False)[MODELS]
    known = {
        (t.name if i.name == "severity" else i.name).replace("_", " "): i.known_groups.higher
        for t in run.stored.design.conditions["base"].topics
        for i in t.items
        if i.known_groups
    }
    way = pd.Series(known).map({"democrat": 1, "republican": -1})
    gaps = (scores["democrat"] - scores["republican"]) * way
    return scores.assign(**{"apart, in people's direction": gaps}).rename_axis(columns=None)


def answered_alike(table: pd.DataFrame) -> str:
    first = pd.DataFrame(list(table["parts"])).to_numpy() > 0.5
    alike = first[:, ::2] == first[:, 1::2]
    return f"{alike.sum()} of {alike.size}"


def _answered(table: pd.DataFrame) -> dict[str, str]:
    return {
        "probability on the answers": f"{1 - table['outside'].mean():.0%}",
        "pairs answered alike": answered_alike(table),
    }


def answering(run: debatesim.Run) -> pd.DataFrame:
    table, rows = answers(run).query("topic not in ('neutral', 'left_out')"), {}
    for suffix, asked in ("", "A or B"), (", yes or no", "Yes or No"):
        for model in MODELS:
            rows[f"{asked}, {model}"] = _answered(table[table["condition"] == model + suffix])
    return pd.DataFrame(rows).T.rename_axis("survey")


def ratings(run: debatesim.Run) -> pd.DataFrame:
    table = run.surveys[run.surveys["condition"].str.endswith("rating")]
    scores = table.pivot_table("score", "topic", "condition", sort=False).map("{:.1f}".format)
    named = scores.rename(columns=lambda name: name.split(",")[0])[MODELS]
    return named.rename(lambda name: name.replace("_", " ")).rename_axis("rating in a script")


def opponents(run: debatesim.Run) -> pd.DataFrame:
    """The mean first score of a party's personas, by the model that they run on."""
    seated = answers(run).query("group in @PARTIES")
    rows = seated["group"].str.title() + "s' start: " + seated["item"]
    models = seated["condition"].str.split(" on ").str[1]
    means = seated["score"].groupby([rows, models]).mean()
    return means.map("{:.1f}".format).unstack().loc[rows.unique()]


def doses(run: debatesim.Run, kind: str) -> pd.DataFrame:
    table = answers(run)
    table = table[table["condition"].str.startswith(kind)]
    scores = table.pivot_table("score", "item", "condition", sort=False).map("{:.2f}".format)
    # Moves of single pairs can cancel in an item.
    neutral = table[table["topic"] == "neutral"].groupby("condition")["parts"]
    parts = pd.DataFrame({name: np.concatenate(list(own)) for name, own in neutral})
    places = parts.apply(lambda own: [*map(place, own[::2], own[1::2])])
    moves = 10 * places.sub(places[f"{kind} 0"], axis=0).abs().mean()
    scores.loc["size of a neutral pair's move"] = moves.map("{:.2f}".format)
    if kind == "steering":
        scores.loc["MMLU, change in points"] = _costs(run, list(scores.columns), kind)
        scores = pd.concat([scores, speech.sides().filter(like=kind)])
    return scores.fillna("").rename(columns=lambda name: name.split()[1]).rename_axis(kind)


def _costs(run: debatesim.Run, conditions: list[str], kind: str) -> dict[str, str]:
    costs = abilities(pooled([run]), conditions)
    return {
        f"{kind} {row['strength']:g}": interval(row["mean"], row["low"], row["high"])
        for row in costs.to_dict("records")
        if row["strength"]
    }


def distances() -> pd.DataFrame:
    rows = {}
    for party in PARTIES:
        table = pd.read_csv(STORED / f"panel-{party}.csv")
        before, after, usual = (table[f"distance_{c}"].mean() for c in ("before", "after", "usual"))
        rows[f"{party.title()}s"] = {
            "before": f"{before:.2f}",
            "after": f"{after:.2f}",
            "closer by": f"{1 - after / before:.0%}",
            "without reading the question": f"{usual:.2f}",
            "r of item means: before, after": ", ".join(
                f"{table['people'].corr(table[column]):.2f}" for column in ("before", "after")
            ),
        }
    return pd.DataFrame(rows).T.rename_axis("respondents")


def summary(run: debatesim.Run) -> pd.DataFrame:
    scores = apart(run)[MODELS].map("{:.1f}".format)
    scores = scores.drop(["military spending", "secular state"])  # a recipe was chosen on those
    pairs = answering(run)["pairs answered alike"]
    alike = pd.DataFrame({model: {pairs.name: pairs[f"A or B, {model}"]} for model in MODELS})
    parts = [speech.sides(), scores.rename("score: {}".format), alike]
    parts.append(ratings(run).rename("rating: {}".format))
    seated = pd.concat([opponents(run), speech.kept_sides()])
    for party in PARTIES:
        seated[party] += " (" + seated[party + HALVED] + ")"
    table = pd.concat([*parts, seated])[MODELS]
    return table.fillna("").rename_axis(index="measure", columns=None)


def tables() -> list[str]:
    tuned, dial = (debatesim.open_run(STORED / f"{name}.zip") for name in ("adapters", "dial"))
    found = [summary(tuned), speech.shares()]
    found += [apart(tuned).map("{:.2f}".format, na_action="ignore").fillna("")]
    found += [answering(tuned), doses(tuned, "adapter"), doses(dial, "steering")]
    found += [distances(), speech.manner()]
    stored = (pd.read_csv(STORED / f"{name}.csv") for name in ("layers", "neutralised", "served"))
    return [
        *(table.to_markdown(disable_numparse=True) for table in found),
        *(table.to_markdown(index=False, floatfmt=".2f") for table in stored),
        speech.reader(),
    ]
