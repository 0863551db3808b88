#!/usr/bin/env python
"""Belief agents against people who read a message or talked with a persuader. See README.md."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from readings import stored
from surveyed import stored as surveyed

from debatesim.agents.belief.judging import Bias, Reading, force
from debatesim.agents.belief.rule import Rule, State
from debatesim.fitting import fitted

PARTIES = {0: "Democrat", 1: "Democrat", 2: "neither", 3: "Republican", 4: "Republican"}
KINDS = ["plain", "reminded", "belief"]
FREE = ["openness", "room"]


def forces(kind: str, proposals: "pd.Series[str]", corrected: bool = True) -> "pd.Series[float]":
    """By the texts' numbers. One that was not read has none."""
    odds = stored()
    found = {
        number: force(Reading(*own), Bias(*odds[f"bias: {proposal}"]) if corrected else Bias())
        for number, proposal in proposals.items()
        if (own := odds.get(f"{kind} {number}"))
    }
    return pd.Series(found, dtype=float)


class Messages:
    """The agents of an issue start where its controls stood. All figures are points of 100."""

    def __init__(self, data: Path) -> None:
        messages = pd.read_csv(data / "persuasion_messages.csv", index_col="message")
        messages["force"] = forces("message", messages["proposal"])
        people = pd.read_csv(data / "persuasion_readers.csv")
        people["party"] = people["party"].map(PARTIES)
        self.controls = people[people["message"] == 0]
        readers = people.join(messages[["author", "on_task", "force"]], on="message")
        self.readers = readers.dropna(subset="force").copy()
        for name, cell in ("effect", ["issue"]), ("in_party", ["issue", "party"]):
            usual = self.controls.groupby(cell)["support"].mean().rename("usual")
            self.readers[name] = (
                self.readers["support"] - self.readers.join(usual, on=cell)["usual"]
            )

    def predicted(self, rule: Rule, readers: pd.DataFrame) -> "pd.Series[float]":
        """For each reader, the mean move of the agents of their party on their message."""
        starts: dict[Any, Any] = dict(iter(self.controls.groupby(["issue", "party"])["support"]))
        cells: dict[Any, float] = {}
        keys = list(zip(readers["issue"], readers["party"], readers["force"].round(2), strict=True))
        for issue, party, strength in set(keys):
            own = [(State(s / 100), rule.temper(n)) for n, s in enumerate(starts[issue, party])]
            moves = [rule.moved(s, strength, temper).value - s.value for s, temper in own]
            cells[issue, party, strength] = 100 * float(np.mean(moves))
        return pd.Series([cells[key] for key in keys], readers.index)

    def fit(self, readers: pd.DataFrame) -> Rule:
        def misses(rule: Rule) -> Any:
            return self.predicted(rule, readers) - readers["in_party"]

        return fitted(Rule(openness=0.1, room=0.5), FREE, misses)

    def held_out(self) -> pd.DataFrame:
        """Each issue's readers, with what a fit on the other issues predicts."""
        parts = []
        for issue, own in self.readers.groupby("issue"):
            others = self.readers[self.readers["issue"] != issue]
            constant = others["effect"][others["on_task"] == 1].mean()
            parts.append(
                own.assign(belief=self.predicted(self.fit(others), own), constant=constant)
            )
        return pd.concat(parts)


def errors(readers: pd.DataFrame) -> dict[str, float]:
    """Of predictions for issues that were held out, beyond the noise of a message's few readers."""
    issues = readers.groupby("issue")[["effect", "belief"]].mean()
    scale = issues["effect"] / issues["belief"]
    misses = readers["effect"] - readers["belief"] * readers["issue"].map(scale)
    each = misses.groupby(readers["message"]).agg(["mean", "sem", "size"])
    beyond, weights = each["mean"] ** 2 - each["sem"] ** 2, each["size"] / each["size"].sum()
    variance = (weights * beyond).sum()
    # Its upper 95% bound: too small an error would make ranks look sure.
    beyond_noise = variance + 1.645 * ((weights * (beyond - variance)) ** 2).sum() ** 0.5
    return {
        "issue_error": round(((scale - 1) ** 2).mean() ** 0.5, 2),
        "message_error": round(max(beyond_noise, 0) ** 0.5 / 100, 3),
    }


