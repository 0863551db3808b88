"""Files as people save them, and errors that say where and what."""

import json
import re

import pytest

from debatesim import InputError
from debatesim.design.personas import Persona
from debatesim.inputs import builtin
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.groups import read_group
from debatesim.inputs.personas import read_personas
from debatesim.inputs.topics import read_topic

PEOPLE = (
    Persona(name="Jos\u00e9 Pe\u00f1a", group="farmer", narrative="I farm, and it\u2019s hard."),
    Persona(name="No", group="farmer", narrative='I said "no";\nI meant it.'),
)
ROWS = [
    ["name", "group", "narrative"],
    ["Jos\u00e9 Pe\u00f1a", "farmer", '"I farm, and it\u2019s hard."'],
    ["No", "farmer", '"I said ""no"";\nI meant it."'],
]
CSV = "".join(",".join(row) + "\n" for row in ROWS)
SAVED = {
    "clean.csv": CSV,
    "mark.csv": CSV.encode("utf-8-sig"),
    "decomposed.csv": CSV.replace("\u00e9", "e\u0301"),
    "utf16.csv": CSV.encode("utf-16"),
    "windows.csv": CSV.replace("\n", "\r\n"),
    "semicolons.csv": "".join(";".join(row) + "\n" for row in ROWS),
    "tabs.txt": "".join("\t".join(row) + "\n" for row in ROWS),
    "untidy.CSV": "Our people,,\n\n"
    + CSV.replace("name,group", "Name, GROUP ").replace("farmer", "Farmer ")
    + ",,\n",
    "format.csv": "".join(f"{n or 'format'},{','.join(row)}\n" for n, row in enumerate(ROWS)),
    "more_columns.csv": "".join(f"id,{','.join(row)},\n" for row in ROWS),
    "lines.jsonl": "\n\n".join(json.dumps(p.model_dump() | {"age": 3}) for p in PEOPLE),
    "list.yaml": "- {name: Jos\u00e9 Pe\u00f1a, group: farmer,"
    " narrative: 'I farm, and it\u2019s hard.'}\n"
    '- Name: No\n  group: Farmer\n  narrative: |\n    I said "no";\n    I meant it.\n',
}


@pytest.mark.parametrize("name", SAVED)
def test_personas_read_the_same_however_they_are_saved(write, name):
    assert read_personas(write(name, SAVED[name])) == PEOPLE


def test_short_utf8_is_never_taken_for_another_encoding(write):
    story = "\u75f9\u8702\u768b\u62e8" * 5
    (person,) = read_personas(write("p.csv", f"name,group,narrative\nAnn,farmer,{story}"))
    assert person.narrative == story


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.csv", "name,party,story\nA,b,c", "no header line with the columns name, group"),
        ("p.csv", "name,group,narrative\nA,b,I farm, and fish", "line 2: more cells"),
        ("p.csv", 'name,group,narrative\nA,b,"I farm\nB,b,I fish', "line 2: the quotes"),
        ("p.csv", "name,group,narrative\nA,b,x\n\nB,b,", r"line 4 \(narrative\): this is empty"),
        ("p.csv", "name,group,narrative\nA,b,x\nA,B,y", "line 3: a second b is named 'A'"),
        ("p.csv", "name,group,narrative\n", "no personas"),
        ("p.csv", b"PK\x03\x04\x00\x00\x81\x8d", "not a text file"),
        ("p.jsonl", '{"name": "A"\n', "line 1: not valid JSON"),
        (
            "p.jsonl",
            '{"name": "A", "group": "b", "narrative": "c", "format": 2, "generated": 1}',
            "Upgrade",
        ),
        ("p.yaml", "format: 2\npersonas: []", "Upgrade"),
        ("p.csv", "name,group,narrative\nA,b,NA", "line 2 .*this is empty"),
        ("p.doc", "", "Save it as one"),
    ],
)
def test_bad_personas(write, name, content, message):
    with pytest.raises(InputError, match=f"{name}.*{message}"):
        read_personas(write(name, content))


