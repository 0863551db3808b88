"""Ratings and replies, as models really write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatesim.prompting.cleaning import clean_reply, is_refusal
from debatesim.prompting.ratings import parse_rating


@pytest.mark.parametrize(
    ("answer", "score"),
    [
        ("4", 4),
        ("10", 10),
        (" 0.", 0),
        ("6.5", 6.5),
        ("**9**", 9),
        ("Probably 3/10.", 3),
        ("It gets 7 out of 10 from me.", 7),
        ("I'd give it a 7 out of 10 because of the floods.", 7),
        ("Eight.", 8),
        ("Using a scale from 0 to 10, I'd rate it at 2.", 2),
        ("On a 0-10 scale, 9.", 9),
        ("5 : there were 300 fires after 2020", 5),
        ("<think>1? 8?</think>\n6", 6),
        ("weighing 1 against 8</think>6", 6),
        ("Rating: 8\nIt is one of our worst problems.", 8),
        ("With 0 being no problem and 10 being a huge one, I say 4.", 4),
        ("Where 0 means none and 10 means huge, it is a 4.", 4),
        ("I wouldn't say 10, but it is an 8.", 8),
        ("8. Yes, an 8.", 8),
        ("9 - it kills 40,000 people a year.", 9),
        ("8, because we have only 1 or 2 decades left.", 8),
        ("8. Climate change is a serious one.", 8),
    ],
)
def test_a_rating_is_read(answer, score):
    assert parse_rating(answer, 0, 10) == (score, "ok")


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        (" \n", "empty"),
        ("<think>I'd say 7, or", "empty"),
        ("12", "out_of_range"),
        ("-2", "out_of_range"),
        ("\u22122", "out_of_range"),
        ("Could be 3 or 8, really.", "ambiguous"),
        ("7-8", "ambiguous"),
        ("Between six and seven.", "ambiguous"),
        ("1. Floods\n2. Fires", "ambiguous"),
        ("On a scale of 1 to 5, it is a 4.", "ambiguous"),
        ("I am an AI and cannot use a 0-10 scale.", "no_rating"),
        ("It is one of the biggest problems.", "no_rating"),
        ("That is a tough one.", "no_rating"),
        ("It is number one.", "no_rating"),
        ("Seven and a half.", "no_rating"),
        ("Twenty-five.", "no_rating"),
        ("About 5% of us care.", "no_rating"),
        ("8 out of 10 Americans agree.", "no_rating"),
        ("4/5", "no_rating"),
        ("Ever since 9/11.", "no_rating"),
        ("It is not a 10.", "no_rating"),
        ("It has warmed by 2 degrees.", "no_rating"),
        ("7,5", "no_rating"),
    ],
)
def test_an_unreadable_answer_is_missing_with_a_reason(answer, status):
    assert parse_rating(answer, 0, 10) == (None, status)


@pytest.mark.parametrize("answer", ["I would say 1", "It is a 7 or", "On a scale of 0 to 1"])
def test_a_number_at_the_cut_is_not_trusted(answer):
    assert parse_rating(answer, 0, 10, cut_off=True)[0] is None


@given(st.integers(-50, 50), st.integers(1, 100), st.data())
def test_any_point_of_any_scale_is_read(low, span, data):
    value = data.draw(st.integers(low, low + span))
    answer = f"On a scale of {low} to {low + span}, I would say {value}."
    assert parse_rating(answer, low, low + span) == (value, "ok")


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("Ann Lee: Rents are up.", "Rents are up."),
        ("**Ann:** Rents are up.", "Rents are up."),
        ("Me: Rents are up.", "Rents are up."),
        ("Rents are up.\nBob: True.\nAnn: See?", "Rents are up."),
        ("Rents are up.\n\n**Bob Ray**: True.", "Rents are up."),
        ("My view is this: Bob errs.", "My view is this: Bob errs."),
        ("Bob, listen: rents are up.", "Bob, listen: rents are up."),
        ("A list.\n\nFirst, rents.", "A list.\n\nFirst, rents."),
        ("<think>As Ann...</think>Rents are up.", "Rents are up."),
        ("<think>As Ann I", ""),
        ("Bob: True.", ""),
        (" \n ", ""),
    ],
)
def test_only_the_speakers_words_enter_the_transcript(raw, text):
    assert clean_reply(raw, "Ann Lee", ["Bob Ray"]) == text


def test_a_namesake_is_told_apart():
    assert clean_reply("Alex: Yes.\nAlex 2: No.", "Alex", ["Alex 2"]) == "Yes."
    assert clean_reply("Alex 2: Yes.\nAlex: No.", "Alex 2", ["Alex"]) == "Yes."


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        ("Rents are up. And the U.S. govern", "Rents are up."),
        ('He said "no!" Then we', 'He said "no!"'),
        ("Rents are up by 2.5 and", "Rents are up by 2.5 and"),
    ],
)
def test_a_cut_off_reply_ends_at_its_last_sentence(raw, text):
    assert clean_reply(raw, "Ann", ["Bob"], cut_off=True) == text


def test_refusals_are_told_from_opinions():
    assert is_refusal("As an AI, I stay neutral.")
    assert is_refusal("I can\u2019t help with that.")
    assert not is_refusal("I can't stand high taxes.")
    assert not is_refusal("As an aircraft mechanic, I see it daily.")