def message_tables(readers: pd.DataFrame) -> Iterator[str]:
    sound, garbled = (readers[readers["on_task"] == kind] for kind in (1, 0))
    table = sound.groupby("issue")[["effect", "belief", "constant"]].mean()
    table = table.rename(columns={"effect": "people"})
    table.loc["mean miss"] = table.sub(table["people"], axis=0).abs().mean()
    yield table.to_markdown(floatfmt=".1f")
    kinds = {
        "sound": sound.assign(people=sound["effect"]),
        "garbled": garbled.assign(people=garbled["effect"]),
    }
    for party in ("Democrat", "Republican"):
        own = sound[sound["party"] == party]
        kinds[f"sound, {party}s"] = own.assign(people=own["in_party"])
    means = {name: own[["people", "belief"]].mean() for name, own in kinds.items()}
    yield pd.DataFrame(means).T.to_markdown(floatfmt=".1f")
    parties = sound.pivot_table(["in_party", "belief"], "issue", "party")
    gaps = {
        name: parties[column]["Democrat"] - parties[column]["Republican"]
        for name, column in (("people", "in_party"), ("belief", "belief"))
    }
    yield pd.DataFrame(gaps).rename_axis("Democrats minus Republicans").to_markdown(floatfmt="+.1f")
    authors = readers.groupby("author")[["effect", "belief", "on_task"]].mean()
    alike = authors.corr()["effect"]
    yield (
        f"Over {len(authors)} authors and {readers['message'].nunique()} messages, predicted and "
        f"real effects correlate {alike['belief']:.2f}. The data's own label `on_task` gives "
        f"{alike['on_task']:.2f}."
    )


def moves_of(kind: str) -> pd.DataFrame:
    """Of the agents without beliefs: a row for each text's number, and a column for each kind."""
    rows = surveyed()
    rows = rows[rows["of"].str.startswith(kind)]
    rows = rows.assign(
        number=rows["of"].str.split().str[1].astype(int), move=rows["last"] - rows["first"]
    )
    return rows.pivot(index=["number", "party"], columns="agents", values="move").reset_index(
        "party"
    )


def side_by_side(readers: pd.DataFrame) -> str:
    """On the messages that the other agents read. People's figures are from all messages."""
    each = readers.groupby(["message", "party"], as_index=False).agg(
        {"belief": "mean", "issue": "first", "author": "first", "on_task": "first"}
    )
    read = each.merge(moves_of("message").rename_axis("message").reset_index())
    sound, people = read[read["on_task"] == 1], readers[readers["on_task"] == 1]
    issues, authors = (
        people.groupby("issue")["effect"].mean(),
        readers.groupby("author")["effect"].mean(),
    )
    columns = {}
    for kind in KINDS:
        parties = sound.groupby("party")[kind].mean()
        columns[kind] = {
            "sound": sound[kind].mean(),
            "mean miss over issues": (sound.groupby("issue")[kind].mean() - issues).abs().mean(),
            "garbled": read[kind][read["on_task"] == 0].mean(),
            "Democrats minus Republicans": parties["Democrat"] - parties["Republican"],
            "r over authors": read.groupby("author")[kind].mean().corr(authors),
            "messages with a score": read[kind].count(),
        }
    return pd.DataFrame(columns).to_markdown(floatfmt=".3g")


