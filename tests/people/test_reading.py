"""Each column of a survey is read by its own scale, direction, labels and missing codes."""

import pandas as pd
import pyreadstat
import pytest
from panels import humans

from debatesim import InputError
from debatesim.inputs.panel import read_panel
from debatesim.inputs.personas import read_personas

SIDES = ["Town", "Town", "Farm", "Farm"]
FALLING = {1: "Agree strongly", 2: "Agree", 3: "Neither", 4: "Disagree", 5: "Disagree strongly"}
RISING = {6 - code: label for code, label in FALLING.items()}
SPANISH = {1: "Muy de acuerdo", 2: "De acuerdo", 4: "En desacuerdo", 5: "Muy en desacuerdo"}
AGREE = {"ends": ["Strongly disagree", "Strongly agree"]}


@pytest.fixture
def panel(tmp_path):
    """Saves the columns, and reads them as a panel with the item `dam` on a scale of 0 to 10."""

    def panel(columns, coded=None, own="", suffix=None, declared=None, edit=bytes, **keys):
        path = tmp_path / f"people.{suffix or ('sav' if coded else 'csv')}"
        if isinstance(columns, str):
            path.write_text(columns)
        else:
            table = pd.DataFrame({"side": SIDES, "dam": [1, 2, 4, 5]} | columns)
            if path.suffix == ".csv":
                table.to_csv(path, index=False)
            else:
                save = getattr(pyreadstat, f"write_{path.suffix[1:]}")
                save(table, str(path), variable_value_labels=coded, **declared or {})
        path.write_bytes(edit(path.read_bytes()))
        (tmp_path / "items.csv").write_text(f"item,proposal,scale\ndam,Build the dam.,{own}")
        usual = {"people": path.name, "items": "items.csv", "group": "side", "scale": [0, 10]}
        return read_panel(usual | keys, tmp_path).panel.people

    return panel


def answers(people, wave="before"):
    return [getattr(person, wave).get("dam") for person in people]


def facts(people, column):
    return [person.covariates[column] for person in people]


UP, DOWN = [0, 2.5, 7.5, 10], [10, 7.5, 2.5, 0]


@pytest.mark.parametrize(
    ("labels", "keys", "expected"),
    [
        (None, {}, [1, 2, 4, 5]),
        (None, {"own": "1-5"}, UP),
        (None, {"own": "5 to 1"}, DOWN),
        (RISING, {}, UP),
        (RISING | {8: "Don't know", 77: "Otro"}, {}, UP),
        (RISING, {"own": "5 to 1"}, DOWN),
        (FALLING, AGREE, DOWN),
        (FALLING, {"own": "5 to 1"}, DOWN),
        (FALLING, {"own": "1 to 5", "labels": {"dam": {1: "low", 5: "high"}}}, UP),
        (SPANISH, {"ends": ["muy en desacuerdo", "muy de acuerdo"]}, DOWN),
        (SPANISH, {"own": "5 to 1"}, DOWN),
        ({0: "Oppose", 10: "Strongly favor"}, {}, [1, 2, 4, 5]),
    ],
)
def test_an_item_is_put_on_the_panels_scale(panel, labels, keys, expected):
    assert answers(panel({}, labels and {"dam": labels}, **keys)) == expected


@pytest.mark.parametrize(
    ("labels", "keys", "message"),
    [
        (FALLING, {}, r"\(dam\): its labels run from 1 'Agree strongly' to 5"),
        (FALLING, {"own": "1-5"}, "its labels run from"),
        (FALLING, {"scale": [1, 5]}, "its labels run from"),
        (SPANISH, {"scale": [1, 5]}, "write '1 to 5' for this item"),
        (RISING, {"own": "0-10"}, "its labels run from"),
        (RISING | {6: "No opinion"}, {}, "to 6 'No opinion'"),
        ({2: "Disagree", 5: "Agree strongly"}, {}, "its labels run from"),
        (RISING, {"missing": [5]}, r"line 4 \(dam\): 5 is listed .* also an answer"),
        ({4: "No sabe"}, {}, "4 has the label 'No sabe'"),
        (None, {"own": "5-Jan"}, r"items.csv, line 2 \(scale\).*make a date"),
        (None, {"own": "1 to 4"}, "5 is outside the scale of 1 to 4"),
        (None, {"missing": {"dams": [9]}}, "Did you mean 'dam'"),
        (None, {"groups": {"Towne": "Urban"}}, "nobody has 'towne'.*Did you mean 'town'"),
    ],
)
def test_a_doubt_is_refused(panel, labels, keys, message):
    with pytest.raises(InputError, match=message):
        panel({}, labels and {"dam": labels}, **keys)


