"""The table `messages`, and the finding of a message experiment."""

from collections.abc import Sequence

import pandas as pd

from debatesim.agents.belief.component import has_beliefs
from debatesim.analysis.estimators.messages import message_effects
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.verdicts import is_clear
from debatesim.reporting.caveats.caveat import Caveat, Gravity, caveat_in
from debatesim.reporting.caveats.of_changes import what_is_unknown
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.wording import about, capital, listed, size_of, validity_note
from debatesim.support.sentences import agents_of


class Messages(ResultTable):
    name, title = "messages", "What each message did"
    columns = """condition message topic item group agents effect low high least most p_holm rank
    best_rank worst_rank first_share apart_p_holm groups_p_holm validity"""
    of_messages = True

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return study.of_messages and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return message_effects(study)

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        ranks = table["best_rank"].astype(str) + " to " + table["worst_rank"].astype(str)
        table = table.assign(message=table["condition"], could_rank=ranks)
        few = "message topic item group effect low high least most rank could_rank validity"
        return table[few.split()]

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [
            "An effect is the mean change after a message, less the same agents' change in the "
            "control. Rank 1 raises the score most. A message falls within the ranks that it could "
            "have in 95% of the cases that its errors allow."
        ]

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        rows = _overall(table, study)
        details = [_detail(row, study, asked.effect) for row in rows]
        key = ""
        if all(map(has_beliefs, study.conditions.values())):
            key = "They allow for how far such estimates have been from real readers."
        return Headline(
            Prominence.STATED_QUESTION, _finding(rows, study, asked.effect), details, key
        )

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        surveyed = [name for name, c in study.conditions.items() if not has_beliefs(c)]
        caveats = caveat_in(
            study,
            surveyed,
            Gravity.READERS_WITHOUT_BELIEFS,
            "the agents hold no beliefs, and simply answer a survey. Such agents can move "
            "much further than people, and their intervals do not allow for that.",
        )
        left_open = (table["most"] - table["least"]).max()
        if left_open > 1e-9 or study.answers["score"].isna().any():
            unknown = capital(what_is_unknown(study))
            text = f"{unknown}. Intervals and ranks allow for what that could hide."
            gravity = Gravity.ANSWERS_WITHOUT_SCORES
            if left_open > asked.effect:
                gravity = Gravity.MISSING_COULD_TURN_A_MESSAGE
            caveats.append(Caveat(gravity, text))
        return caveats


def _overall(table: pd.DataFrame, study: Pooled) -> list[Row]:
    """The rows of all agents, each with its groups' rows. The largest move comes first."""
    rows: dict[tuple[str, str, str], Row] = {}
    for row in table.to_dict("records"):
        key = row["condition"], row["topic"], row["item"]
        low, high = study.item(*key).ends
        row["share"] = 0 if pd.isna(row["effect"]) else row["effect"] / (high - low)
        if key in rows:
            rows[key]["groups"].append(row)
        else:
            rows[key] = row | {"groups": []}
    return sorted(rows.values(), key=_reach, reverse=True)


def _reach(row: Row) -> float:
    return float(max(abs(part["share"]) for part in (row, *row["groups"])))


def _finding(rows: Sequence[Row], study: Pooled, margin: float) -> str:
    highest = max(rows, key=lambda row: row["share"])
    lowest = min(rows, key=lambda row: row["share"])
    raises, lowers = round(highest["effect"], 2) > 0, round(lowest["effect"], 2) < 0
    lead, sentences = None, []
    if raises and (highest["effect"] >= margin or highest["share"] >= -lowest["share"]):
        lead = highest
        sentences = _on_lead(highest, len(rows), study)
        if lowest["effect"] <= -margin:
            sentences.append(f"{_moves(lowest, study)}, by an estimated {_points(lowest)}.")
    elif lowers:
        lead = lowest
        sentences = _on_lead(lowest, len(rows), study)
    if dividing := [row for row in rows if is_clear(row["groups_p_holm"])]:
        text = (
            f'"{dividing[0]["condition"]}" clearly moves the groups differently on '
            f"{about(dividing[0], study)}: {_by_group(dividing[0])}."
        )
        is_lead_clear = lead is not None and is_clear(lead["p_holm"])
        sentences.insert(len(sentences) if is_lead_clear else 0, text)
    if unknown := [row for row in rows if pd.isna(row["effect"])]:
        silent = (agents_of(g["group"]) for g in unknown[0]["groups"] if pd.isna(g["effect"]))
        sentences.append(
            f'After "{unknown[0]["condition"]}", {listed(silent)} have no score, so its effect on '
            "all agents is not known."
        )
    if sentences:
        return " ".join(sentences)
    if any(row["most"] - row["least"] > margin for row in rows):
        return "No message moved the scores that were given, but missing answers could hide a move."
    if any(_differs_by_group(row, margin) for row in rows):
        return "No message moved the mean of all agents, but the groups may have moved apart."
    return "No message moved the agents' scores."


def _moves(row: Row, study: Pooled) -> str:
    verb = "raises" if row["effect"] > 0 else "lowers"
    return f'"{row["condition"]}" {verb} scores on {about(row, study)}'


def _points(row: Row) -> str:
    return f"{abs(row['effect']):.2f} points"


def _on_lead(row: Row, count: int, study: Pooled) -> list[str]:
    most = " most" if count > 1 else ""
    sentences = [f"{_moves(row, study)}{most}, by an estimated {_points(row)}."]
    if row["low"] < 0 < row["high"]:
        sentences.append("It is uncertain, and its interval includes zero.")
    elif not is_clear(row["p_holm"]):
        sentences.append("It is not clear that it has an effect.")
    if row["rivals"]:
        others = "other messages in that setting" if row["rivals"] + 1 < count else "other messages"
        verb = "beats" if row["effect"] > 0 else "lowers them more than"
        if is_clear(row["apart_p_holm"]):
            sentences.append(f"It clearly {verb} the {others}.")
        else:
            sentences.append(f"It is not clear that it {verb} all the {others}.")
    return sentences


def effect_of(row: Row) -> str:
    if pd.isna(row["effect"]):
        return f"anything from {row['least']:+z.2f} to {row['most']:+z.2f}"
    return size_of(row, "effect")


def _by_group(row: Row) -> str:
    return listed(f"{agents_of(group['group'])} {effect_of(group)}" for group in row["groups"])


def _differs_by_group(row: Row, margin: float) -> bool:
    effects = pd.Series([group["effect"] for group in row["groups"]], dtype=float)
    return bool(effects.isna().any() or effects.max() - effects.min() >= margin)


def _detail(row: Row, study: Pooled, margin: float) -> str:
    text = f'"{row["condition"]}", on {about(row, study)}: {effect_of(row)}'
    if _differs_by_group(row, margin):
        text += f"; {_by_group(row)}"
    return f"{text}.{validity_note(row) if row['validity'] == 'failed' else ''}"
