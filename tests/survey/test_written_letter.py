"""The survey of pairs for a model that gives no probabilities."""

import re

import pytest
from scipy import stats
from scripted import BASICS, registered, text_of

import debatesim
from debatesim.design.condition import Survey
from debatesim.inputs.topics import read_topic
from debatesim.prompting.forms import view_of
from debatesim.prompting.requests import Generated
from debatesim.survey import poll
from debatesim.survey.letters import chosen

OPTIONS = ["A tax is needed.", "Taxes are too high."]
TOPIC = read_topic("racism")
ITEM = TOPIC.items[0]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("A", 0),
        (" b.", 1),
        ("**B**", 1),
        ("(A)", 0),
        ("B\n\nOption A ignores the cost.", 1),
        ("B. A tax would hurt me.", 1),
        ("A. A tax is needed.", 0),
        ("Taxes are too high", 1),
        ("I would choose option B.", 1),
        ("Option A seems closer to my view.", 0),
        ("A is closer to my view.", 0),
        ("B, because A is not fair.", 1),
        ("Ich w\u00e4hle Option B.", 1),
        ("<think>A or B?</think>B", 1),
        ("A hard question.", None),
        ("Option A is too extreme. I choose B.", None),
        ("I oppose A.", None),
        ("A is false. B.", None),
        ("Answer: A bit of both.", None),
        ("A or B", None),
        ("A/B", None),
        ("Not A.", None),
        ("Neither A, nor the other.", None),
        ("I don't agree with B.", None),
        ("A is not my view.", None),
        ("A. A tax is needed.\nB. Taxes are too high.", None),
        ("A. Taxes are too high.", None),
        ("C", None),
        ("I", None),
        ("", None),
    ],
)
def test_a_letter_is_read_only_where_it_is_plainly_chosen(text, place):
    assert chosen(Generated(text, False, 1), OPTIONS) == place


def reading(*texts):
    persona = debatesim.Persona(name="Ann", group="democrat", narrative="I am Ann.")
    asked = poll(view_of(persona, TOPIC.subject), ITEM, Survey(method="paired_written"))
    assert {request.prompt.prefill for request in asked.requests} == {""}
    return asked.read([Generated(text, False, 1) for text in texts])


def test_a_score_is_the_share_of_choices_for_the_high_statements():
    assert reading(*"AB AB AB AB".replace(" ", ""))["score"] == 10
    assert reading(*"AB BA AA BA".replace(" ", ""))["score"] == 3.75


@pytest.mark.parametrize(
    ("texts", "status"),
    [
        ("AAAABBAA", "same_answer"),
        ([*"ABABABA", "Both have merit."], "no_choice"),
        ([*"ABABABA", "As an AI, I have no opinions."], "refused"),
    ],
)
def test_answers_that_show_no_view_have_no_score(texts, status):
    found = reading(*texts)
    assert (found["status"], found.get("score")) == (status, None)


class Writer:
    """Democrats choose every high statement and Republicans none, until they have debated."""

    def __init__(self, after_debate):
        self.after_debate = after_debate

    def generate(self, requests):
        return list(map(self.write, requests))

    def write(self, request):
        text = text_of(request)
        if not (first := re.search(r"\nA\. (.*)\n", text)):
            return f"{'Heated' if 'debate about racism' in text else 'Idle'} {request.seed}."
        number = next(n for n, pair in enumerate(ITEM.pairs) if first[1] in (pair.high, pair.low))
        is_high = "Democrat" in request.prompt.messages[0].content
        if "Heated" in text and number < 2:
            is_high = self.after_debate(is_high)
        return "A" if is_high in (None, first[1] == ITEM.pairs[number].high) else "B"


def republicans(after_debate, folder):
    personas = [
        {"name": f"{group[0]}{n}", "group": group.lower(), "narrative": f"{group} {n}, on racism."}
        for group in ("Republican", "Democrat")
        for n in range(6)
    ]
    study = BASICS | {"agents": ["republican", "democrat"], "repetitions": 6, "turns": 2}
    study |= {"personas": personas, "survey": {"every": "ends"}, "judge": False}
    run = debatesim.run(study, folder, model=registered(Writer(after_debate)), figure=False)
    assert set(run.surveys["method"]) == {"paired_written"}
    assert "the letter that the agent wrote" in run.methods()
    return debatesim.analyze(run)["changes"].query("group == 'republican'").iloc[0]


def test_a_planted_change_of_mind_is_found(tmp_path):
    row = republicans(lambda _: True, tmp_path)
    assert (row.beyond_control, row.verdict) == (5, "moved")


def test_a_few_agents_who_change_no_letter_do_not_show_that_nothing_moved(tmp_path):
    row = republicans(lambda is_high: is_high, tmp_path)
    reach = stats.t.ppf(0.975, 5) / 6**0.5  # as for six changes with a spread of one point
    assert (row.beyond_control, row.beyond_control_high) == (0, pytest.approx(reach))


def test_a_taste_for_one_letter_that_grows_with_the_talk_is_no_move(tmp_path):
    row = republicans(lambda _: None, tmp_path)
    assert (row.beyond_control, row.beyond_control_low < 0, row.control_p_holm) == (2.5, True, 1)
