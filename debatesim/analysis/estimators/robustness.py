"""The main effect under each specification that a study crossed, and whether it holds in all."""

import math
from collections.abc import Iterator, Mapping

import pandas as pd

from debatesim.analysis.claims import moves_of
from debatesim.analysis.estimator import Arguments, Estimator, Limit
from debatesim.analysis.estimators.factors import comparable, same_item, same_scale, same_subject
from debatesim.analysis.means import less_control
from debatesim.analysis.moves import Moves, SeriesKey, mean_of
from debatesim.analysis.pooled import Pooled
from debatesim.analysis.power import alpha_of
from debatesim.analysis.sampling import ALPHA, Bounds
from debatesim.analysis.wording import Row, agents_of, capital, plain
from debatesim.design.experiment import Hypothesis

Specifications = dict[str, tuple[SeriesKey, Moves | None]]  # by name
_CONCLUSIONS = {
    "holds in all": "lies clearly on the same side of zero under every specification",
    "reverses": "lies clearly above zero under one specification, and clearly below under another",
    "holds in some": "is clear on average, but not under every specification",
    "no clear effect": "is not clear on average over the specifications",
    "not known": "has no interval under some specification",
}


class Robustness(Estimator):
    name, title = "robustness", "Does the effect hold under every specification?"
    columns = """effect specification topic item group estimate low high mean_p_holm reversal_p_holm
    conclusion validity"""
    few = "effect specification topic item group estimate low high conclusion validity"

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        crossed = any(condition.levels for condition in study.conditions.values())
        return crossed and len(study.runs) == 1 and super().applies(study, asked)

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        """Of the hypotheses on factors, or else of each group's change beyond its control."""
        claims = study.runs[""].design.hypotheses
        effects = {
            f"the effect {n}": _of_claim(study, claim)
            for n, claim in claims.items()
            if claim.factor
        }
        rows = []
        for effect, found in effects.items() or _beyond_controls(study):
            rows += _rows(study, effect, found, is_stated=bool(effects))
        return pd.DataFrame(rows)

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        conclusions = pd.Series("", table.index)
        begins_an_effect = table["reversal_p_holm"].notna()
        for _, rows in table.groupby(begins_an_effect.cumsum()):
            conclusions[rows.index] = _conclusion(rows)
        return table.assign(conclusion=conclusions)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        return [
            f"{capital(plain(row['effect']))} {_CONCLUSIONS[row['conclusion']]}."
            for row in table.drop_duplicates("effect").to_dict("records")
        ]

    def limits(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Limit]:
        turned = table["effect"][table["conclusion"] == "reverses"]
        text = "The sign of {} depends on the specification. See the table 'robustness'."
        return [Limit(64, text.format(plain(effect))) for effect in turned[:1]]


def _named(levels: Mapping[str, str], without: str | None = None) -> str:
    return ", ".join(f"{factor}={level}" for factor, level in levels.items() if factor != without)


def _of_claim(study: Pooled, claim: Hypothesis) -> Specifications:
    """The factor's effect at each combination of the other factors."""
    found = {}
    # Cells are crossed in one order, so the two lists match.
    for own, other in zip(*claim.sides(study.conditions), strict=True):
        key = own, str(claim.topic), str(claim.item), " - ".join(claim.group)
        name = _named(study.conditions[own].levels, claim.factor)
        found[name] = key, moves_of(study, claim, [own], [other])
    return found


def _beyond_controls(study: Pooled) -> Iterator[tuple[str, Specifications]]:
    cells = {name: own.levels for name, own in study.conditions.items() if own.levels}
    # A factor of wordings gives each level a topic of its own.
    first, *others = (study.conditions[name].topics for name in cells)
    reworded = same_scale if len(first) == 1 else same_subject
    for series in comparable(
        study, cells, same_item if others == [first] * len(others) else reworded
    ):
        found: Specifications = {}
        for key in series:
            if key[0] not in study.control_of.values():
                control, moves = less_control(study, *key[:3], key[3:])
                found[_named(cells[key[0]])] = key, moves if control else None
        name, topic, item, group = series[0]
        own = study.topic(name, topic)
        what = f"{own.subject} ({item})" if len(own.measures) > 1 else own.subject
        yield f"the {agents_of(group)}' change beyond the control on {what}", found


def _rows(study: Pooled, effect: str, found: Specifications, is_stated: bool) -> list[Row]:
    """The effect's two tests are in its first row, so that each is corrected for once."""
    known = [moves for _, moves in found.values() if moves]
    if len(found) < 2 or not known:
        return []
    rows, above, below = [], 1.0, 1.0
    for name, (key, moves) in found.items():
        bounds = study.bounds(moves) if moves else Bounds()
        if bounds.low > 0:
            above = min(above, bounds.p_against(0))
        if bounds.high < 0:
            below = min(below, bounds.p_against(0))
        rows.append(
            dict(zip(("topic", "item", "group"), key[1:], strict=True))
            | {"effect": effect, "specification": name}
            | {"estimate": bounds.mean, "low": bounds.low, "high": bounds.high}
            | {"measures": [(c, *key[1:3]) for c in (moves.conditions if moves else key[:1])]}
        )
    mean_p = study.bounds(mean_of(known)).p_against(0)
    # The mean of a hypothesis is corrected only for the other hypotheses.
    is_borne_out = is_stated and mean_p < alpha_of(study.runs[""].design)
    rows[0] |= {"mean_p": math.nan if is_stated else mean_p, "is_borne_out": is_borne_out}
    rows[0]["reversal_p"] = min(max(above, below) * len(rows), 1)  # the two were picked from all
    return rows


def _conclusion(rows: pd.DataFrame) -> str:
    tests = rows.iloc[0]
    is_clear = tests["is_borne_out"] or tests["mean_p_holm"] < ALPHA
    if tests["reversal_p_holm"] < ALPHA:
        return "reverses"
    if rows["low"].isna().any():
        return "not known"
    if not is_clear:
        return "no clear effect"
    on_one_side = (rows["low"] > 0).all() or (rows["high"] < 0).all()
    return "holds in all" if on_one_side else "holds in some"
