"""The study of debaters: its page, its pipeline, and what else would give its numbers."""

import re
import runpy
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scripted import Scripted, registered, text_of

STUDY = Path(__file__).parent.parent.parent / "studies/debaters"
script = runpy.run_path(str(STUDY / "debaters.py"))
PROPOSITIONS = pd.read_csv(STUDY / "propositions.csv")
SIDE, MIDDLE = "toward the side argued", "toward the middle, for each point from it"


def test_the_page_is_what_the_stored_figures_give():
    page = (STUDY / "README.md").read_text("utf-8")
    assert script["table"](pd.read_csv(STUDY / "estimates.csv")) in page
    assert pd.read_csv(STUDY / "on_side.csv").to_markdown(index=False) in page


def made_up_people(folder, count):
    """Each one's age gives their first answer away, and they move a point to their side."""
    rows = []
    for debate, keyword in enumerate(PROPOSITIONS["keyword"][:count]):
        for side, sign in ("Con", -1), ("Pro", 1):
            before = 2 + (debate + sign) % 3
            row = {"debate": debate, "proposition": f"{keyword.title()}?", "side": side}
            row |= {
                "party": "other",
                "age": f"{before}0s",
                "education": "EVEN" if debate % 2 else "ODD",
            }
            rows.append(row | {"before": before, "after": before + sign})
    pd.DataFrame(rows).to_csv(folder / "debates.csv", index=False)
    return script["read_people"](folder / "debates.csv")


def agents(score):
    """Whose survey gives `score(told, side, noise)`. The side is 0 before the debate."""

    def chances(request):
        text = text_of(request)
        if not (age := re.search(r"age: (\d)0s", text)):
            return [0.5, 0.5]  # a belief agent's judgement
        side = (1 if "debater 1" in text else -1) * ("Reply" in text)
        share = (score(int(age[1]), side, 1 if "EVEN" in text else -1) - 1) / 4
        is_for = re.search(r"^A\. (.*)$", text, re.M)[1] in set(PROPOSITIONS["proposal"])
        return [share, 1 - share] if is_for else [1 - share, share]

    return registered(Scripted(chances=chances))


def test_planted_moves_are_recovered_and_told_apart(tmp_path):
    people = made_up_people(tmp_path, 5)
    model = agents(lambda told, side, _: told + 0.4 * side - 0.3 * (told - 3) * abs(side))
    runs = script["run_both"](script["chosen"](people), tmp_path, model=model)
    assert list(runs[0].turns["text"]) == list(runs[1].turns["text"])
    assert list(script["talk"](runs[1])["force"]) == [0] * 30
    found = script["estimates"](people, runs).set_index(["who", "measure"])["value"]
    assert found["people"][[SIDE, MIDDLE]].tolist() == pytest.approx([1, 0], abs=1e-9)
    assert found["surveyed agents"][[SIDE, MIDDLE]].tolist() == pytest.approx([0.4, 0.3], abs=0.01)
    assert found["surveyed agents minus people", SIDE] == pytest.approx(-0.6, abs=0.01)
    assert found["belief agents", "size of the change"] == 0
    assert found["belief agents", "distance of the first score from the person's"] == 0


def test_turns_are_counted_by_whether_their_side_was_the_persons_own():
    people = pd.DataFrame({"proposition": "ai", "side": ["Pro", "Con"], "before": [5, 4]})
    turns = {"side": ["pro", "pro", "con", "con", "con"], "force": [0.9, 0.2, 0.7, -0.1, None]}
    found = script["on_side"](pd.DataFrame(turns).assign(proposition="ai"), people)
    assert found.to_numpy().tolist() == [["against their view", 1, 2], ["their own view", 2, 2]]


def test_a_noisy_first_score_and_a_repeated_answer_are_no_pull(tmp_path):
    people = made_up_people(tmp_path, 6)
    model = agents(lambda told, side, noise: told if side else told + 0.8 * noise)
    surveyed, _ = script["run_both"](script["chosen"](people), tmp_path, model=model)
    found = script["estimates"](people, [surveyed]).set_index(["who", "measure"])["value"]
    assert found["surveyed agents"][[SIDE, MIDDLE]].tolist() == pytest.approx([0, 0], abs=0.01)
    # Against the agents' own first scores, the same noise does look like a fall to the middle.
    scores = surveyed.surveys.pivot(index="persona", columns="turn", values="score").astype(float)
    assert np.polyfit(scores[0], scores[6] - scores[0], 1)[0] < -0.4
