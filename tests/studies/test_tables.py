"""The tables of the contest and of the forms are those of their stored readings."""

import subprocess
import sys
from pathlib import Path

import pytest

from debatesim.design.condition import Survey
from debatesim.inputs.topics import read_topic
from debatesim.survey import name_for

STUDIES = Path(__file__).parent.parent.parent / "studies"


def printed(name):
    command = [sys.executable, STUDIES / name / f"{name}.py"]
    return subprocess.check_output(command, text=True).strip().split("\n\n")


@pytest.mark.parametrize("name", ["contest", "forms"])
def test_the_page_has_what_its_script_prints(name):
    assert printed(name)[0] in (STUDIES / name / "README.md").read_text("utf-8")


def test_the_contests_winner_is_the_default_survey():
    assert printed("contest")[1] == "The winner is `record`."
    assert (name_for(read_topic("racism").items[0], Survey()), Survey().context) == (
        "paired",
        "record",
    )
