"""An export replaces an earlier export, and nothing that a person made."""

import pandas as pd
import pytest
from scripted import planted_run

import debatesim
from debatesim import InputError
from debatesim.reporting.export import FORMATS


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    folder = planted_run(tmp_path_factory.mktemp("run"), lambda *_: 5, turns=3, repetitions=2)
    return debatesim.open_run(folder)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("people.csv", "id,party,tax\n1,Left,9\n\n"),
        ("waves.csv", "group,before,after\nLeft,1,2\n"),
        ("personas.jsonl", '{"name": "Ann", "group": "left", "narrative": "I farm."}\n'),
        ("briefing.md", "| year | cost |\n|---|---|\n| 2020 | 3 |\n"),
        ("paper.tex", "\\documentclass{article}\n"),
        ("people.xlsx", "PK, but damaged"),
    ],
)
def test_a_users_file_is_never_replaced(run, cli, write, name, content):
    out = write(name, content)
    status, _, errors = cli("export", run.folder, "--table", "summary", "--out", out)
    assert (status, "Choose another --out" in errors, out.read_text()) == (2, True, content)


def test_an_export_that_was_coded_by_hand_is_not_replaced(run, tmp_path):
    run.turns.assign(polite=1).to_excel(tmp_path / "turns.xlsx", index=False)
    with pytest.raises(InputError, match="may hold your own data"):
        run.export("turns", tmp_path / "turns.xlsx")
    assert "polite" in pd.read_excel(tmp_path / "turns.xlsx")


def test_no_export_takes_the_name_of_a_file_that_the_run_may_write(run):
    with pytest.raises(InputError, match="a file of a run"):
        run.export("turns", run.folder / "sides.jsonl")


@pytest.mark.parametrize("format", FORMATS)
def test_an_earlier_export_is_replaced(run, tmp_path, format):
    out = tmp_path / "table"
    for table in "links", "changes", "turns", "turns":
        run.export(table, out, format)
    run.export("surveys", out, "csv")
    assert pd.read_csv(out)["score"].tolist() == run.surveys["score"].tolist()
