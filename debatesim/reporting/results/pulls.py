"""The table `pulls`."""

import pandas as pd

from debatesim.analysis.estimators.pulls import FIGURES, PLACE, PULLS, pulls
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.sampling import ALPHA
from debatesim.analysis.verdicts import is_clear
from debatesim.reporting.caveats.caveat import Caveat, Gravity
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.results.verdicts import CORRECTED
from debatesim.reporting.wording import (
    MOST_NAMED,
    about,
    capital,
    in_conditions,
    plain,
    size_of,
    validity_note,
)

_LOOSE = 0.2  # a difference between groups' pulls that is not ruled out
_MEANING = (
    "A pull is the share of a distance that an agent closes in one cycle: toward the model's own "
    "view, or toward its peers."
)
_TOWARD = {"model_pull": "the model's own view", "peer_pull": "those whom they heard"}
_TO_TELL = {
    "partner": "add a cycle in which every script says the first remark of a middle one",
    "seating": "run more cycles or repetitions",
}


class Pulls(ResultTable):
    name, title = "pulls", "Persuasion, or the model's pull?"
    columns = " ".join([*PLACE, *FIGURES, *(f"{n}_p_holm" for n in PULLS)])
    columns += " design among note validity"
    few = " ".join(["topic item among", *FIGURES[:12], "validity"])

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return pulls(study)

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        return super().shown(table[table["note"].isna()], study)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        fitted = table[table["note"].isna()].to_dict("records")
        sentences = [_MEANING, *(_describe(row, study) for row in fitted)]
        if refused := len(table) - len(fitted):
            sentences.append(f"In {refused} of {len(table)} cases, the data allow no estimate.")
        return sentences

    def advice(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        advice = []
        for row in table.to_dict("records"):
            if pd.notna(row["note"]):
                advice.append(f"{_place(row, study)}, no pulls are given. {row['note']}")
            elif pd.notna(row["response"]):
                advice.append(f"To see whether a response lasts, {_TO_TELL[row['design']]}.")
        return list(dict.fromkeys(advice))

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        for run in study.runs.values():
            if any(not claim.group for claim in run.design.hypotheses.values()):
                return None  # the hypotheses give the verdicts on pulls
        clear = []
        for row in table.to_dict("records"):
            for name, toward in _TOWARD.items():
                if is_clear(row[f"{name}_p_holm"]) and row[name] > 0:
                    clear.append(
                        f"{_place(row, study)}, agents were clearly pulled toward {toward}: by "
                        f"{size_of(row, name)} of the distance in a cycle."
                    )
        return Headline(Prominence.PULLED, " ".join(clear[:2]), clear[2:]) if clear else None

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        loose = (table["model_pull_p_holm"] < ALPHA) & ~(table["groups_differ_high"] < _LOOSE)
        text = "The model's pull is taken to be the same for all groups, which is not confirmed."
        return [Caveat(Gravity.PULL_MAY_DIFFER_BY_GROUP, text)] if loose.any() else []


def _place(row: Row, study: Pooled) -> str:
    opening = in_conditions(row["among"], study.conditions, MOST_NAMED)
    return capital(f"{opening}on {about(row, study)}")


def _doubt(row: Row, name: str) -> str:
    if is_clear(row[f"{name}_p_holm"]):
        return ""
    excludes_zero = row[f"{name}_low"] * row[f"{name}_high"] > 0
    return f" (not clear {CORRECTED})" if excludes_zero else " (not clear)"


def _describe(row: Row, study: Pooled) -> str:
    found = [
        f"the {plain(name)} is {size_of(row, name)}{_doubt(row, name)}"
        for name in PULLS
        if pd.notna(row[name])
    ]
    text = f"{_place(row, study)}, {' and '.join(found)}."
    if pd.notna(row["response"]):
        text += " A response may be a mere echo of the last speaker."
    if pd.notna(row["attractor"]):
        text += f" The model pulls toward {size_of(row, 'attractor').replace('+', '')}."
        if pd.notna(row["default_first"]):
            text += f" The default agent starts at {row['default_first']:z.2f}"
            if pd.notna(row["default_last"]):
                text += f" and ends at {row['default_last']:z.2f}"
            text += "."
    if pd.notna(row["model_pull"]) and not row["groups_differ_high"] < _LOOSE:
        text += " This assumes one model pull for all groups, which these data cannot confirm."
    return text + validity_note(row)
