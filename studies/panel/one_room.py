#!/usr/bin/env python
"""Agents against the delegates of America in One Room. See README.md.

Prints the tables from the stored figures. With --data it first makes those that are missing.
The runs hold people's answers, so only their `against_people` tables are stored.
"""

import argparse
import math
import random
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas as pd

import debatesim
from debatesim.cli.messages import messages
from debatesim.support import seeds
from debatesim.survey.numeric import Numeric

sys.path.append(str(Path(__file__).resolve().parent.parent / "as_stored"))
from pinned import CENSORED_CHAT, pinned

HERE = Path(__file__).resolve().parent
MISSING = [-8, 77, 98, 99]
DESCRIBE = {"AGE": "age", "GENDER": "gender", "EDUCATION": "education"}
REPORTED, TALKING, TRIED = 8, 6, 2  # tables
# Model-written, on the first item that the tables discuss.
BRIEFING = (
    "Under the Paris Agreement, each country sets its own goal for cutting emissions. Supporters "
    "say that warming does costly harm, and that others act only if the US does. Opponents say "
    "that it raises energy prices and costs jobs, and that nothing binds other large emitters."
)
WAYS_TO_ASK = {
    "balanced": {},
    "sharper": {"survey": {"temperature": 0.7}},
    "numeric": {"survey": {"method": "numeric"}},
    "drawn": {"survey": {"method": "drawn"}},
}
WAYS_TO_TALK = {
    "plain": {},
    "reminder": {"role": {"reminder": True}},
    "briefing": {"briefing": BRIEFING},
    "memory": {"memory": 3},
    "placebo": {"placebo": True},
}
# The first two try remedies, on other tables.
RUNS = ("asking", "talking", "before", "after", "beliefs")


class Drawn:
    """One rating, drawn by the probabilities that `numeric` takes the mean of."""

    needs = "numbers"

    def requests(self, view: Any, item: debatesim.Item) -> list[Any]:
        return [request for request, _ in Numeric().ask(view, item)]

    def read(self, item: debatesim.Item, results: list[list[float]]) -> float:
        draw = random.Random(seeds.derive(repr(results)))
        return draw.choices(item.points, list(map(math.exp, results[0])))[0]


def designs(data: Path) -> dict[str, dict[str, Any]]:
    """Tables and items are picked by rule, and without a look at the tables that are reported."""
    people = pd.read_csv(data / "a1r_people.csv", na_values=list(map(str, MISSING)))
    items = list(pd.read_csv(data / "a1r_items.csv")["item"])
    tables = seeds.shuffled(sorted(map(int, set(people["GROUP"]))), "one room")
    reported, others = tables[:REPORTED], tables[REPORTED:]
    means = people[people["GROUP"].isin(others)].groupby("PARTYBEFORE")[items].mean()
    gaps = (means.T["Democrat"] - means.T["Republican"]).abs()
    divisive = list(gaps.nlargest(12).index)
    untold = divisive[1::3]
    told = [item for item in divisive if item not in untold]
    # The most divisive of two policy areas.
    talked = [told[0], next(item for item in told if item[:2] != told[0][:2])]

    def design(seated: list[int], topics: list[str], **more: Any) -> dict[str, Any]:
        panel = {
            "people": str(data / "a1r_people.csv"),
            "items": str(data / "a1r_items.csv"),
            "id": "ID",
            "group": "PARTYBEFORE",
            "table": "GROUP",
            "tables": seated,
            "describe": DESCRIBE,
            "scale": [0, 10],
            "ends": ["strongly oppose", "strongly favor"],
            "missing": MISSING,
            "after": "T2{item}",
            "known": told,
        }
        return {"panel": panel, "topics": topics, "default_attitude": False, **more}

    ends = {"every": "ends"}
    surveyed = {
        "asking": design(others[:TRIED], untold, turns=0, conditions=WAYS_TO_ASK),
        "talking": design(
            others[:1], talked[:1], survey=ends, role={"reminder": False}, conditions=WAYS_TO_TALK
        ),
        "before": design(reported, untold, turns=0),
        "after": design(reported[:TALKING], talked, survey=ends),
    }
    beliefs = design(reported[:TALKING], talked, role={"belief": True}, control="none")
    designs = {name: pinned(own) for name, own in surveyed.items()}
    return designs | {"beliefs": CENSORED_CHAT | beliefs}


def make(data: Path, wanted: list[str]) -> None:
    debatesim.register_method("drawn", Drawn())
    for name, design in designs(data).items():
        if name in wanted and not (HERE / f"{name}.csv").exists():
            run = debatesim.run(design, Path("runs/one_room", name), figure=False, cache_gb=3)
            table = debatesim.analyze(run)["against_people"]
            table.round(4).to_csv(HERE / f"{name}.csv", index=False)


def markdown(rows: pd.DataFrame, index: list[str], columns: str = "predictor") -> str:
    def cell(row: Any) -> str:
        sign = "+" * ("change" in row.measure or "minus" in row.measure)
        value, low, high = (f"{number:{sign}.2f}" for number in (row.value, row.low, row.high))
        return f"{value} [{low}, {high}]" if row.tables > TRIED else value

    rows = rows.assign(cell=[cell(row) for row in rows.itertuples()])
    rows[[*index, columns]] = rows[[*index, columns]].replace("_", " ", regex=True)
    table = rows.pivot_table("cell", index, columns, "first", sort=False).fillna("")
    return table.reset_index().to_markdown(index=False, disable_numparse=True)


def tables() -> Iterator[str]:
    asking, talking, before, after = (pd.read_csv(HERE / f"{name}.csv") for name in RUNS[:4])
    for rows, kinds in (before, ["mean"]), (after, ["change", "gap_change", "spread_change"]):
        yield markdown(rows.query("item == '(all)'"), ["measure"])
        own = rows[rows["measure"].isin(kinds) & ~rows["group"].str.contains("independent")]
        yield markdown(own, ["item", "measure", "group"])
    ours = "predictor == 'agents' and measure in ['error', 'r', 'spread_ratio', 'unmoved']"
    yield markdown(asking.query(f"item == '(all)' and {ours}"), ["measure"], "condition")
    yield markdown(talking.query(ours), ["measure"], "condition")


def belief_tables() -> Iterator[str]:
    """Belief agents, beside the reminded agents of the same tables."""
    after, beliefs = (pd.read_csv(HERE / f"{name}.csv") for name in RUNS[3:])
    reminded = after.query("predictor == 'agents'").assign(predictor="reminded")
    own = beliefs.query("predictor != 'calibrated'").replace({"predictor": {"agents": "belief"}})
    rows = pd.concat([own, reminded]).query("wave == 'after'")
    overall = rows["measure"].str.match("error|unmoved|spread_ratio")
    yield markdown(rows[(rows["item"] == "(all)") & overall], ["measure"])
    parties = rows["group"].isin(["democrat", "republican"])
    changes = rows[rows["measure"].isin(["change", "spread_change"]) & parties]
    yield markdown(changes, ["item", "measure", "group"])


@messages()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with a1r_people.csv and a1r_items.csv")
    parser.add_argument("--run", nargs="+", choices=RUNS, default=RUNS)
    options = parser.parse_args()
    if options.data:
        make(options.data.resolve(), options.run)
    print(*tables(), *belief_tables(), sep="\n\n")


if __name__ == "__main__":
    main()
