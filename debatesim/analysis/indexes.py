"""An index is the mean of several items. One missing answer leaves it missing."""

from collections.abc import Sequence

import pandas as pd

from debatesim.design.experiment import Design
from debatesim.design.topics import Item

_AGENT = ["condition", "topic", "repetition", "seat", "turn"]


def keyed(answers: pd.DataFrame, items: Sequence[Item]) -> pd.DataFrame:
    """The answers to these items, with the reversed ones turned round."""
    own = answers[answers["item"].isin([item.name for item in items])]
    backwards = own["item"].isin([item.name for item in items if item.reverse])
    return own.assign(score=own["score"].mask(backwards, sum(items[0].ends) - own["score"]))


def with_indexes(answers: pd.DataFrame, design: Design) -> pd.DataFrame:
    tables = [answers]
    for topic in {t.name: t for c in design.conditions.values() for t in c.topics}.values():
        for name, items in topic.indexes.items():
            agents = keyed(answers[answers["topic"] == topic.name], items).groupby(_AGENT)
            table = agents[["group", "persona", "model"]].first()
            table["method"] = agents["method"].agg(lambda methods: " and ".join(sorted({*methods})))
            table["score"] = agents["score"].mean().where(agents["score"].count() == len(items))
            tables.append(table.assign(item=name).reset_index())
    return pd.concat(tables, ignore_index=True)