def test_a_shorter_scale_shows_in_many_answers(panel):
    columns = {"side": SIDES * 10, "dam": [1, 2, 3, 4, 5] * 8}
    with pytest.raises(InputError, match="all 40 answers are from 1 to 5"):
        panel(columns)
    assert answers(panel(columns, own="0 to 10")) == columns["dam"]


def test_each_wave_has_its_own_labels_or_else_the_others(panel):
    later, keys = {"dam2": [1, 2, 4, 8]}, {"after": "{item}2"}
    lost = {8: "Refusal"}
    assert answers(panel(later, {"dam": FALLING | lost}, **keys | AGREE), "after") == [
        *DOWN[:3],
        None,
    ]
    opposed = {"dam": FALLING, "dam2": RISING | lost}
    assert answers(panel(later, opposed, **keys | AGREE), "after") == [*UP[:3], None]
    with pytest.raises(InputError, match="run the other way than those of 'dam'"):
        panel(later, opposed, own="5 to 1", **keys)


@pytest.mark.parametrize("label", ["Don\u2019t know", "-8. Refused", "DK/Refused (VOL.)"])
def test_a_label_for_no_answer_is_no_rating_no_group_and_no_fact(panel, label):
    columns = {"side": [1, 1, 1, 7], "dam": [30, 97, 70, 0], "job": [1, 1, 7, 1]}
    coded = {"side": {1: "Town", 7: label}, "dam": {97: label}, "job": {1: "Cook", 7: label}}
    people = panel(columns, coded, scale=[0, 100], describe=["job"])
    assert (answers(people), facts(people, "job")) == ([30, None, 70], ["Cook", "Cook", ""])


def test_a_code_that_the_file_declares_missing_is_no_end_of_the_scale(panel):
    declared = {"missing_ranges": {"dam": [6]}}
    people = panel({"dam": [1, 6, 4, 5]}, {"dam": RISING | {6: "No sabe"}}, declared=declared)
    assert answers(people) == [0, None, 7.5, 10]


def test_missing_codes_by_column(panel):
    columns = {"side": [6, 6, 9, 1], "dam": [9, 6, 1, 1], "dam2": [6, 9, 1, 8]}
    coded = {"side": {1: "Hill", 6: "Coast", 9: "Otro"}}
    missing = {"answers": [8], "dam": [6], "side": ["otro"]}
    people = panel(columns, coded, missing=missing, after="{item}2")
    assert [person.group for person in people] == ["coast", "coast", "hill"]
    assert (answers(people), answers(people, "after")) == ([9, None, 1], [None, 9, None])
    with pytest.raises(InputError, match=r"6 is listed .* here it has the label 'Coast'"):
        panel(columns, coded, missing=[6])


def test_a_listed_number_in_a_described_column(panel):
    keys = {"describe": ["age"], "missing": [-8, 77, "withheld"]}
    assert facts(panel({"age": [20, 77, -8, 80]}, **keys), "age") == ["20", "77", "", "80"]
    assert facts(panel({"age": ["Withheld", "1,5", "41.0", "2.000"]}, **keys), "age") == [
        "",
        "1.5",
        "41",
        "2.000",
    ]
    with pytest.raises(InputError, match=r"line 3 \(age\): 77 is listed .* may be a real value"):
        panel({"age": [20, 77, 30, 40]}, **keys)


def test_bare_codes_are_named_or_warned_of(panel, caplog):
    columns = {"sex": [1, 2, 2, 1], "age": [19, 30, 40, 50]}
    people = panel(columns, describe=["sex", "age"], labels={"sex": {1: "man", 2: "woman"}})
    assert (facts(people, "sex"), caplog.text) == (["man", "woman", "woman", "man"], "")
    panel(columns, describe=["sex"])
    assert "bare numbers in 'sex'" in caplog.text


