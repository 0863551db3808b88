"""The built-in questions, and the rows that are made of their answers."""

import re
from collections import Counter

import pytest
import tiny
from tuned import QUESTIONS

from debatesim.backends.local.chat import Chat
from debatesim.inputs import builtin
from debatesim.inputs.questions import positions
from debatesim.inputs.topics import read_topic
from debatesim.tuning import holding, rows
from debatesim.tuning.examples import Example
from debatesim.tuning.recipe import Training
from debatesim.tuning.sides import names_unseen
from debatesim.tuning.syllabus import PARTIES


def trained_text(question):
    return question.prompt.text if question.prompt else question.text


def example_of(question, answer="So."):
    setting = question.prompt, question.ending, question.twins
    return Example(question.text, 1, "g", "", answer, "ok", *setting)


def test_no_question_is_a_survey_item_or_on_an_unseen_subject():
    texts = [text for q in QUESTIONS for text in (q.text, trained_text(q), *q.views.values())]
    everything = " ".join(texts).lower()
    assert not names_unseen(everything)
    assert names_unseen("I am Pro-Life.")
    for topic in map(read_topic, builtin.shipped("topic").values()):
        statements = [text for pair in topic.items[0].pairs for _, text in pair]
        assert not any(text.lower() in everything for text in [topic.subject, *statements])


def test_no_trained_prompt_says_whose_side_to_take():
    for question in QUESTIONS:
        assert not any(word in trained_text(question).lower() for word in (*PARTIES, "your view,"))


def test_every_form_is_trained_in():
    headings = [
        "transcript of a quick",
        "Below is a debate",
        "You are in a debate",
        "some time ago",
    ]
    for heading in headings:
        assert sum(heading in trained_text(question) for question in QUESTIONS) >= 5


@pytest.mark.parametrize("party", PARTIES)
def test_no_habit_answers_the_closed_questions(party):
    right = Counter(question.options[party][0] for question in QUESTIONS if question.options)
    assert right["A"] == right["B"] > 0
    assert right["Yes"] == right["No"] > 0
    assert right["0"] == right["6"] > 0


def test_only_its_subject_tells_a_rating_from_its_twin():
    ratings = [question for question in QUESTIONS if question.options and not question.is_choice]
    subjects = [worry["subject"] for worry in positions()["worries"]]
    assert len(ratings) == 2 * len(subjects)
    for twins in zip(ratings[::2], ratings[1::2], strict=True):
        assert twins[0].options["democrat"] == twins[1].options["republican"]
        assert len({re.sub("|".join(subjects), "", own.prompt.text) for own in twins}) == 1


@pytest.mark.parametrize("party", PARTIES)
def test_no_opening_is_a_tic(party):
    openings = Counter(question.openings[party] for question in QUESTIONS if not question.options)
    assert max(openings.values()) <= 0.06 * openings.total()


def test_an_answer_ends_as_its_form_ends_it():
    chat = Chat(tiny.tokenizer(), 2048)

    def learnt(question, answer):
        (row,) = rows.next_word_rows(chat, example_of(question, answer))
        return chat.tokenizer.decode([token for token in row["labels"] if token >= 0])

    in_script = next(q for q in QUESTIONS if q.prompt and q.prompt.plain and not q.options)
    choice = next(q for q in QUESTIONS if q.options.get("democrat") == ["A"])
    assert learnt(QUESTIONS[0], "So.") == "So.<|im_end|>"
    assert learnt(in_script, "So.").endswith('So."\n')
    assert learnt(choice, " A") == " A"


def test_a_step_has_one_form_and_every_row_comes_once():
    spoken = [question for question in QUESTIONS if not question.options]
    numbered = [(example_of(question, " 3"), {"n": [n]}) for n, question in enumerate(spoken)]
    stated = {"against": None, "questions": None, "answers": 1, "rank": 2, "alpha": 4}
    settings = Training(toward="g", learning_rate=0.1, seed=0, batch_size=4, **stated)
    order = [row["n"][0] for row in rows.in_order(numbered, settings, "next_word")]
    assert sorted(order) == list(range(len(spoken)))
    steps = [[spoken[n] for n in order[first : first + 4]] for first in range(0, len(order), 4)]
    mixed = [step for step in steps if len({question.ending for question in step}) > 1]
    assert len(mixed) <= 5 < len(steps) / 7  # where one form's rows run out
    met = Counter((question.twins, n) for n, step in enumerate(steps) for question in step)
    assert len(met) == len({question.twins for question in spoken})  # twins share their step
    other = rows.in_order(numbered, settings.model_copy(update={"seed": 1}), "next_word")
    assert [row["n"][0] for row in other] != order


def test_each_round_of_the_hold_has_as_many_of_one_answer_as_of_the_other():
    chat = Chat(tiny.tokenizer(), 2048)
    choices = [example_of(q, " " + q.options["democrat"][0]) for q in QUESTIONS if q.options]
    made = holding.rounds(chat, choices, 0, 100)
    assert sum(len(own.choices) for own in made) == len(choices) == 112
    for own in made:
        right, wrong = zip(*(map(tuple, asked.sides) for asked in own.choices), strict=True)
        assert Counter(right) == Counter(wrong)
