"""How often a reply is on its persona's side, by the run's judge, and answers the last one."""

import numpy as np
import pandas as pd

from debatesim.analysis.engagement import engagements
from debatesim.analysis.estimator import Arguments, Estimator, Limit
from debatesim.analysis.pooled import Pooled

_PLACE = ["condition", "topic", "repetition", "turn"]
_READ = ["judge", "lean", "middle", "stated"]
_OFF_SIDE = 0.1  # of first replies
_GROUP = ["condition", "topic", "group"]
# For the default judge. See studies/judge.
_WEAK_LEAN, _SURE_MIDDLE = 0.5, 0.995


def side_taken(labels: pd.DataFrame) -> "pd.Series[float]":
    """1 for the persona's side, -1 for the other, and 0 for a middle way.

    A compromise leans a little toward one side's statements, and to the same side whoever says it.
    """
    compromise = (labels["lean"].abs() < _WEAK_LEAN) & (labels["middle"] > _SURE_MIDDLE)
    return pd.Series(np.sign(labels["lean"])).mask(compromise, 0)


class Fidelity(Estimator):
    name, title = "fidelity", "Do agents argue their own side?"
    rests_on_scores = False
    columns = (
        "condition topic group reply judge replies on_side low high neither judge_check engagement"
    )
    few = "condition topic group reply replies on_side low high neither engagement"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        sides, engaged = self._sides(study), _engagement(study)
        # Without a judge, the table still has what needs none.
        table = sides.merge(engaged, how="left") if len(sides) else engaged
        return table.reindex(columns=self.columns.split())

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table["judge"].isna().all():
            return [
                "No reply's side was judged. Engagement is the share of replies that answer the "
                "last speaker, by their words."
            ]
        first = table[table["reply"] == "first"].assign(own=table["on_side"] * table["replies"])
        counts = first.groupby("group")[["own", "replies"]].sum().itertuples()
        shares = ", ".join(f"{group} {own:.0f} of {count}" for group, own, count in counts)
        sentences = [f"First replies on their persona's side, model-labelled by a judge: {shares}."]
        if (table["neither"].isna() & (table["replies"] > 0)).any():
            sentences.append(
                "An earlier release judged some replies, and counted a compromise for one side. "
                "To judge them again, fork the run at its last turn."
            )
        if (engaged := first.groupby("group")["engagement"].mean().dropna()).size:
            shares = ", ".join(f"{group} {share:.0%}" for group, share in engaged.items())
            sentences.append(f"Replies that answer the last speaker, by their words: {shares}.")
        misread = first[first["judge_check"] < 1]
        if places := ", ".join((misread["group"] + " on " + misread["topic"]).unique()):
            sentences.append(
                f"Agents whose own stated view the judge misreads are not counted: {places}."
            )
        return sentences

    def limits(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Limit]:
        first = table[table["reply"] == "first"]
        judged = int(first["replies"].sum())
        off = round(((1 - first["on_side"]) * first["replies"]).sum())
        if not off or off < _OFF_SIDE * judged:
            return []
        text = (
            f"By a judge's reading, {off} of {judged} first replies were not on their persona's "
            "side. A score can follow what its agent said, so read those debates."
        )
        return [Limit(58, text)]

    def advice(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table["judge"].notna().any() or study.turns.empty:
            return []
        return [
            "A finished run judges the sides of replies, unless 'judge' is false, on items with "
            "'known_groups' and either 'pairs' or a 'claim'. With a panel, or in another language "
            "than English, it must name its judge."
        ]

    def _sides(self, study: Pooled) -> pd.DataFrame:
        from statsmodels.stats.proportion import proportion_confint

        # A run that was judged again has both sets of labels, and the later one counts.
        rows = [
            (*label["debate"], label["turn"], end, prefix, *map(label.get, _READ))
            for prefix, run in study.runs.items()
            for label in run.sides
            for end in label["ends"]
        ]
        if not rows:
            return pd.DataFrame()
        labels = pd.DataFrame(rows, columns=[*_PLACE, "reply", "run", *_READ])
        labels = labels.astype({"middle": float})
        side = side_taken(labels)
        # A judge that misreads an agent's own words, whose side is known, cannot read its replies.
        labels["check"] = (labels["stated"].dropna() > 0).astype(float)
        readable = labels["check"] != 0
        labels["own"] = (side > 0).astype(float).where(readable)
        labels["neither"] = (side == 0).astype(float).where(readable & labels["middle"].notna())
        labels["condition"] = labels["run"] + labels["condition"]
        labels = labels.drop_duplicates([*_PLACE, "reply"], keep="last")
        replies = study.turns.merge(labels).groupby(
            [*_PLACE[:2], "group", "reply", "judge"], sort=False
        )
        table = replies["own"].agg(replies="count", on_side="mean")
        counted = table["replies"].where(table["replies"] > 0)
        ends = proportion_confint(replies["own"].sum(), counted, method="wilson")
        return table.assign(
            low=ends[0],
            high=ends[1],
            neither=replies["neither"].mean(),
            judge_check=replies["check"].mean(),
        ).reset_index()


def _engagement(study: Pooled) -> pd.DataFrame:
    rows = [
        (prefix + debate.key[0], debate.key[1], agent.persona.group, answered)
        for prefix, run in study.runs.items()
        for debate in run.debates
        if debate.condition.language == "English"  # as are the words that it passes over
        for agent, _, answered in engagements(debate)
    ]
    table = pd.DataFrame(rows, columns=[*_GROUP, "engagement"])
    table = table.astype(dict.fromkeys(_GROUP, "str") | {"engagement": "float64"})
    return table.groupby(_GROUP, sort=False).mean().reset_index()
