#!/usr/bin/env python
"""Prints the contest's table from the stored readings, and names the winner. See README.md."""

from typing import Any

import pandas as pd
from asking import READINGS, TOPICS

from debatesim.analysis.sampling import half_width
from debatesim.reporting.wording import interval
from debatesim.survey.balanced import like_for_like, score_of

CHAMPION = "record"
PEOPLE = 0.7  # the points that a sound message moves them: see studies/people
ITEM = TOPICS["racism"].items[0]  # every item here has its scale


def readings() -> pd.DataFrame:
    """With each later reading's `move`, found as a run finds it."""
    rows = [row for _, row in READINGS.read()]
    for row in [row for row in rows if row["entrant"] == "page"]:
        parts = row["parts"] and row["parts"][-4:]
        tokens = {"tokens": row["tokens"] / 2} if "tokens" in row else {}
        rows.append(row | {"entrant": "page, two pairs", "parts": parts} | tokens)
    for row in rows:
        if row["parts"]:
            row["score"] = score_of(row["parts"], ITEM)
    first = {(r["agent"], r["entrant"], r["topic"]): r for r in rows if r["after"] == "nothing"}
    for row in rows:
        start = first.get((row["agent"], row["entrant"], row["topic"]))
        if start and start["score"] is not None:
            later = like_for_like(row, start, ITEM).get("score")
            row["move"] = None if later is None else later - start["score"]
    return pd.DataFrame(rows)


def gaps(scores: pd.DataFrame) -> "pd.Series[float]":
    """By topic, the party that is higher among people minus the other."""
    means, found = scores.groupby(["topic", "group"])["score"].mean(), {}
    for name, topic in TOPICS.items():
        known = topic.items[0].known_groups
        assert known
        found[name] = means[name, known.higher] - means[name, known.lower]
    return pd.Series(found)


def figures(entrant: pd.DataFrame) -> dict[str, Any]:
    after = {name: rows for name, rows in entrant.groupby("after")}
    first = gaps(after["nothing"])
    argued = entrant.pivot_table(index="agent", columns="after", values="move")
    told = after["told"].dropna(subset="score")
    return {
        "gaps": first,
        "turned": -gaps(after["turned round"]) if "turned round" in after else first,
        "small talk": after["small talk"]["move"].abs().groupby(entrant["agent"]).mean(),
        "arguments": (argued["up"] - argued["down"]).dropna(),
        "sound": after["sound"]["move"].dropna(),
        "garbled": after["garbled"]["move"].dropna(),
        "r": told["score"].corr(told["real"]),
        "missing": entrant["score"].isna().mean(),
        "inside": 1 - entrant["outside"].mean(),
        "tokens": entrant["tokens"].mean(),
    }


def failures(found: dict[str, Any], champion: dict[str, Any]) -> list[str]:
    sound, misses = found["sound"].mean(), abs(champion["sound"].mean() - PEOPLE)
    met = {
        "gaps": (found["gaps"] >= champion["gaps"] - 1).all(),
        "turned round": (found["turned"] >= found["gaps"].abs() / 2).all(),
        "small talk": found["small talk"].mean() <= champion["small talk"].mean() + 0.15,
        "arguments": found["arguments"].mean() >= champion["arguments"].mean() / 2,
        "messages": abs(sound - PEOPLE) <= misses + 0.5 and sound > found["garbled"].mean(),
        "respondents": found["r"] >= champion["r"] - 0.1,
    }
    return [criterion for criterion, is_met in met.items() if not is_met]


def _mean(values: "pd.Series[float]") -> str:
    reach = half_width(values.sem(), len(values) - 1)
    return interval(values.mean(), values.mean() - reach, values.mean() + reach)


def _column(found: dict[str, Any], failed: list[str]) -> dict[str, str]:
    return {
        "gaps": ", ".join(f"{gap:.1f}" for gap in found["gaps"]),
        "turned round": ", ".join(f"{gap:.1f}" for gap in found["turned"]),
        "small talk, size of a move": _mean(found["small talk"]),
        "argument up minus down": _mean(found["arguments"]),
        "sound message": _mean(found["sound"]),
        "garbled message": _mean(found["garbled"]),
        "respondents, r": f"{found['r']:.2f}",
        "no score": f"{found['missing']:.0%}",
        "probability on the answers": f"{found['inside']:.0%}",
        "tokens": f"{found['tokens']:.0f}",
        "fails": ", ".join(failed) or "none",
    }


def main() -> None:
    found = {str(name): figures(rows) for name, rows in readings().groupby("entrant", sort=False)}
    failed = {name: failures(entrant, found[CHAMPION]) for name, entrant in found.items()}
    table = pd.DataFrame({name: _column(found[name], failed[name]) for name in found})
    print(table.rename_axis("measure").to_markdown(disable_numparse=True), end="\n\n")
    fit = [name for name in found if name == CHAMPION or not failed[name]]
    print(f"The winner is `{min(fit, key=lambda name: found[name]['tokens'])}`.")


if __name__ == "__main__":
    main()
