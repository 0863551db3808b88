"""What a reader is told of a condition."""

import pytest
from scripted import design_of

from debatesim.reporting.conditions.seats import who_talks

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
