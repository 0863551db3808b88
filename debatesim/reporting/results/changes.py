"""The tables `changes`, `gaps` and `echo_chambers`."""

from abc import abstractmethod
from collections import Counter
from dataclasses import replace

import pandas as pd

from debatesim.analysis.estimators import changes
from debatesim.analysis.estimators.hypotheses import stated_pairs
from debatesim.analysis.pooled import Pooled, Row
from debatesim.analysis.verdicts import (
    CAME_BACK,
    LIKE_CONTROL,
    MISSING_ANSWERS,
    MOVED,
    NO_CHANGE,
    UNCONTROLLED_CHANGE,
    UNLIKE_CONTROL,
    is_clear,
    is_negligible,
)
from debatesim.design.participants import is_people
from debatesim.reporting.caveats.caveat import Caveat
from debatesim.reporting.caveats.of_changes import beside_small_talk, change_caveats, of_talks
from debatesim.reporting.results.table import Arguments, Headline, Prominence, ResultTable
from debatesim.reporting.results.verdicts import OWN_MOVE_UNCLEAR, meanings, notable, with_reason
from debatesim.reporting.wording import (
    MOST_NAMED,
    about,
    called,
    capital,
    counted,
    in_conditions,
    size_of,
    went,
    where,
)
from debatesim.support.sentences import agents_of

_CHANGE = """debates before after change low high least most p_holm control beyond_control
beyond_control_low beyond_control_high control_p_holm peak peak_low peak_high peak_turn came_back
came_back_p_holm limit"""
_FEW = """before after change low high control beyond_control beyond_control_low
beyond_control_high verdict validity"""
_STILL = f"{NO_CHANGE} in itself; unclear beyond the control"
_CLEAR = (MOVED, CAME_BACK, UNLIKE_CONTROL, UNCONTROLLED_CHANGE)


