"""The finding of a message experiment."""

from collections.abc import Sequence

import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.wording import Row, about, agents_of, listed, size_of, validity_note

ALL = "all"


def overall(table: pd.DataFrame, study: Pooled) -> list[Row]:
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


def finding(rows: Sequence[Row], study: Pooled, margin: float) -> str:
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
    if dividing := [row for row in rows if row["groups_p_holm"] < ALPHA]:
        text = (
            f'"{dividing[0]["condition"]}" clearly moves the groups differently on '
            f"{about(dividing[0], study)}: {_by_group(dividing[0])}."
        )
        is_lead_clear = lead is not None and lead["p_holm"] < ALPHA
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
    elif not row["p_holm"] < ALPHA:
        sentences.append("It is not clear that it has an effect.")
    if row["rivals"]:
        others = "other messages in that setting" if row["rivals"] + 1 < count else "other messages"
        verb = "beats" if row["effect"] > 0 else "lowers them more than"
        if row["apart_p_holm"] < ALPHA:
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


def detail(row: Row, study: Pooled, margin: float) -> str:
    text = f'"{row["condition"]}", on {about(row, study)}: {effect_of(row)}'
    if _differs_by_group(row, margin):
        text += f"; {_by_group(row)}"
    return f"{text}.{validity_note(row) if row['validity'] == 'failed' else ''}"
