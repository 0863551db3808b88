"""Personas whose group has no seat."""

import pytest
from scripted import design_of

from debatesim import InputError


def read(write, seats, spare, **keys):
    rows = [f"Ann{n},{group},I have a view on racism." for n, group in enumerate([*seats, spare])]
    table = write("cast.csv", "\n".join(["name,group,narrative", *rows]))
    return design_of(personas=table, agents=seats, **keys)


@pytest.mark.parametrize(
    ("slip", "meant"),
    [
        ("Republicans", "republican"),
        ("Democrats", "democrat"),
        ("Repulbican", "republican"),
        ("Democart", "democrat"),
        ("Democratic", "democrat"),
    ],
)
def test_a_misspelt_group_is_refused(write, slip, meant):
    with pytest.raises(InputError, match=f"cast.csv: .* of Ann2 has no seat.*mean '{meant}'"):
        read(write, ["republican", "democrat"], slip)


@pytest.mark.parametrize(
    ("seated", "spare"),
    [("republican", "gop"), ("employed", "unemployed"), ("cohort 1", "cohort 2")],
)
def test_another_group_is_only_named(write, caplog, seated, spare):
    with caplog.at_level("INFO", "debatesim"):
        read(write, [seated, "democrat"], spare)
    assert f"the group '{spare}' of Ann2 has no seat" in caplog.text


def test_a_group_that_sits_in_any_condition_is_no_slip(write, caplog):
    conditions = {"one": {}, "other": {"agents": ["australian", "democrat"]}}
    with caplog.at_level("INFO", "debatesim"):
        read(write, ["austrian", "democrat"], "australian", conditions=conditions)
    assert "no seat" not in caplog.text