class _Movement(ResultTable):
    if_empty: str

    @abstractmethod
    def verdict(self, row: Row, study: Pooled, margin: float) -> str: ...

    def judge(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> pd.DataFrame:
        rows = table.to_dict("records")
        table = table.assign(verdict=[self.verdict(row, study, asked.effect) for row in rows])
        return table.assign(worded=[_worded(row, asked.effect) for row in table.to_dict("records")])

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        # The first screen says what an added control is.
        named = table["control"].where(~table["control"].isin(list(study.added)))
        return super().shown(table.assign(verdict=table["worded"], control=named), study)

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return [self.if_empty]
        unstated = table[table["hypothesis"].isna()]
        described = notable(unstated, lambda row: _describe(row, study))
        return described + meanings(unstated["verdict"], asked.effect)


class Changes(_Movement):
    name, title = "changes", "Change in each group"
    columns = f"""condition topic item group {_CHANGE} first_cycle first_cycle_low first_cycle_high
    first_cycle_share verdict validity hypothesis"""
    few = f"condition topic item group {_FEW}"
    if_empty = "No debate has a first and a last survey yet."

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return changes.changes(study)

    def verdict(self, row: Row, study: Pooled, margin: float) -> str:
        return changes.change_verdict(row, margin)

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        """Where there are people, it is about them."""
        people = table[table["group"].map(is_people)]
        if people.empty:
            return self._headline(table, study, asked)
        found = self._headline(people, study, asked)
        return found and replace(found, prominence=Prominence.PARTICIPANTS)

    def _headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        talked = of_talks(table, study)
        if talked.empty:
            return _without_debates(table, study)
        talked = talked.dropna(subset="change")
        if talked.empty:
            text = "Nobody has both a first and a last score yet."
            return Headline(Prominence.NOTHING_TO_COMPARE, text)
        controlled = talked[talked["control"].notna()]
        unstated = controlled[controlled["hypothesis"].isna()]
        if len(unstated):
            rows = _ranked(unstated, "beyond_control")
            others = len(unstated) < len(controlled)
            prominence, text = _against_controls(rows, study, asked.effect, others)
        elif len(controlled) or stated_pairs(study):
            return None  # the hypotheses give these verdicts
        else:
            rows = _ranked(talked, "change")
            prominence, text = Prominence.UNCONTROLLED, _without_controls(rows)
        key = " ".join(meanings([row["verdict"] for row in rows[:4]], asked.effect))
        return Headline(prominence, text, [_describe(row, study) for row in rows], key)

    def caveats(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[Caveat]:
        return change_caveats(table, study, asked.effect)


class Gaps(_Movement):
    name, title = "gaps", "The gap between groups"
    columns = f"condition topic item gap {_CHANGE} verdict validity hypothesis"
    few = f"condition topic item gap {_FEW}"
    if_empty = "No condition seats two groups."

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return changes.gaps(study)

    def verdict(self, row: Row, study: Pooled, margin: float) -> str:
        return changes.gap_verdict(row, margin)

    def headline(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> Headline | None:
        moved = table[(table["verdict"] == MOVED) & table["hypothesis"].isna()]
        if moved.empty:
            return None
        moved = moved.sort_values("beyond_control", key=abs, ascending=False, kind="stable")
        sizes = moved["after"].abs() - moved["before"].abs()
        way = "narrowed" if (sizes < 0).all() else "widened" if (sizes > 0).all() else "changed"
        return Headline(
            Prominence.GAP_MOVED,
            f"The gap between groups clearly {way}, beyond the control, in {len(moved)} of "
            f"{counted(table['control'].count(), 'comparison')}.",
            [_describe(row, study) for row in moved.to_dict("records")],
            " ".join(meanings([MOVED], asked.effect)),
        )


class EchoChambers(_Movement):
    name, title = "echo_chambers", "Like-minded debates"
    columns = f"condition topic item group {_CHANGE} verdict validity hypothesis"
    few = Changes.few
    if_empty = "No condition seats one group twice."

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return changes.echo_chambers(study)

    def verdict(self, row: Row, study: Pooled, margin: float) -> str:
        return changes.echo_verdict(study, row, margin)


def _worded(row: Row, margin: float) -> str:
    """The verdict for a reader, who has the interval beyond the control beside it."""
    verdict, comparison = with_reason(row), row["comparison"]
    if verdict == NO_CHANGE and comparison.control and not is_negligible(comparison.effect, margin):
        return _STILL
    return verdict


def _describe(row: Row, study: Pooled) -> str:
    """For a group, a gap or an echo chamber."""
    who = f"the gap {row['gap']}" if "gap" in row else agents_of(row["group"])
    text = f"{where(row, study)}{who} on {about(row, study)} {went(row)}"
    if row["start"]:
        text += f" since turn {row['start']}"
    if pd.notna(share := row.get("first_cycle_share")) and _has_later_cycles(row, study):
        text += f", {share:.0%} of it in the first cycle"
    if pd.isna(row["control"]) or row["verdict"] == NO_CHANGE:  # the verdict is on this figure
        text += f", a change of {size_of(row, 'change')}"
    if pd.notna(row["control"]):
        text += f". Relative to {called(row['control'], study)}, that is "
        text += size_of(row, "beyond_control")
    if is_clear(row["came_back_p_holm"]):
        text += (
            f". The move reached {size_of(row, 'peak')} at turn {row['peak_turn']:.0f}, and then "
            f"came back by {abs(row['came_back']):.2f}"
        )
    text += f": {row['worded']}"
    if row["verdict"] == MISSING_ANSWERS:
        text += f". They leave its own change between {row['least']:+z.2f} and {row['most']:+z.2f}"
    elif pd.notna(row["limit"]) and row["limit"] not in row["verdict"]:
        text += f", near the {row['limit']}"
    return capital(f"{text}.")


def _has_later_cycles(row: Row, study: Pooled) -> bool:
    condition = study.conditions[row["condition"]]
    return bool(condition.cycles * (condition.turns - row["start"]) > condition.turns)


def _ranked(table: pd.DataFrame, size: str) -> list[Row]:
    """Clear verdicts first, and then by size."""
    rank = {verdict: place for place, verdict in enumerate(_CLEAR)}
    rows = table.assign(size=table[size].abs().fillna(0)).to_dict("records")
    return sorted(rows, key=lambda row: (rank.get(row["verdict"], len(rank)), -row["size"]))


def _without_debates(table: pd.DataFrame, study: Pooled) -> Headline:
    means = []
    for row in table.dropna(subset="before").to_dict("records"):
        who = f"{where(row, study)}{agents_of(row['group'])} on {about(row, study)}"
        means.append(capital(f"{who}: {row['before']:z.2f}."))
    text = "Agents were surveyed and did not debate, so nothing could change."
    return Headline(Prominence.NOTHING_TO_COMPARE, text, means)


def _without_controls(rows: list[Row]) -> str:
    clear = sum(row["verdict"] == UNCONTROLLED_CHANGE for row in rows)
    if not clear:
        return "No group's scores clearly changed, and with no control, no effect is claimed."
    return (
        f"Scores clearly changed in {clear} of {counted(len(rows), 'case')}, but with no control, "
        "no effect is claimed."
    )


def _against_controls(
    rows: list[Row], study: Pooled, margin: float, others: bool
) -> tuple[Prominence, str]:
    """`others` is whether hypotheses take some of the comparisons."""
    verdicts = Counter(row["verdict"] for row in rows)
    total = counted(len(rows), "other comparison" if others else "comparison")
    if moved := verdicts[MOVED]:
        first = rows[0]
        text = (
            f"Scores clearly moved beyond the control in {moved} of {total}. "
            f"{f'The largest of those {moved}' if moved > 1 else 'That one'}: {where(first, study)}"
            f"{agents_of(first['group'])}' scores on {about(first, study)} "
            f"{'rose' if first['beyond_control'] > 0 else 'fell'} by {first['size']:.2f} points, "
            f"relative to {called(first['control'], study)}."
        )
        # The table has these too, and a reader would take a larger one for a contradiction.
        unlike = [row["size"] for row in rows if row["verdict"] == UNLIKE_CONTROL]
        if unlike and max(unlike) > first["size"]:
            text += (
                f" In {len(unlike)} more, a group differs from its control, by up to "
                f"{max(unlike):.2f}, but {OWN_MOVE_UNCLEAR}."
            )
        return Prominence.MOVED, text
    if back := verdicts[CAME_BACK]:
        text = f"Scores clearly moved and then came back, in {back} of {total} with a control."
        return Prominence.CAME_BACK, text
    scope = f"in {total} with a control, " if others else _scope(rows, study)
    controls = [study.with_added[row["control"]] for row in rows]
    is_small_talk = all(c.placebo and not beside_small_talk(c) for c in controls)
    control = "small talk" if is_small_talk else "the control"
    text = capital(f"{scope}the debates did not clearly move any group more than {control} did.")
    if differing := verdicts[UNLIKE_CONTROL]:
        text += f" In {differing} of {total}, the two still clearly differ."
        return Prominence.UNLIKE_CONTROL, text
    if verdicts.keys() <= {NO_CHANGE, LIKE_CONTROL}:
        each = "There, every change" if scope else "Every change"
        text += f" {each}, or its part beyond the control, is under {margin:g} points."
    elif not others:
        text += " That does not show that they had no effect."
    return Prominence.NOTHING_MOVED, text


def _scope(rows: list[Row], study: Pooled) -> str:
    """Conditions without a control may have moved, so a sentence on these must not cover them."""
    controls, compared = study.control_of.values(), {row["condition"] for row in rows}
    treated = {name: c for name, c in study.conditions.items() if name not in controls}
    names = [name for name in treated if name in compared]
    return in_conditions(names, treated, MOST_NAMED) if names else ""
