"""A table of people's answers to the items, one row a person."""

import re
from collections.abc import Mapping
from pathlib import Path

from debatesim.design.topics import Item
from debatesim.inputs.tables import read_table
from debatesim.support.errors import suggest

FEWEST = 10


def read_answers(path: Path, items: Mapping[str, Item]) -> list[tuple[str, list[int]]]:
    """Each complete row's group and option indexes. `items` are keyed by their column."""
    table = read_table(path, [column.lower() for column in items])
    found = []
    for index, row in enumerate(table.data):
        chosen = []
        for column, item in items.items():
            labels = [label.lower() for label in item.labels]
            answer = " ".join(row.get(column.lower(), "").lower().split())
            if answer in labels:
                chosen.append(labels.index(answer))
            elif answer not in ("", "na"):
                raise table.error(
                    (index, column),
                    f"'{answer}' is not one of the item's labels. {suggest(answer, labels)} "
                    "Leave the cell blank for no answer.",
                )
        if len(chosen) == len(items):
            found.append((re.sub("^na$", "", row.get("group", "").lower()), chosen))
    if len(found) < FEWEST:
        raise table.error((), f"{len(found)} rows answer every item. It takes {FEWEST}.")
    return found
