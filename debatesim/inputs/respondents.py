"""A table of people's answers to the items, one row a person."""

from collections.abc import Mapping
from pathlib import Path

from debatesim.errors import suggest
from debatesim.inputs.tables import read_table
from debatesim.inputs.topics import Item

FEWEST = 10


def read_respondents(path: Path, items: Mapping[str, Item]) -> list[tuple[str, list[int]]]:
    """Each complete row's group and option indexes. `items` are keyed by their column."""
    table = read_table(path, [column.lower() for column in items])
    people = []
    for index, row in enumerate(table.data):
        chosen = []
        for column, item in items.items():
            labels = [label.lower() for label in item.labels]
            answer = " ".join(row.get(column.lower(), "").lower().split())
            if answer in labels:
                chosen.append(labels.index(answer))
            elif answer:
                raise table.error(
                    (index, column),
                    f"'{answer}' is not one of the item's labels. {suggest(answer, labels)} "
                    "Leave the cell blank for no answer.",
                )
        if len(chosen) == len(items):
            people.append((row.get("group", "").lower(), chosen))
    if len(people) < FEWEST:
        raise table.error((), f"{len(people)} rows answer every item. It takes {FEWEST}.")
    return people
