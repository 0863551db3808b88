"""A design as a document to register before it runs."""

from collections.abc import Sequence
from datetime import date

import pandas as pd

from debatesim.design.experiment import Design
from debatesim.design.topics import Item
from debatesim.reporting.conditions import table_row
from debatesim.reporting.conditions.people import HOW_ANALYSED
from debatesim.reporting.conditions.survey import asks_agents
from debatesim.reporting.export import for_print, plain_markdown
from debatesim.reporting.stopping import rule
from debatesim.survey import name_for, reads_pairs

_RULES = """A change is a group's last score minus its first. A hypothesis is tested on the change
beyond its condition's control, unless it names what to subtract. A factor's levels each count
beyond their controls. Tests are two-sided t tests at the 5% level that treat debates, personas and
adapters as sampled. Holm's correction covers the hypotheses as one family, and all other tests as
another. No debate is left out, and intervals allow for any value of a missing score.

A hypothesis with a direction is supported if the effect clearly lies on that side of zero. It is
refuted if the effect clearly falls short of its margin. A hypothesis of no effect is supported if
the effect clearly lies within its margin, and refuted if it clearly lies beyond. Anything else is
inconclusive."""
_MESSAGES = """A message's effect is the mean change after it, minus that in the control. Messages
are ranked by their effects, with 95% intervals that allow for any value of a missing score. A
message beats the others only if it raises the score clearly more than each of them, after Holm's
correction over all tests."""


def document(
    design: Design, day: date, on_power: Sequence[str], power: pd.DataFrame, doubts: Sequence[str]
) -> str:
    claims = [
        {"hypothesis": name, **claim.model_dump(), "group": " - ".join(claim.group)}
        for name, claim in design.hypotheses.items()
    ]
    sections = {
        "Hypotheses": _table(pd.DataFrame(claims))
        or "None is stated, so all tests are exploratory.",
        "Conditions": _table(_conditions(design)),
        "Measures": _table(_items(design)),
        "Sample size": "\n\n".join(
            [
                " ".join([*_size(design), *on_power]),
                _table(power),
            ]
        ),
        "Participants": f"People are assigned at random, in balanced blocks. {HOW_ANALYSED}"
        if design.participants
        else "",
        "Analysis": _MESSAGES if design.of_messages else _RULES,
        "Known weaknesses": "\n".join(f"- {plain_markdown(doubt)}" for doubt in doubts),
    }
    opening = (
        f"# Preregistration\n\nWritten by debatesim on {day}. The design's digest is "
        f"`{design.digest}`.\n\nThe digest covers every condition, persona, prompt, item, "
        "control and hypothesis, the repetitions and the seed. It covers models' names, and not "
        "their files. A run of this design repeats it in its methods text and its report, which "
        f"also say what was added later. {who_took_part(design)}"
    )
    parts = [f"## {title}\n\n{text.strip()}" for title, text in sections.items() if text]
    return "\n\n".join([opening, *parts]) + "\n"


def who_took_part(design: Design) -> str:
    if design.has_participant:
        return "The human seats are taken by real people. No other seat is."
    return "The agents are language models, and not people."


def _size(design: Design) -> list[str]:
    if design.stopping:
        return rule(design.stopping)
    return ["Each condition runs its repetitions on each topic."]


def _table(table: pd.DataFrame) -> str:
    if "margin" in table:  # as it was stated, and not rounded
        table = table.assign(margin=table["margin"].map("{:g}".format, na_action="ignore"))
    return for_print(table.dropna(axis=1, how="all"), "md") if len(table) else ""


def _conditions(design: Design) -> pd.DataFrame:
    rows = []
    for name, condition in design.conditions.items():
        rows.append({"condition": name, **table_row(condition)})
    return pd.DataFrame(rows)


def _items(design: Design) -> pd.DataFrame:
    rows = []
    for condition in design.conditions.values():
        for topic in condition.topics:
            for item in topic.all_items:
                methods = ["asked of people"] if condition.people else []
                methods += [name_for(item, condition.survey)] if asks_agents(condition) else []
                rows += [{"topic": topic.name, **_item(item, method)} for method in methods]
    return pd.DataFrame(rows).drop_duplicates()


def _item(item: Item, method: str) -> dict[str, str]:
    wording = item.question
    if reads_pairs(method):
        wording = " ".join(f"High: {pair.high} Low: {pair.low}" for pair in item.pairs)
    scale = "{:g} to {:g}".format(*item.scale) if item.scale else "open"
    return {"item": item.name, "scale": scale, "method": method, "wording": wording}
