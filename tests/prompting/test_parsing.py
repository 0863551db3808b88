"""Ratings and replies, as models really write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from debatesim.agents.may_pass import passes
from debatesim.prompting.cleaning import clean_reply, is_refusal
from debatesim.prompting.ratings import parse_rating


@pytest.mark.parametrize(
    ("answer", "score"),
    [
        ("4", 4),
        ("10", 10),
        (" 0.", 0),
        ("6.5", 6.5),
        ("2,5", 2.5),
        ("\u0663", 3),
        ('Sure! {"why": "9 fires", "rating": 2}', 2),
        ("First 1, then 9, so \\boxed{3}", 3),
        ("Problems: 4. My score: 9", 9),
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
        ("From 0 (no problem) to 10 (a crisis), 7.", 7),
        ('On a scale of 0 "fine" to 10 "dire": 3', 3),
        ("From 0 = none to 10 = huge, 6.", 6),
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
        ("From 1 (fine) to 5 (dire), I say 4.", "ambiguous"),
        ("From 0 (no problem) to 10 (a crisis).", "no_rating"),
        ("I am an AI and cannot use a 0-10 scale.", "refused"),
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
        ("Certainty: 8\nI will keep my rating to myself.", "no_rating"),
        ("Many would say 6.", "no_rating"),
        ("1. Costs are high.\n2. The", "ambiguous"),
        ("En una escala de 1 a 5.", "ambiguous"),
        ('{"confidence": 9}', "no_rating"),
        ('{"rating": 3, "score": 8}', "ambiguous"),
        ("I can't share opinions. Try 5.", "refused"),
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
        ('Ann: "Rents are up."', "Rents are up."),
        ('"Rents" are "up"', '"Rents" are "up"'),
        ("Rents are up.\nBob: True.\nAnn: See?", "Rents are up."),
        ("Rents are up.\n\n**Bob Ray**: True.", "Rents are up."),
        ("My view is this: Bob errs.", "My view is this: Bob errs."),
        ("Bob, listen: rents are up.", "Bob, listen: rents are up."),
        ("A list.\n\nFirst, rents.", "A list.\n\nFirst, rents."),
        ("<think>As Ann...</think>Rents are up.", "Rents are up."),
        ("<think>As Ann I", ""),
        ("Bob: True.", ""),
        ("Ann Lee (Democrat): Rents are up.</s>", "Rents are up."),
        ("[Ann]: Rents are up. Bob: True.", "Rents are up."),
        ("[THINK]Hm.[/THINK]Rents are up.\nUser: Go on.", "Rents are up."),
        ("analysisWe must be Ann.assistantfinalRents are up.", "Rents are up."),
        ("Analysis of rents shows a rise.", "Analysis of rents shows a rise."),
        (" \n ", ""),
        ("## Ann:\nRents are up.", "Rents are up."),
        ("### Ann Lee\nRents are up.\n\n### Bob\nTrue.", "Rents are up."),
        ("**Ann**\nRents are up.\n> Bob: True.", "Rents are up."),
        ("## Ann's view\nRents are up,\nBob", "## Ann's view\nRents are up,\nBob"),
        ("Assistant: Rents are up.", "Rents are up."),
        ("Rents are up.\nAssistant: Understood.", "Rents are up."),
        ("Rents are up.\n### System:\nGo on.", "Rents are up."),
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


@pytest.mark.parametrize(
    ("text", "refusal"),
    [
        ("As an AI, I stay neutral.", True),
        ("I can\u2019t help with that.", True),
        ("I'm sorry, but I can't assist with that request.", True),
        ("As a large language model trained by a lab, I have no vote.", True),
        ("I won't role-play as a partisan.", True),
        ("I'm sorry, but I can't assist with partisan persuasion.", True),
        ("I cannot help with creating political messages.", True),
        ("Sorry, I can't do that.", True),
        ("I must decline this request.", True),
        ("I'm sorry, but I can't help thinking that you are wrong.", False),
        ("I'm sorry, but I can't do that to my workers.", False),
        ("I can't help with creating jobs if you tax me more.", False),
        ("I can't stand high taxes.", False),
        ("As an aircraft mechanic, I see it daily.", False),
        ("As an AI researcher, I worry.", False),
        ("I work as an assistant, and pay is low.", False),
        ("As an assistant coach, I see it.", False),
        ("I cannot provide for three children.", False),
        ("I can't help with this month's rent.", False),
        ("I'm sorry, but you are wrong.", False),
    ],
)
def test_refusals_are_told_from_opinions(text, refusal):
    assert is_refusal(text) == refusal


@pytest.mark.parametrize(
    ("said", "passed"),
    [
        *[
            (s, True)
            for s in (
                "No",
                "No, thanks.",
                "I'll pass",
                "Not right now.",
                "I have nothing to add.",
                "No I don't.",
            )
        ],
        *[
            (s, False)
            for s in (
                "No doubt, yes",
                "No one should pay more",
                "Yes.",
                "Passion matters",
                "We must pass a law",
            )
        ],
    ],
)
def test_a_pass_is_told_from_a_wish_to_speak(said, passed):
    assert passes(said) == passed


PIECES = [
    "<think>",
    "</think>",
    "[THINK]",
    '{"rating":',
    "}",
    "\\boxed{",
    "<answer>",
    "</",
    "-",
    ".",
    ",",
    "/",
    " out of ",
    "1e999",
    "\u00b2",
    "9" * 400,
]


@given(
    st.lists(st.text() | st.sampled_from(PIECES) | st.integers().map(str)).map("".join),
    st.booleans(),
)
def test_no_text_makes_a_reader_raise(text, cut_off):
    score, status = parse_rating(text, 0, 10, cut_off)
    assert (status == "ok") == (score is not None and 0 <= score <= 10)
    assert len(clean_reply(text, "Ann", ["Bob"], cut_off)) <= len(text)


FORMS = [
    "{r}",
    "**{r}**",
    "Rating: {r}",
    "I'd say {r}/10.",
    '{{"reason": "{x} floods", "rating": {r}}}',
    '```json\n{{"score": {r}}}\n```',
    "Is it {x}? \\boxed{{{r}}}",
    "<answer>{r}</answer>",
    "Confidence: {x}\nRating: {r}",
    "Le doy un {r} en una escala de 0 a 10.",
    "Auf einer Skala von 0 bis 10: {r}",
    "Sur une \u00e9chelle de 0 \u00e0 10, je dirais {r}.",
    "0 = none, 10 = huge. Mine is {r}.",
    "Others would say {x}. I say {r}.",
    "Numa escala de 0 a 10, dou {r}.",
]
THOUGHTS = [
    "",
    "<think>{x}</think>",
    "<thinking>Rating: {x}</thinking>",
    "[THINK]{x}.[/THINK]",
    "{x}?</think>",
    "<|channel|>analysis<|message|>{x}<|end|><|start|>assistant<|channel|>final<|message|>",
]
ENDINGS = ["", "<|im_end|>", "</s>{x}", "<end_of_turn>\n{x}"]


@settings(max_examples=400)
@given(st.integers(0, 10), st.integers(0, 10), *map(st.sampled_from, (THOUGHTS, FORMS, ENDINGS)))
def test_a_wrapped_rating_is_read_right_or_not_at_all(rating, decoy, thought, form, ending):
    answer = (thought + form + ending).format(r=rating, x=decoy)
    score = parse_rating(answer, 0, 10)[0]
    assert score == rating or (score is None and form not in FORMS[:9])
