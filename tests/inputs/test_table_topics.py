"""A panel whose tables each discuss a topic of their own."""

import pandas as pd
import pytest
from panels import ITEMS, knowing, panel_of, people
from scripted import registered

import debatesim
from debatesim import InputError
from debatesim.inputs.experiment import read_experiment


def with_motions():
    table = people(tables=6)
    return table.assign(Motion=[ITEMS[number % 2].upper() for number in table["GROUP"]])


def test_a_topics_results_are_those_of_a_run_of_its_tables_alone(tmp_path):
    table = with_motions()
    study = {"model": registered(knowing(table)), "survey": {"every": "ends"}}
    own = study | {"panel": panel_of(tmp_path, table, topic="motion")}
    run = debatesim.run(own, tmp_path / "own", figure=False)
    met = {debate.key[1:] for debate in run.stored.debates}
    assert met == {(ITEMS[number % 2], number) for number in range(1, 7)}
    assert {debate.key[1:] for debate in run.stored.controls} == met
    assert "in 6 debates in all" in run.methods()

    apart = study | {"panel": panel_of(tmp_path, table, tables=[2, 4, 6]), "topics": ["Tax"]}
    expected = debatesim.run(apart, tmp_path / "apart", figure=False).summary
    found = run.summary.query("topic == 'Tax'")
    by_group = (t.sort_values("group", ignore_index=True) for t in (found, expected))
    pd.testing.assert_frame_equal(*by_group, check_categorical=False)

    fork = debatesim.run(own, tmp_path / "fork", figure=False, fork=run, at=6)
    assert len(fork.stored.controls) == 6


@pytest.mark.parametrize(
    ("motion", "panel", "experiment", "message"),
    [
        ("Zoo", {}, {}, r"topic\): table 1 of .* has both 'rail' and 'zoo'"),
        (None, {"topic": "Town", "tables": [7]}, {}, "discusses 'big', which is no item"),
        (None, {"table": None}, {}, "Name the column 'table' too"),
        (None, {}, {"topics": ["Tax"]}, "the panel says what each table discusses"),
    ],
)
def test_a_mistake_is_named(tmp_path, motion, panel, experiment, message):
    table = with_motions()
    table.loc[0, "Motion"] = motion or table.loc[0, "Motion"]
    table.loc[[1, 2], "GROUP"] = 7
    keys = panel_of(tmp_path, table, **{"topic": "Motion"} | panel)
    with pytest.raises(InputError, match=message):
        read_experiment({"panel": keys} | experiment)