START = "topics: [racism]\nagents: [republican, democrat]\n"
BOMB = "a: &a [x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join(['*' + a] * 9)}]\n"
    for a, b in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (START + "repetitons: 3", "line 3 .*Did you mean 'repetitions'"),
        (START + "turns: many", r"line 3 \(turns\): should be a valid integer.*'many'"),
        (START + "placebo:", r"line 3 \(placebo\): this is empty"),
        (START + "turns:", "line 3 .*this is empty"),
        (START + "repetitions: 0", "line 3 .*greater than or equal to 1"),
        (START + "turns: 3\nturns: 4", "line 4 .*given twice"),
        (START + "survey:\n  method: guess", "line 4 .*generate, numeric"),
        (START + "conditions:\n  a:\n    seeed: 1", "line 5 .*Did you mean 'seed'"),
        (START + "prompts:\n  cue: Go, {nmae}", "line 4 .*Did you mean 'name'"),
        (START + "prompts:\n  cue: Go {name.__class__}", "unknown placeholder"),
        (START + "prompts:\n  persona: Be yourself", "must contain {narrative}"),
        (START + "survey: {range: [1, 5]}", "line 3 .*no effect on 'paired'"),
        (START + "survey: {method: generate, calibrate: yes}", "act on probabilities"),
        (START + "model: ./nowhere", "line 3 .*does not exist"),
        (START + "model: {home: /}", "line 3 .*unknown key 'home'"),
        (START + "personas: nobody.csv", "line 3 .*nobody.csv does not exist"),
        (START + "repetitions: 100000\nturns: 9000", "Split the experiment"),
        (START + "\tturns: 3", "line 3: not valid YAML"),
        (START.replace("racism", "racsim"), "line 1 .*Did you mean 'racism'"),
        (START.replace("racism", "racism, Racism"), "a second topic is named 'racism'"),
        (START.replace("democrat", "democrats"), "line 2 .*Did you mean 'democrat'"),
        (START.replace(", democrat", ""), "line 2 .*two or more"),
        ("agents: [default, default]", r"\(topics\): list one or more"),
        ("- a list", "expected 'key: value'"),
        ("", "is empty"),
        pytest.param(BOMB, "Use fewer aliases", id="alias bomb"),
        ("a: &a [*a]", "nested more than"),
        pytest.param("[" * 5000, "nested more than", id="deep"),
    ],
)
def test_bad_experiments(write, content, message):
    with pytest.raises(InputError, match=f"study.yaml.*{message}"):
        read_experiment(write("study.yaml", content))


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{name: a, question: Q}", r"t.yaml, line 3 \(items.scale\): this is required"),
        ("{name: a, question: Q, scale: 0-10}", "give its two ends"),
        ("{name: a, question: Q, scale: [5, 1]}", "must rise"),
        ("{name: a, question: Q, scale: [0, 1], labels: [x, x]}", "different labels"),
        ("{name: a, question: Q, scale: [0, 1], reverse: yes}", "only has an effect in an 'index'"),
        ("{name: a, question: Q, scale: [0, 1], index: i}", "only one item has the index 'i'"),
        ("{name: a, question: Q, scale: open, pairs: {high: x, low: y}}", "need a scale"),
        ("{name: a, question: Q, scale: [0, 1], pairs: {high: x, low: X}}", "are the same"),
        ("{name: a, question: Q, scale: [0, 1]}", "'choices' needs worded options"),
    ],
)
def test_bad_topics(write, item, message):
    write("t.yaml", f"subject: tea\nitems:\n  - {item}")
    study = write("s.yaml", START.replace("racism", "t.yaml") + "survey: {method: choices}")
    with pytest.raises(InputError, match=message):
        read_experiment(study)


def test_a_misspelt_group_in_a_users_file_does_not_fall_back_on_built_in_personas(write):
    write("p.csv", "name,group,narrative\nA,republicans,x\nB,democrat,y")
    with pytest.raises(InputError, match="Did you mean 'republicans'"):
        read_experiment(write("s.yaml", START + "personas: p.csv"))


def test_conditions_override_settings_key_by_key(write):
    text = START + (
        "model: {name: a/b, quantize: 4bit}\nsurvey: {every: ends, method: numeric}\n"
        "conditions:\n  plain:\n  other: {model: c/d, turns: 2, survey: {method: choices}}"
    )
    plain, other = read_experiment(write("s.yaml", text)).conditions.values()
    assert (plain.turns, plain.survey.method, plain.repetitions) == (9, "numeric", 40)
    assert (other.turns, other.survey.method, other.survey.every) == (2, "choices", "ends")
    assert other.agents[0].models[0].label == "c/d (4bit)"


def test_the_paper_experiment_is_the_published_design():
    design = read_experiment("paper")
    assert [model.name for model in design.models] == ["mistralai/Mistral-7B-Instruct-v0.2"]
    assert len(design.conditions) == 6
    for condition in design.conditions.values():
        assert (condition.repetitions, len(condition.topics), condition.turns) == (40, 4, 9)
        assert (condition.survey.every, condition.survey.method) == ("cycle", "numeric")
        assert (condition.form, condition.survey.context) == ("script", "chat")
        assert not any(seat.model_extra for seat in condition.agents)  # no aid
        assert all(
            p.second_person for party in condition.parties for p in condition.personas[party]
        )


def test_the_shipped_parties_are_treated_alike():
    sides = [read_group(name) for name in ("republican", "democrat")]
    assert sides[0].traits == sides[1].traits
    for one, other in zip(sides[0].positions, sides[1].positions, strict=True):
        assert (one.affirms, one.denies) == (other.denies, other.affirms)
        assert len(one.views) == len(other.views)
    assert sides[0].shares == sides[1].shares
    statements = " | ".join(
        f"{pair.high} | {pair.low}".lower()
        for name in builtin.shipped("topic")
        for pair in read_topic(name).items[0].pairs
    )
    for side in sides:
        people = read_personas(builtin.shipped("persona file")[side.name])
        assert len({person.narrative for person in people}) == 40
        assert sum(len(person.crosses) for person in people) == 4 * 6
        assert 90 < sum(len(person.narrative.split()) for person in people) / 40 < 140
        assert all(p.subject in person.narrative for p in side.positions for person in people)
        for words in (re.findall(r"[\w']+", person.narrative.lower()) for person in people):
            assert not any(" ".join(words[n : n + 5]) in statements for n in range(len(words) - 4))


def test_yaml_merges_several_anchors_and_keeps_keys_as_text(write):
    text = (
        START
        + "conditions:\n  a: &a {turns: 1}\n  b: &b {turns: 2, seed: 7}\n  null: {<<: [*a, *b]}"
    )
    merged = read_experiment(write("s.yaml", text)).conditions["null"]
    assert (merged.turns, merged.seed) == (1, 7)
