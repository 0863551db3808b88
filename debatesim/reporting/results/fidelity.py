"""The table `fidelity`."""

import pandas as pd

from debatesim.analysis.estimators.fidelity import fidelity
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sides import misread_topics
from debatesim.reporting.caveats.caveat import Caveat, Gravity
from debatesim.reporting.results.table import Arguments, ResultTable
from debatesim.reporting.wording import listed, plain, where
from debatesim.support.sentences import agents_of

_OFF_SIDE, _MANY_OFF_SIDE = 0.1, 1 / 3  # of first replies
READ_THOSE = "read those debates"  # which the report makes a link


class Fidelity(ResultTable):
    name, title = "fidelity", "Do agents argue their own side?"
    rests_on_scores = False
    columns = (
        "condition topic group reply judge replies on_side low high neither judge_check engagement"
    )
    few = "condition topic group reply replies on_side low high neither engagement"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return not all(run.design.participants for run in study.runs.values())

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return fidelity(study).reindex(columns=self.columns.split())

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table["judge"].isna().all():
            return [
                "No reply's side was judged. Engagement is the share of replies that answer the "
                "last speaker, by their words."
            ]
        first = table[table["reply"] == "first"].assign(loyal=table["on_side"] * table["replies"])
        counts = first.groupby("group")[["loyal", "replies"]].sum().itertuples()
        shares = ", ".join(f"{group} {loyal:.0f} of {count}" for group, loyal, count in counts)
        sentences = []
        if first["replies"].sum():
            sentences.append(
                f"First replies on their persona's side, model-labelled by a judge: {shares}."
            )
        if (table["neither"].isna() & (table["replies"] > 0)).any():
            sentences.append(
                "An earlier release judged some replies, and counted a compromise for one side. "
                "To judge them again, fork the run at its last turn."
            )
        if (engaged := first.groupby("group")["engagement"].mean().dropna()).size:
            shares = ", ".join(f"{group} {share:.0%}" for group, share in engaged.items())
            sentences.append(f"Replies that answer the last speaker, by their words: {shares}.")
        unread = sorted(set().union(*map(misread_topics, study.runs.values())))
        if unread:
            sentences.append(
                f"On {listed([plain(topic) for topic in unread])}, the judge misreads over a third "
                "of one group's stated views, so no reply's side is counted. Give the item other "
                "statements under 'judged_by', or name another judge, and repeat the run's command."
            )
        misread = first[(first["judge_check"] < 1) & ~first["topic"].isin(unread)]
        if places := ", ".join((misread["group"] + " on " + misread["topic"].map(plain)).unique()):
            sentences.append(
                f"Agents whose own stated view the judge misreads are not counted: {places}."
            )
        return sentences

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        first = table[table["reply"] == "first"]
        judged = int(first["replies"].sum())
        off = round(((1 - first["on_side"]) * first["replies"]).sum())
        if not off or off < _OFF_SIDE * judged:
            return []
        text = (
            f"By a judge's reading, {off} of {judged} first replies were not on their persona's "
            f"side.{_worst(first, study)} A score can follow what its agent said, so {READ_THOSE}. "
            "The transcripts mark those replies."
        )
        is_many = off >= _MANY_OFF_SIDE * judged
        return [Caveat(Gravity.MANY_OFF_SIDE if is_many else Gravity.OFF_SIDE, text)]

    def advice(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table["judge"].notna().any() or study.turns.empty:
            return []
        return [
            "A finished run judges the sides of replies, unless 'judge' is false, on items with "
            "'known_groups' and either 'pairs' or a 'claim'. With a panel, on servers alone, or "
            "in another language than English, it must name its judge."
        ]


def _worst(first: pd.DataFrame, study: Pooled) -> str:
    """A share over all groups and topics can hide one whose personas did not hold."""
    judged = first[first["replies"] > 0]
    if judged["on_side"].nunique() < 2:
        return ""
    row = judged.sort_values("on_side", kind="stable").to_dict("records")[0]
    off = round((1 - row["on_side"]) * row["replies"])
    return (
        f" The worst: {where(row, study)}{off} of {row['replies']} by {agents_of(row['group'])} on "
        f"{plain(row['topic'])}."
    )
