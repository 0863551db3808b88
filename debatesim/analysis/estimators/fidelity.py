"""How often a reply is on its persona's side, by the run's judge, and answers the last one."""

import pandas as pd

from debatesim.analysis.engagement import engagements
from debatesim.analysis.estimator import Arguments, Estimator
from debatesim.analysis.pooled import Pooled

_PLACE = ["condition", "topic", "repetition", "turn"]
_READ = ["judge", "lean", "stated"]
_GROUP = ["condition", "topic", "group"]
_COLUMNS = [*_GROUP, "reply", "judge", "replies", "on_side", "low", "high", "judge_check"]
_COLUMNS += ["engagement"]


class Fidelity(Estimator):
    name, title = "fidelity", "Do agents argue their own side?"
    rests_on_scores = False

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        sides, engaged = self._sides(study), _engagement(study)
        # Without a judge, the table still has what needs none.
        table = sides.merge(engaged, how="left") if len(sides) else engaged
        return table.reindex(columns=_COLUMNS)

    def _sides(self, study: Pooled) -> pd.DataFrame:
        from statsmodels.stats.proportion import proportion_confint

        # A run that was judged again has both sets of labels, and the later one counts.
        rows = [
            (*label["debate"], label["turn"], end, prefix, *(label[key] for key in _READ))
            for prefix, run in study.runs.items()
            for label in run._sides
            for end in label["ends"]
        ]
        if not rows:
            return pd.DataFrame()
        labels = pd.DataFrame(rows, columns=[*_PLACE, "reply", "run", *_READ])
        labels["own"] = labels["lean"] > 0
        # The same verdict on words whose side is known says how far the judge can be believed.
        labels["check"] = (labels["stated"].dropna() > 0).astype(float)
        labels["condition"] = labels["run"] + labels["condition"]
        labels = labels.drop_duplicates([*_PLACE, "reply"], keep="last")
        replies = study.turns.merge(labels).groupby(
            [*_PLACE[:2], "group", "reply", "judge"], sort=False
        )
        table = replies["own"].agg(replies="size", on_side="mean")
        ends = proportion_confint(replies["own"].sum(), table["replies"], method="wilson")
        return table.assign(
            low=ends[0], high=ends[1], judge_check=replies["check"].mean()
        ).reset_index()


def _engagement(study: Pooled) -> pd.DataFrame:
    rows = [
        (prefix + debate.key[0], debate.key[1], agent.persona.group, answered)
        for prefix, run in study.runs.items()
        for debate in run._debates
        if debate.condition.language == "English"  # as are the words that it passes over
        for agent, _, answered in engagements(debate)
    ]
    table = pd.DataFrame(rows, columns=[*_GROUP, "engagement"])
    table = table.astype(dict.fromkeys(_GROUP, "str") | {"engagement": "float64"})
    return table.groupby(_GROUP, sort=False).mean().reset_index()
