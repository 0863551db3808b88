"""The study of belief agents against people, on made-up people whose rule is known."""

import importlib
import re
from pathlib import Path

import pandas as pd
import pytest

from debatesim.agents.belief.rule import Rule

STUDY = Path(__file__).parent.parent.parent / "studies/people"


def test_the_default_rule_is_the_one_that_the_study_fitted():
    (line,) = re.findall(r"Fitted on all six issues: (.*)\.", (STUDY / "README.md").read_text())
    assert Rule(**dict(part.split() for part in line.split(", "))) == Rule()


def test_an_issue_is_predicted_from_the_others_alone(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    study = importlib.import_module("people")
    effects = {"a": 4, "b": 4, "c": 10}
    odds = {f"bias: {issue}": [0, 0] for issue in effects}
    odds |= {f"message {n}": [20, -20, 20] for n in (1, 2, 3)}
    monkeypatch.setattr(study, "stored", lambda: odds)
    messages = {"message": [1, 2, 3], "proposal": [*effects], "author": "me", "on_task": 1}
    pd.DataFrame(messages).to_csv(tmp_path / "persuasion_messages.csv", index=False)
    readers = [
        {"issue": issue, "message": n * read, "party": 0, "support": 50 + effects[issue] * read}
        for n, issue in enumerate(effects, 1)
        for read in (0, 1) * 4
    ]
    pd.DataFrame(readers).to_csv(tmp_path / "persuasion_readers.csv", index=False)
    found = study.Messages(tmp_path).held_out().groupby("issue")[["effect", "belief"]].mean()
    assert list(found["effect"]) == [4, 4, 10]
    assert list(found["belief"]) == pytest.approx([7, 7, 4], abs=0.1)


def test_the_page_has_the_figures_of_the_stored_debates(script):
    printed = "".join(script("open_problem").tables())
    page = (STUDY / "README.md").read_text("utf-8")
    for figure in ("0.51", "0.35", "0.76", "0.49"):
        assert figure in printed
        assert figure in page


def test_a_planted_pull_is_told_from_closing_in(monkeypatch):
    monkeypatch.syspath_prepend(STUDY)
    study = importlib.import_module("open_problem")

    def found(model_pull, closing):
        rows = [
            (seating, "t", repetition, 8 - first, other - first)
            for repetition in (1, 2, 3)
            for seating, pair in [("three_way", (2, 6)), ("democrat_echo", (6, 6))]
            for first, other in (pair, pair[::-1])
        ]
        table = pd.DataFrame(rows, columns=[*study.PLACE, "model", "peer"])
        move = 2 * model_pull * table["model"] + closing * table["peer"]
        return [cell[:5] for cell in study.pulls(table.assign(move=move)).values()][1:]

    assert found(0.1, 0) == ["+0.10", "+0.10", "+0.40", "+0.80"]
    # In three-way debates, closing in on an opponent looks like a pull. The last row is free of it.
    assert found(0, 0.25) == ["+0.00", "+0.05", "+1.00", "+0.00"]
