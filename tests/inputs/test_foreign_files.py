"""Personas, tables and questionnaires as other projects keep them."""

import json

import pytest

from debatesim import InputError
from debatesim.inputs.personas import read_personas
from debatesim.inputs.tables import read_table
from debatesim.inputs.topics import read_topic

PEOPLE = [
    {"Name": name, "group": "rider", "narrative": "I take the tram."} for name in ("Al", "Bo")
]


@pytest.mark.parametrize("name", ["p.json", "p.jsonl"])
@pytest.mark.parametrize(
    "content", [json.dumps(PEOPLE, indent=1), "\n".join(map(json.dumps, PEOPLE))]
)
def test_personas_in_json(name, content, write):
    assert [persona.name for persona in read_personas(write(name, content))] == ["Al", "Bo"]


def test_a_personas_fault_is_named_by_its_line(write):
    rows = ",\n".join(map(json.dumps, [PEOPLE[0], PEOPLE[1] | {"narrative": ""}]))
    with pytest.raises(InputError, match=r"p\.json, line 3 \(personas\.narrative\): this is empty"):
        read_personas(write("p.json", f'{{"personas": [\n{rows}]}}'))
    with pytest.raises(InputError, match="needs name, group, narrative, and this one has: id, bio"):
        read_personas(write("p.json", '[{"id": 1, "bio": "I walk."}]'))


@pytest.mark.parametrize("header", ["from_id,to_id", "sources,to_id", "link"])
def test_a_table_is_told_which_columns_it_has_and_needs(header, write):
    found = header.replace(",", ", ")
    with pytest.raises(InputError, match=f"columns source, target.* Its columns are: {found}. Ren"):
        read_table(write("links.csv", f"{header}\n1"), ["source", "target"])


def test_a_qualtrics_questionnaire_is_recognised(write):
    with pytest.raises(InputError, match=r"t\.qsf is a Qualtrics questionnaire\. Write its"):
        read_topic(write("t.qsf", '{"SurveyEntry": {}}'))
