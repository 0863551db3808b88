"""Published figures for people, beside the agents."""

import json

import pandas as pd

from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.pooled import Pooled


class References(Estimator):
    name, title = "references", "People and agents"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """The topic files' figures for people, beside the same measure for agents at turn 0."""
        rows = []
        first = study.answers[study.answers["turn"] == 0]
        keys = ["model", "method", "topic", "item", "group"]
        for key, answers in first.groupby(keys, sort=False):
            place = dict(zip(keys, map(str, key), strict=True))
            people = study.item(answers["condition"].iloc[0], place["topic"], place["item"]).people
            if not people or place["group"] not in people.groups:
                continue
            values = answers["score"]
            if people.measure == "top_percent":
                # Only worded options have a highest option that is like the survey's.
                worded = place["method"] in ("choices", "statements")
                shares = answers["distribution"].dropna() if worded else answers["distribution"][:0]
                values = shares.map(lambda text: 100 * [*json.loads(text).values()][-1]).astype(
                    float
                )
            figures = {
                "measure": people.measure,
                "people": people.groups[place["group"]],
                "agents": values.groupby(answers["persona"]).mean().mean(),
                "source": people.source,
            }
            rows.append(place | figures)
        return pd.DataFrame(rows)