def test_answers_in_words(panel):
    columns = {"dam": ["Agree strongly", "agree", "Don't know", "Disagree strongly"]}
    assert answers(panel(columns, labels={"answers": RISING})) == [10, 7.5, None, 0]
    with pytest.raises(InputError, match=r"'Agree strongly' is not a number.*export numbers"):
        panel(columns)


@pytest.mark.parametrize("suffix", ["csv", "dta"])
def test_columns_that_differ_in_capitals(panel, suffix):
    columns = {"DAM": [9, 9, 9, 9], "Q1": list("abcd"), "q1": list("wxyz")}
    people = panel(columns, suffix=suffix, keep=["Q1"])
    assert (answers(people), facts(people, "Q1")) == ([1, 2, 4, 5], list("abcd"))
    with pytest.raises(InputError, match="'Dam' may be 'dam' or 'DAM'"):
        panel(columns, suffix=suffix, keep=["Dam"])


def test_a_later_column_that_is_there_twice(panel):
    with pytest.raises(InputError, match="'dam2' is named twice"):
        panel("side,dam,dam2,dam2\nTown,1,2,3\nFarm,1,2,3", after="{item}2")


@pytest.mark.parametrize(
    ("cell", "message"),
    [("#N/A", r"line 5 \(side\): this cell is an error"), ("Farm.", "would be two groups")],
)
def test_a_slip_is_no_group(panel, cell, message):
    with pytest.raises(InputError, match=message):
        panel({"side": [*SIDES[:3], cell]})


@pytest.mark.parametrize(("suffix", "kind"), [("sav", "DATE11"), ("dta", "%td")])
def test_a_date_out_of_range_matters_only_where_it_is_used(panel, tmp_path, suffix, kind):
    columns = {"born": [9e13] * 4, "name": list("abcd"), "group": SIDES, "narrative": SIDES}
    saved = {"suffix": suffix, "declared": {"variable_format": {"born": kind}}}
    assert answers(panel(columns, **saved)) == [1, 2, 4, 5]
    assert len(read_personas(tmp_path / f"people.{suffix}")) == 4
    with pytest.raises(InputError, match="a date that is out of range"):
        panel(columns, keep=["born"], **saved)


@pytest.mark.parametrize("version", [12, 14])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_statas_text_in_either_encoding(panel, caplog, version, encoding):
    word = "R\u00edo".encode(encoding)
    people = panel(
        {"side": [1, 1, 2, 2]},
        {"side": {1: "Z" * len(word), 2: "Farm"}},
        suffix="dta",
        declared={"version": version},
        edit=lambda data: data.replace(b"Z" * len(word), word),
    )
    assert people[0].group == "r\u00edo"
    assert ("Windows-1252? R\u00edo" in caplog.text) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "statuses", [["Survey Preview", "IP Address", "Spam", "Imported"], [1, 0, 8, 4]]
)
def test_qualtrics_previews_and_spam_are_no_people(panel, statuses):
    columns = {"Status": statuses, "ResponseId": list("abcd"), "StartDate": ["today"] * 4}
    assert [(own.id, own.before["dam"]) for own in panel(columns)] == [("2", 2), ("4", 5)]


def test_another_programs_status_leaves_nobody_out(panel):
    assert len(panel({"Status": [1, 1, 2, 8]})) == 4


def test_qualtrics_older_header_rows(panel):
    rows = "side,dam\nWhere?,The dam?\n{'ImportId': 'QID7'},{'ImportId': 'QID9'}\nTown,3\nFarm,6"
    assert answers(panel(rows)) == [3, 6]


def test_humans_are_read_in_the_same_way(tmp_path):
    table = pd.DataFrame({"party": ["x", "x"], "q1": [1, 4], "q2": [8, 5]})
    labels = {"q1": FALLING, "q2": FALLING | {8: "Don't know"}}
    pyreadstat.write_sav(table, str(path := tmp_path / "w.sav"), variable_value_labels=labels)
    assert humans(path, scale=[5, 1]) == [("x", 10, None, 1), ("x", 2.5, 0, 1)]
    with pytest.raises(InputError, match=r"labels run from 1 'Agree strongly'.*scale: \[1, 5\]"):
        humans(path)
