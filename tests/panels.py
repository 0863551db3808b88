"""A made-up survey of people, and agents with a known relation to them."""

import re

import numpy as np
import pandas as pd
from scripted import agreeing, text_of

from debatesim import Item
from debatesim.inputs.waves import read_waves

ITEMS = ["Tax", "Rail", "Zoo"]


def people(tables=8, seed=0):
    random = np.random.default_rng(seed)
    seats = np.repeat(np.arange(1, tables + 1), [4 + n % 3 for n in range(tables)])
    left = np.arange(len(seats)) % 2
    table = pd.DataFrame({"ID": [f"r{n}" for n in range(len(seats))], "GROUP": seats})
    table = table.assign(Party=np.where(left, "Left", "Right"), AGE=100 + table.index)
    table["Town"] = np.where(table.index % 3, "big", "small")
    for item in ITEMS:
        table[item] = (3 + 4 * left + random.normal(0, 2, len(table))).round().clip(0, 10)
        table[f"T2{item}"] = (table[item] + random.integers(-2, 2, len(table))).clip(0, 10)
    return table


def panel_of(folder, table, /, **keys):
    table.to_csv(folder / "people.csv", index=False)
    rows = [f"{item},More {item}.,Less {item}." for item in ITEMS]
    (folder / "items.csv").write_text("\n".join(["item,proposal,opposite", *rows]))
    usual = {"id": "ID", "group": "Party", "table": "GROUP", "describe": ["AGE"], "known": ["Tax"]}
    usual |= {"scale": [0, 10], "missing": [99], "after": "T2{item}"}
    files = {"people": str(folder / "people.csv"), "items": str(folder / "items.csv")}
    return {key: value for key, value in (files | usual | keys).items() if value is not None}


def humans(path, **keys):
    """Each person's group, two answers on a scale of 0 to 10, and weight."""
    usual = {"file": path, "topic": "t", "group": "party", "before": "q1", "after": "q2"}
    sample = read_waves(usual | keys).sample(Item(name="i", question="?", scale=(0, 10)))
    return [
        (person.group, person.before.get("i"), person.after.get("i"), weight)
        for person, weight in zip(sample.people, sample.weights, strict=True)
    ]


def knowing(table, answer=lambda score: score):
    """Agents who know their respondent by the age, and give `answer` of the real answer."""
    rows = table.set_index("AGE").to_dict("index")

    def chance(request):
        text, last = text_of(request), request.prompt.messages[-1].content
        if not (age := re.search(r"age: (\d+)", text)):
            return 0.5
        way, item = re.findall(r"(More|Less) (\w+)\.$", last, re.M)[0]
        share = answer(rows[int(age[1])][("T2" if "Reply" in text else "") + item]) / 10
        return share if way == "More" else 1 - share

    return agreeing(chance)
