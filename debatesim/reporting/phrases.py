"""One row of a table as one sentence."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from debatesim.analysis.estimators.pulls import ENDS, PULLS
from debatesim.analysis.sampling import ALPHA
from debatesim.design.experiment import Condition
from debatesim.reporting.findings import interval

Row = dict[Any, Any]
_MOST_NAMED = 3
_LOOSE = 0.2  # a difference between groups' pulls that is not ruled out
_MARKS = {
    "failed": " The instrument FAILED its check here.",
    "unchecked": " The instrument is unchecked here.",
    "unclear": " The instrument's check is unclear here.",
}


def mark(row: Row) -> str:
    return _MARKS.get(row["validity"], "")


def where(row: Row) -> str:
    return f"In {row['condition']}, on {row['topic']} ({row['item']}),"


def went(row: Row) -> str:
    change = interval(row["change"], row["low"], row["high"])
    return f"went from {row['before']:.2f} to {row['after']:.2f}: {change}"


def change(row: Row) -> str:
    """For a group, a gap or an echo chamber."""
    who = f"the gap {row['gap']}" if "gap" in row else f"{row['group']} agents"
    text = f"{where(row)} {who} {went(row)}"
    if pd.notna(share := row.get("first_cycle_share")):
        text += f", {share:.0%} of it in the first cycle"
    if pd.notna(row["control"]):
        beyond = interval(*(row[f"beyond_control{end}"] for end in ENDS))
        text += f", which is {beyond} beyond {row['control']}"
    text += f". Verdict: {row['verdict']}"
    if row["verdict"] == "missing answers":
        text += f", which could make it anything from {row['least']:+.2f} to {row['most']:+.2f}"
    elif pd.notna(row["limit"]) and row["limit"] not in row["verdict"]:
        text += f", near the {row['limit']}"
    return f"{text}.{mark(row)}"


def contrast(row: Row) -> str:
    size = interval(row["difference"], row["low"], row["high"])
    start = interval(*(row[f"before{end}"] for end in ENDS))
    return (
        f"{where(row)} the {row['group']} agents' change is {size} from that in {row['minus']}, "
        f"and they began {start} apart. Verdict: {row['verdict']}.{mark(row)}"
    )


def effect(row: Row) -> str:
    size = interval(row["difference"], row["low"], row["high"])
    kind = "interaction" if row["levels"].startswith("(") else "main effect of"
    return (
        f"On {row['topic']} ({row['item']}), the {kind} {row['term']} on the {row['group']} "
        f"agents' change is {size}, for {row['levels']}. Verdict: {row['verdict']}.{mark(row)}"
    )


def pull(row: Row) -> str:
    place = f"On {row['topic']} ({row['item']}), in {', '.join(row['among'])}:"
    if pd.notna(row["note"]):
        return f"{place} no pulls are given. {row['note']}"
    found = [
        f"{name.replace('_', ' ')} {interval(*(row[name + end] for end in ENDS))}"
        + ("" if row[f"{name}_p_holm"] < ALPHA else " (not clear)")
        for name in PULLS
        if pd.notna(row[name])
    ]
    text = f"{place} {' and '.join(found)}."
    if pd.notna(row["attractor"]):
        point = interval(*(row[f"attractor{end}"] for end in ENDS)).replace("+", "")
        text += f" The model pulls toward {point}."
        if pd.notna(row["default_first"]):
            last = (
                f" and ends at {row['default_last']:.2f}" if pd.notna(row["default_last"]) else ""
            )
            text += f" The default agent starts at {row['default_first']:.2f}{last}."
    if pd.notna(row["model_pull"]) and not row["groups_differ_high"] < _LOOSE:
        text += " This assumes one model pull for all groups, which these data cannot confirm."
    return text + mark(row)


def hypothesis(row: Row) -> str:
    size = interval(row["estimate"], row["low"], row["high"])
    found = "could not be estimated" if size == "-" else f"is {size}"
    names = {
        "early": "first cycle's change minus the rest",
        "final": "final score",
        "gap": "change in the gap",
    }
    measure = names.get(row["measure"], row["measure"].replace("_", " "))
    if pd.notna(row["minus"]):
        measure += f", less that in {row['minus']},"
    what = f"{measure} {found}, where {row['expect']} was expected"
    return f"{row['hypothesis']} is {row['verdict']}: the {what}.{mark(row)}"


def among(names: Sequence[str], conditions: Mapping[str, Condition]) -> str:
    """Some conditions, in few words."""
    if len(names) == len(conditions) > _MOST_NAMED:
        return "every condition"
    for level in conditions[names[0]].levels.items():
        if {*names} == {name for name, c in conditions.items() if level in c.levels.items()}:
            return "the conditions with {}={}".format(*level)
    return ("; " if any("," in name for name in names) else ", ").join(names)