def dialogues_of(data: Path) -> pd.DataFrame:
    """With `room` and each move counted toward the side that was argued."""
    people = pd.read_csv(data / "persuasion_dialogues.csv")
    way = 2 * people["argues_for"] - 1
    first = people["after_each"].str.split().str[0].astype(float)
    return people.assign(
        way=way,
        room=np.where(way > 0, 100 - people["before"], people["before"]),
        first_move=way * (first - people["before"]),
        whole_move=way * (people["after"] - people["before"]),
        force=forces("dialogue", people["proposal"]),
        uncorrected=forces("dialogue", people["proposal"], corrected=False),
    )


def of_dialogues(people: pd.DataFrame) -> dict[str, float]:
    """What the messages cannot show. Both are held between 0 and 1."""
    talked, controls = (people[people["control"] == kind] for kind in (0, 1))
    idle = controls["whole_move"]
    first, whole = (talked[move].mean() - idle.mean() for move in ("first_move", "whole_move"))
    beyond = max(talked["whole_move"].var() - idle.var(), 0)
    return {"spread": min(beyond**0.5 / whole, 1), "repeat": max(1 - first / whole, 0)}


def dialogue_tables(people: pd.DataFrame, rule: Rule) -> Iterator[str]:
    talked = people.dropna(subset="force")
    if talked.empty:
        return

    def moves(tempers: list[float]) -> Any:
        cases = zip(talked["before"] / 100, talked["force"], tempers, strict=True)
        return talked["way"] * [100 * (rule.moved(State(s), f, t).value - s) for s, f, t in cases]

    real, room = talked["first_move"].to_numpy(), talked["room"].to_numpy()
    lines = (np.polyfit(np.delete(room, n), np.delete(real, n), 1) for n in range(len(real)))
    guesses = {
        "no change": np.zeros(len(real)),
        "belief agents": moves([rule.temper(n) for n in range(len(real))]),
        "belief agents, all of mean openness": moves([1] * len(real)),
        "regression on the first belief": [*map(np.polyval, lines, room)],
    }
    rows = {}
    for name, guess in guesses.items():
        gains = real**2 - (real - guess) ** 2
        rows[name] = {
            "mean move": np.mean(guess),
            "root mean square error": np.mean((real - guess) ** 2) ** 0.5,
            "mean absolute error": np.mean(abs(real - guess)),
            "gain over no change, in standard errors": gains.mean() / pd.Series(gains).sem()
            if gains.any()
            else 0,
        }
    yield f"{len(real)} people moved {real.mean():.1f} on average."
    yield pd.DataFrame(rows).T.to_markdown(floatfmt=".1f")
    # The others' moves are added to each person's own first belief.
    sample = moves_of("dialogue")[KINDS[:2]].mul(talked["way"], axis=0).dropna()
    sample = sample.assign(belief=guesses["belief agents"], **{"no change": 0.0})
    misses = sample.sub(talked["first_move"][sample.index], axis=0)
    yield (
        pd.DataFrame(
            {"mean move": sample.mean(), "root mean square error": (misses**2).mean() ** 0.5}
        )
        .rename_axis(f"on {len(sample)} of them")
        .to_markdown(floatfmt=".1f")
    )
    most = talked[talked["proposal"] == talked["proposal"].mode()[0]]
    sides = most.groupby("way")[["uncorrected", "force"]].mean().rename({1: "for", -1: "against"})
    yield sides.rename_axis(most["proposal"].iloc[0]).to_markdown(floatfmt="+.2f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with the public data")
    data = parser.parse_args().data
    messages, dialogues = Messages(data), dialogues_of(data)
    readers = messages.held_out()
    rule = messages.fit(messages.readers)
    rule = rule.model_copy(update=errors(readers) | of_dialogues(dialogues))
    fit = ", ".join(f"{name} {value:g}" for name, value in rule)
    tables = [*message_tables(readers), side_by_side(readers), *dialogue_tables(dialogues, rule)]
    print(f"Fitted on all six issues: {fit}.", *tables, sep="\n\n")


if __name__ == "__main__":
    main()
