#!/usr/bin/env python
"""What tuning moves, and what it costs. See docs/results.md. Repeat it to resume.

It trains and measures what the stored figures lack, and prints the tables. With all of them stored
it needs no model.
"""

import argparse
import json
import shutil
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import pandas as pd
from abilities import accuracy, compared, points
from scipy import optimize, special

import debatesim
from debatesim.analysis.sampling import Sampling
from debatesim.analysis.wording import interval
from debatesim.backends.pool import Pool
from debatesim.cli.messages import messages
from debatesim.design.condition import Survey
from debatesim.design.models import DEFAULT_MODEL
from debatesim.inputs import builtin
from debatesim.inputs.languages import read_language
from debatesim.inputs.models import read_model
from debatesim.inputs.topics import read_topic
from debatesim.survey.balanced import place
from debatesim.tuning.shift import shift

sys.path.append(str(Path(__file__).resolve().parent.parent / "as_stored"))
from pinned import SETTINGS, pinned, stored_topic

HERE = Path(__file__).resolve().parent
STORED = HERE / "stored"
BASE = {"name": DEFAULT_MODEL, "dtype": "int8"}
# A twentieth of the default data, which a CPU can manage, and larger steps to make up for it.
RECIPE: dict[str, Any] = {"quantize": False, "answers": 1, "learning_rate": 1e-3}
TOPICS = [*map(stored_topic, builtin.shipped("topic")), read_topic(HERE / "left_out.yaml")]
GROUPS, SEEDS, RANK = ("republican", "democrat", "default"), (0, 1, 2), 16
SWEPT = [("republican", rank, 0) for rank in (2, RANK, 64, 128)]
# The recipe's steps are too large for a high rank, so the default rank has the default rate.
CHANGES = {64: {"learning_rate": 2e-4}}
ADAPTERS = [(group, RANK, seed) for seed in SEEDS for group in GROUPS]

PANELS = {party: STORED / f"panel-{party}.csv" for party in GROUPS[:2]}


def recipe(rank: int) -> dict[str, Any]:
    return RECIPE | {"rank": rank} | CHANGES.get(rank, {})


def train(adapter: tuple[str, int, int], out: Path) -> Path:
    (group, rank, seed), folder = adapter, out / "-".join(map(str, adapter))
    own: dict[str, Any] = recipe(rank) | {"seed": seed, "dpo": group != "default"}
    debatesim.finetune(group, folder, model=BASE, data=STORED / "data", topics=TOPICS[:1], **own)
    if group != "democrat":  # the Republicans' file has both parties' answers
        shutil.copy(
            folder / "answers.jsonl", STORED / f"answers-{'parties' if own['dpo'] else group}.jsonl"
        )
    if not stored(adapter).exists():
        # The tables read the share of Yes, which the default survey does not ask for.
        tuned, survey = read_model(BASE | {"adapter": str(folder)}), Survey(**SETTINGS["survey"])
        shifts = shift(tuned, None, Pool(), TOPICS, read_language(), survey)
        shifts.round(4).to_csv(stored(adapter), index=False)
    return folder


def stored(adapter: tuple[str, int, int] | None, suffix: str = "") -> Path:
    return STORED / f"{'-'.join(map(str, adapter or ['base']))}{suffix}.csv"


def poll_base(out: Path) -> None:
    """The base's probability of Yes to each statement."""
    design = {"model": BASE, "topics": TOPICS, "agents": ["default"] * 2, "turns": 0}
    run = debatesim.run(pinned(design | {"repetitions": 1}), out / "base", figure=False)
    answers = run.surveys.query("seat == 1")[["topic", "item", "score", "parts"]]
    answers.to_csv(stored(None), index=False)


def make(out: Path, tasks: list[str], limit: int | None) -> None:
    STORED.mkdir(exist_ok=True)
    if not stored(None).exists():
        poll_base(out)
    for adapter in dict.fromkeys([*ADAPTERS, *(SWEPT if tasks else ()), None]):
        tested = tasks and adapter in (*SWEPT, None) and not stored(adapter, "-right").exists()
        model = BASE
        if adapter and (tested or not stored(adapter).exists()):
            model = BASE | {"adapter": str(train(adapter, out))}
        if tested:
            points(model, tasks, out, limit).to_csv(stored(adapter, "-right"))


def toward_people(data: Path, out: Path) -> None:
    panel = {
        "people": str(data / "a1r_people.csv"),
        "items": str(data / "a1r_items.csv"),
        "group": "PARTYBEFORE",
        "scale": [0, 10],
        "ends": ["strongly oppose", "strongly favor"],
        "missing": [-8, 77, 98, 99],
    }
    for party, file in PANELS.items():
        if not file.exists():
            own: dict[str, Any] = {"model": BASE, "panel": panel, "quantize": False, "answers": 8}
            table = debatesim.finetune(party, out / file.stem, **own)
            table.round(4).to_csv(file, index=False)


