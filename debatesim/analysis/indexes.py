"""An index is the mean of several items. One missing answer leaves it missing."""

from collections.abc import Sequence

import pandas as pd

from debatesim.design.experiment import Design
from debatesim.design.topics import Item

_AGENT = ["condition", "topic", "repetition", "seat", "turn"]
_OF_THE_TURN = ["cycle", "turns_left", "is_counted"]


def keyed(answers: pd.DataFrame, items: Sequence[Item]) -> pd.DataFrame:
    """The answers to these items, with the reversed ones turned round."""
    kept = answers[answers["item"].isin([item.name for item in items])]
    backwards = kept["item"].isin([item.name for item in items if item.reverse])
    for column in kept.columns.intersection(["score", "all_pairs"]):
        turned = sum(items[0].ends) - kept[column]
        kept = kept.assign(**{column: kept[column].mask(backwards, turned)})
    return kept


def with_indexes(answers: pd.DataFrame, design: Design) -> pd.DataFrame:
    tables = [answers]
    for topic in {t.name: t for c in design.conditions.values() for t in c.topics}.values():
        for name, items in topic.indexes.items():
            parts = keyed(answers[answers["topic"] == topic.name], items)
            agents = parts.assign(either=parts["all_pairs"].fillna(parts["score"])).groupby(_AGENT)
            table = agents[["group", "persona", "model", *_OF_THE_TURN]].first()
            table["method"] = agents["method"].agg(lambda methods: " and ".join(sorted({*methods})))
            table["score"] = agents["score"].mean().where(agents["score"].count() == len(items))
            table["all_pairs"] = agents["either"].mean().where(agents["all_pairs"].count() > 0)
            tables.append(table.assign(item=name).reset_index())
    return pd.concat(tables, ignore_index=True)
