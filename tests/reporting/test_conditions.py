"""What a reader is told of a condition."""

import re
from datetime import date
from types import SimpleNamespace

import pandas as pd
import pytest
from scripted import design_of, planted_run

import debatesim
from debatesim.reporting.conditions import PROCEDURE
from debatesim.reporting.conditions.aspect import Aspect
from debatesim.reporting.conditions.seats import who_talks
from debatesim.reporting.methods.measures import surveys
from debatesim.reporting.preregistration import document

READER = ["democrat", {"says": "Read this."}]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"agents": ["democrat"] * 2}, "2 democrat agents talk about the topic."),
        ({"agents": READER}, "1 democrat agent talks with a scripted partner."),
        (
            {"agents": READER, "order": [2], "turns": 1},
            "1 democrat agent reads a text, and nobody replies.",
        ),
        (
            {"agents": ["republican"] * 2, "turns": 0},
            "2 republican agents answer the survey, and nobody talks.",
        ),
        (
            {"agents": ["republican"] * 2, "alone": True, "placebo": "tea"},
            "2 republican agents speak alone about tea, as a placebo: nobody hears anybody else.",
        ),
    ],
)
def test_who_talks(settings, expected):
    (condition,) = design_of(**settings).conditions.values()
    assert who_talks(condition) == expected


class Temper(Aspect):
    def sentence(self, run, condition):
        return "agents were hot." if condition.temperature > 1 else ""

    def notes(self, condition):
        return ["Agents are hot."] if condition.temperature > 1 else []

    def cells(self, condition):
        return {"temper": "hot" if condition.temperature > 1 else "cool"}


@pytest.fixture
def with_temper():
    PROCEDURE.append(Temper())
    yield
    PROCEDURE.pop()


@pytest.mark.usefixtures("with_temper")
def test_a_new_aspect_reaches_the_methods_a_transcript_and_a_preregistration(tmp_path, cli):
    settings = {"turns": 1, "conditions": {"a": {}, "b": {"temperature": 2}}}
    run = debatesim.open_run(planted_run(tmp_path, lambda *_: 5, **settings))
    assert 'In "b", agents were hot.' in run.methods()
    status, shown, _ = cli("show", tmp_path, "--condition", "b")
    assert (status, "Agents are hot." in " ".join(shown.split())) == (0, True)
    plan = document(run.stored.design, date.today(), [], pd.DataFrame(), [])
    assert re.search(r"^\| b .*\| hot +\|$", plan, re.MULTILINE)


@pytest.mark.parametrize(
    ("settings", "entered"),
    [
        ({}, False),
        ({"task": "They gave {con.score}."}, True),
        ({"role": {"belief": True}}, True),
    ],
)
def test_the_methods_say_whether_an_answer_entered_the_debate(settings, entered):
    agents = [{"group": "democrat", **settings}, {"group": "republican", "label": "con"}]
    text = " ".join(surveys(SimpleNamespace(design=design_of(agents=agents))))
    assert ("no answer entered a debate" in text) != entered


def test_a_person_at_the_terminal_is_not_called_a_model():
    design = design_of(agents=["democrat", {"human": True}])
    assert "real people" in document(design, date.today(), [], pd.DataFrame(), [])