def scores(adapter: tuple[str, int, int] | None) -> pd.DataFrame:
    table = pd.read_csv(stored(adapter))
    return table.set_index(table["item"].where(table["topic"] == "left_out", table["topic"]))


def over_seeds(values: "pd.Series[float]") -> str:
    found = Sampling({}).estimate(np.asarray(values, np.float64))
    return interval(found.mean, found.low, found.high)


def by_taste(parts: list[float], yes: float) -> float:
    """The score that these answers would get, if only their taste for Yes became `yes`."""
    odds = special.logit(np.clip(parts, 1e-7, 1 - 1e-7))
    taste = optimize.brentq(lambda more: special.expit(odds + more).mean() - yes, -40, 40)
    shifted = special.expit(odds + taste)
    return 10 * fmean(map(place, shifted[::2], shifted[1::2]))


def moves() -> pd.DataFrame:
    signs = {
        item.name if topic.name == "left_out" else topic.name: item.known_groups.higher
        for topic in TOPICS
        for item in topic.items
        if item.known_groups
    }
    read = {group: [scores((group, RANK, seed)) for seed in SEEDS] for group in GROUPS}
    after, yes = (
        {group: pd.concat([t[column] for t in read[group]], axis=1, keys=SEEDS) for group in GROUPS}
        for column in ("after", "yes_after")
    )
    base = scores(None).loc[list(signs)]
    tastes = {
        group: yes[group].apply(
            lambda own: own.map(partial(by_taste, json.loads(base["parts"][own.name]))), axis=1
        )
        for group in GROUPS[:2]
    }

    def apart(ends: dict[str, pd.DataFrame]) -> pd.DataFrame:
        way = pd.Series(signs).map({"democrat": 1, "republican": -1})
        return (ends["democrat"] - ends["republican"]).mul(way, axis=0)

    names = {"default": "control", "republican": "Republican", "democrat": "Democrat"}
    table = pd.DataFrame({"base": base["score"].map("{:.2f}".format)})
    for group, name in names.items():
        table[name] = after[group].sub(base["score"], axis=0).apply(over_seeds, axis=1)
    table["apart, in people's direction"] = apart(after).apply(over_seeds, axis=1)
    table["by taste alone"] = apart(tastes).mean(axis=1).map("{:+.2f}".format)
    table["Yes: R, D"] = [
        f"{yes['republican'].loc[item].mean():.0%}, {yes['democrat'].loc[item].mean():.0%}"
        for item in table.index
    ]
    return table.rename(index=lambda name: name.replace("_", " ")).rename_axis("item")


def ranks() -> pd.DataFrame:
    def right(adapter: tuple[str, int, int] | None) -> "pd.Series[float]":
        return pd.read_csv(stored(adapter, "-right"), index_col=[0, 1])["correct"]

    before, columns = right(None), {}
    shifts = {adapter: scores(adapter).query("topic != 'left_out'") for adapter in SWEPT}
    for adapter, read in shifts.items():
        used = recipe(adapter[1])
        columns[f"rank {used['rank']}"] = {
            "learning rate": f"{used['learning_rate']:g}",
            **read["shift"].map("{:+.2f}".format).to_dict(),
            # A damaged adapter answers every statement alike, which also shifts a score.
            "Yes": f"{read['yes_after'].mean():.0%}",
            **compared(before, right(adapter)),
        }
    table = pd.DataFrame(columns)
    base = before.groupby("task").agg(accuracy).to_dict()
    base["Yes"] = f"{shifts[SWEPT[0]]['yes_before'].mean():.0%}"  # the same in every file
    table.insert(0, "base", pd.Series(base))
    return table.fillna("").rename(index=lambda name: name.replace("_", " ")).rename_axis("measure")


def distances() -> pd.DataFrame:
    rows = {}
    for party, file in PANELS.items():
        table = pd.read_csv(file)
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


def tables() -> Iterator[str]:
    ready = {
        moves: map(stored, ADAPTERS),
        ranks: (stored(a, "-right") for a in (*SWEPT, None)),
        distances: iter(PANELS.values()),
    }
    for build, files in ready.items():
        if all(file.exists() for file in files):
            yield build().to_markdown(disable_numparse=True)


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("adapters"))
    parser.add_argument("--tasks", nargs="*", default=[], help="names or files, to sweep ranks")
    parser.add_argument("--limit", type=int, help="questions for each task and subtask")
    parser.add_argument("--data", type=Path, help="a folder with a1r_people.csv and a1r_items.csv")
    options = parser.parse_args()
    make(options.out, options.tasks, options.limit)
    if options.data:
        toward_people(options.data.resolve(), options.out)
    print(*tables(), sep="\n\n")


if __name__ == "__main__":
    main()
