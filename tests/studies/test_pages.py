"""Each study's page has what its script prints from the stored runs."""

import runpy
import sys
from pathlib import Path

import pytest

from debatesim.design.condition import Survey
from debatesim.inputs.topics import read_topic
from debatesim.survey import name_for

STUDIES = Path(__file__).parents[2] / "studies"
REBUILD = runpy.run_path(str(STUDIES / "rebuild.py"))
# Figures that a page gives in its sentences, or on which a default rests, as the script has them.
QUOTED = {
    "contest.py": ["The winner is `record`."],
    "debates.py": ["| as said | 52 of 60 | 39 of 60 |", "| decoys | 4 of 20 | 8 of 20 |"],
    "compromises.py": [
        "judged: agrees on 81.5%",
        "by_sign: agrees on 74.8%",
        "| racism | 13 of 16 | 17 of 20 |",
    ],
    "models.py": ["| 0.99 | 1.00 | 0.92 | 0.51 |", "| 0.98 | 1.00 | 0.80 | 0.49 |"],
    "one_room.py": ["| error | | 2.91 [", "| error | | 2.76 [", "| error | 6.20 | 4.10 |"],
    "paper.py": [
        "| Republicans on guns | +1.74 [",
        "| Democrats on immigration | +1.02 [",
        "| chat | Republicans on climate | -1.02 [-1.70, -0.32] |",
        "| chat | Democrats on immigration | -0.99 [-1.38, -0.60] |",
    ],
    "roles.py": ["int8 moves 12 scores by 0.07 on average and 0.33 at most."],
    "measure_tuning.py": [
        "gave 295 their own party",
        "| 4.81 | 1.74 | 64% |",
        "| 1.67 | 1.00 | 40% |",
        "| 1.96 | 9.70 | 7.74 |",
        "| open answers on the Republicans' side | 6% | | 13% | | 16% |",
        "| abortion | 14% | 43% | 71% | 100% |",
    ],
}


@pytest.mark.parametrize(("study", "script"), REBUILD["SCRIPTS"])
def test_a_page_has_what_its_script_prints(study, script, monkeypatch, capsys):
    monkeypatch.syspath_prepend(STUDIES / study)
    monkeypatch.setattr(sys, "argv", [script])
    runpy.run_path(str(STUDIES / study / script), run_name="__main__")
    printed, page = capsys.readouterr().out, (STUDIES / study / "README.md").read_text("utf-8")
    assert REBUILD["with_table"](page, printed) == page, "run studies/rebuild.py"
    for figure in QUOTED.get(script, ()):
        assert figure in " ".join(printed.split())


def test_only_the_table_with_the_same_columns_is_replaced():
    page = "| a | b |\n|-|-|\n| 1 | 2 |\n\nText.\n\n| a | c |\n|-|-|\n| 3 | 4 |\n"
    printed = "Note.\n\n| a  | c  |\n|-|-|\n| 5 | 6 |\n\n| a | b |\n|-|-|\n| 7 | 8 |\n"
    rebuilt = REBUILD["with_table"](page, printed)
    assert rebuilt == "| a | b |\n|-|-|\n| 1 | 2 |\n\nText.\n\n| a  | c  |\n|-|-|\n| 5 | 6 |\n"
    with pytest.raises(ValueError, match="no table that begins"):
        REBUILD["with_table"](page, "| z |\n|-|\n| 1 |")


def test_the_contests_winner_is_the_default_survey():
    assert name_for(read_topic("racism").items[0], Survey()) == "paired"
    assert Survey().context == "record"
