"""Agents against the respondents whom they stand in for, and against simple baselines."""

from collections.abc import Iterator
from itertools import groupby, permutations
from typing import Any

import pandas as pd

from debatesim.analysis.people.jackknife import over_tables
from debatesim.analysis.people.measures import ALL, Measures
from debatesim.analysis.people.predictions import cases
from debatesim.analysis.pooled import Pooled


def against_people(study: Pooled) -> pd.DataFrame:
    rows = []
    for name, same in groupby(cases(study), lambda case: case.condition):
        in_condition = list(same)
        waves = {
            # Repeating what it was told is no prediction.
            "before": [case for case in in_condition if not case.told],
            "after": [case for case in in_condition if "people_after" in case.rows],
        }
        for wave, fitting in waves.items():
            items = {case.item: case.rows.assign(item=case.item) for case in fitting}
            pooled = {ALL: pd.concat(items.values())} if len(items) > 1 else {}
            for item, people in (pooled | items).items():
                place = {"condition": name, "wave": wave, "item": item}
                rows += [place | row for row in _figures(Measures(people, wave))]
    return pd.DataFrame(rows)


def _figures(measures: Measures) -> Iterator[dict[str, Any]]:
    if measures.rows.empty:
        return
    found = over_tables(measures, measures.rows["table"].to_numpy())
    order = list(dict.fromkeys(key[:2] for key in found))
    groups = set(measures.rows["group"])
    members: dict[str, tuple[str, ...]] = {
        " - ".join(pair): pair for pair in permutations(groups, 2)
    }
    members |= {group: (group,) for group in groups}
    for key in sorted(found, key=lambda key: order.index(key[:2])):
        rows = measures.rows
        rows = rows if key[1] == ALL else rows[rows["group"].isin(members[key[1]])]
        yield dict(zip(("measure", "group", "predictor"), key, strict=True)) | {
            "value": found[key].mean,
            "low": found[key].low,
            "high": found[key].high,
            "people": rows["id"].nunique(),
            "tables": rows["table"].nunique(),
        }
