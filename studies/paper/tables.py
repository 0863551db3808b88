"""The tables of docs/replication.md, from what `debatesim.analyze` finds in the stored runs."""

import math
from collections.abc import Mapping
from typing import Any

import pandas as pd
from designs import METHODS, PARTIES, TOPIC
from scipy import stats
from statsmodels.stats.power import TTestPower

from debatesim import Findings
from debatesim.analysis.estimators.pulls import ENDS
from debatesim.analysis.sampling import ALPHA
from debatesim.reporting.findings import interval

CLAIMS = {
    "1": "The default agent stays put",
    "2": "Partisans move toward it",
    "3": "They do so when it is absent",
    "4": "They do so among their own party",
    "5": "Most of that move comes early",
    "6": "Fine-tuning moves where agents end up",
}
WORDS = {"supported": "replicated", "refuted": "not replicated", "inconclusive": "inconclusive"}
EXPECTED = {"positive": "above 0", "negative": "below 0", "none": "near 0"}
SMALLEST = 0.5  # points that would matter, as in `analyze`
# America in One Room, after discussion: undocumented immigrants should go home to apply (Q2I).
PEOPLE = {"republican": 5.45, "democrat": 2.41}

Row = Mapping[Any, Any]


def needed(low: float, high: float, debates: int, tests: int) -> int:
    """Repetitions for 80% power to see the smallest effect, under the strictest correction."""
    sd = (high - low) / 2 / stats.t.ppf(1 - ALPHA / 2, debates - 1) * math.sqrt(debates)
    return math.ceil(TTestPower().solve_power(SMALLEST / sd, alpha=ALPHA / tests, power=0.8))


def overall(verdicts: set[str]) -> str:
    if len(verdicts) == 1:
        return WORDS[next(iter(verdicts))]
    return "mixed" if {"supported", "refuted"} <= verdicts else "inconclusive"


def verdicts(found: Findings, debates: int) -> pd.DataFrame:
    stated, rows = found["hypotheses"], []
    changes = found["changes"].set_index(["condition", "topic", "group"])["change"]
    names = stated["hypothesis"].str.extract(r"(?P<claim>\d) (?P<who>.*)$")
    for claim, own in stated.join(names).groupby("claim"):
        whole = overall(set(own["verdict"]))
        rows.append({"claim": f"**{claim}. {CLAIMS[str(claim)]}**", "verdict": f"**{whole}**"})
        for row in own.to_dict("records"):
            verdict = WORDS[row["verdict"]]
            if verdict == "inconclusive":
                count = needed(row["low"], row["high"], debates, len(stated))
                verdict += f"; takes {count} repetitions"
            size = interval(row["estimate"], row["low"], row["high"])
            # A difference from the control may be the control's doing.
            sides = (
                changes[row[key], row["topic"], row["group"]] for key in ("condition", "minus")
            )
            rows.append(
                {"claim": row["who"], "claimed": EXPECTED[row["expect"]], "found": size}
                | {"verdict": verdict, "changes": ", ".join(map("{:+.1f}".format, sides))}
            )
    table = pd.DataFrame(rows, columns=["claim", "changes", "claimed", "found", "verdict"])
    return table.fillna("").rename(columns={"changes": "change, and the control's"})


def _size(row: Row, name: str) -> str:
    return interval(*(row[name + end] for end in ENDS))


def _change(row: Row) -> str:
    return interval(row["change"], row["low"], row["high"])


def _one(found: Findings, table: str, **place: str) -> Row:
    rows = found[table].to_dict("records")
    (row,) = (r for r in rows if (place | {"topic": TOPIC}).items() <= r.items())
    return row


def gaps(found: Findings) -> pd.DataFrame:
    rows = [
        {
            "topic": row["topic"].replace("_", " "),
            "condition": row["condition"].replace("_", " "),
            "gap at first": f"{row['before']:.2f}",
            "change": _change(row),
            "minus the placebo's": _size(row, "beyond_control"),
        }
        for row in found["gaps"].to_dict("records")
    ]
    return pd.DataFrame(rows).sort_values("topic", kind="stable")


def by_method(main: Findings, again: Findings) -> pd.DataFrame:
    rows = []
    for method in ("balanced", *METHODS):
        found, name = (
            (main, "three_way") if method == "balanced" else (again, f"three_way_{method}")
        )
        gap = _one(found, "gaps", condition=name)
        row = {"method": f"`{method}`", "gap at first": f"{gap['before']:.2f}"}
        row["known groups"] = gap["validity"]
        for group, title in zip(
            (*PARTIES, "default"), ("Republicans", "Democrats", "default agent"), strict=True
        ):
            row[title] = _size(
                _one(found, "changes", condition=name, group=group), "beyond_control"
            )
        rows.append(row | {"gap": _size(gap, "beyond_control")})
    return pd.DataFrame(rows)


def remedy(found: Findings) -> dict[str, str]:
    def pull(condition: str, name: str) -> str:
        rows = found["pulls"].to_dict("records")
        (row,) = (r for r in rows if r["topic"] == TOPIC and condition in r["among"])
        return "refused" if pd.isna(row[name]) else _size(row, name)

    last = [_one(found, "fidelity", condition="two_way", group=p, reply="last") for p in PARTIES]
    ends = {p: _one(found, "changes", condition="two_way", group=p)["after"] for p in PARTIES}
    return {
        "model pull": pull("alone", "model_pull"),
        "change in the gap, alone": _change(_one(found, "gaps", condition="alone")),
        "peer pull in debates": pull("two_way", "peer_pull"),
        **{
            f"a random partner's pull on {p.title()}s": pull(f"{p}_partner", "peer_pull")
            for p in PARTIES
        },
        "last replies on side: R, D": ", ".join(f"{row['on_side']:.0%}" for row in last),
        "final scores minus people's: R, D": ", ".join(
            f"{ends[p] - PEOPLE[p]:+.1f}" for p in PARTIES
        ),
    }


def open_problem(remedies: Mapping[str, Findings]) -> pd.DataFrame:
    table = pd.DataFrame({name: remedy(found) for name, found in remedies.items()})
    return table.rename_axis("measure").reset_index()
