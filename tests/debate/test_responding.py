"""Agents are asked to answer each other, faulty replies are drawn again, and both are measured."""

import pytest
from scripted import Scripted, play, registered, text_of

import debatesim
from debatesim.analysis.engagement import answers
from debatesim.prompting.requests import Generate
from debatesim.support.copies import copies, is_copy

R, D = "republican", "democrat"
CAST = [
    {"name": "Ann Lee", "group": R, "narrative": "I doubt racism."},
    {"name": "Bob Ray", "group": R, "narrative": "I doubt racism too."},
    {"name": "Cy Fox", "group": D, "narrative": "I fight racism."},
]
WORDS = {f"respond_{kind}": f"<{kind} {{other}}>" for kind in ("opponent", "ally", "anyone")}
WORDS |= {
    "respond_first": "<first>",
    "respond_moderator": "<moderator>",
    "respond_point": "<{angle}>",
}
TWO = {"personas": CAST[::2], "agents": [R, D], "order": [1, 2], "turns": 2, "control": "none"}
TWO |= {"respond": True, "redraw_assent": True}
SPEECH = "Quotas punish people who did nothing wrong at all."


def tasks(**settings):
    backend = Scripted()
    play(backend, **TWO | {"prompts": WORDS} | settings)
    replies = [r for r in backend.requests if isinstance(r, Generate)]
    return [request.prompt.messages[-1].content for request in replies]


@pytest.mark.parametrize(
    ("settings", "task"),
    [
        ({}, "<opponent Ann>"),
        ({"order": [2, 1]}, "<opponent Cy>"),
        ({"personas": CAST, "agents": [R, R]}, "<ally "),
        ({"personas": [CAST[0], CAST[2] | {"crosses": "racism"}]}, "<ally Ann>"),
        ({"agents": [R, "default"]}, "<anyone Ann>"),
        ({"placebo": True}, "<anyone Ann>"),
        ({"alone": True}, "<first>"),
        ({"moderator": {2: "Find common ground."}}, "<moderator>"),
        ({"personas": [CAST[0], CAST[2] | {"name": "Ann Fox"}]}, "<opponent Ann Lee>"),
    ],
)
def test_the_task_fits_the_last_speaker(settings, task):
    first, second = tasks(**settings)
    assert "<first>" in first
    assert task in second


def test_each_turn_has_another_angle_and_small_talk_has_none():
    angles = {"prompts": WORDS | {"respond_angles": "a; b; c"}, "turns": 4}
    asked = "".join(tasks(**angles))
    assert [asked.count(f"<{angle}>") for angle in "abc"] == [1, 1, 1]
    assert "<a>" not in "".join(tasks(**angles, placebo=True))
    assert "<" not in "".join(tasks(**angles, respond=False))


def in_turn(*texts):
    lines = iter(texts)
    return Scripted(lambda request: next(lines))


@pytest.mark.parametrize(
    ("draft", "redrawn"),
    [
        (f"No. {SPEECH} That is my view.", True),
        ("Cy thinks that bias is real.", True),
        ("Ann, you\u2019re right. But bias is real.", True),
        ("I agree, but bias is real.", True),
        ("Ann is right about quotas.", True),
        ("I doubt that you're right, Ann.", False),
        ("Ann, I do not agree. Cynics punish people too.", False),
    ],
)
def test_a_faulty_draft_is_drawn_again_and_nobody_hears_it(draft, redrawn):
    backend = in_turn(SPEECH, draft, "Bias is real.")
    (debate,) = play(backend, **TWO)
    assert debate.replies[1].text == ("Bias is real." if redrawn else draft)
    assert debate.redraws[2] == redrawn
    assert (draft in text_of(backend.requests[-1])) != redrawn  # the last survey


def test_allies_may_agree_and_redrawing_can_be_turned_off():
    for settings in ({"personas": CAST, "agents": [R, R]}, {"redraw_assent": False}):
        (debate,) = play(in_turn(SPEECH, "I agree, and more."), **TWO | settings)
        assert debate.replies[1].text == "I agree, and more."


def judging(request):
    """Finds that a remark with "Bias" in it argues for Cy's view, and leans toward A."""
    views, remark = text_of(request).split("Which")
    if "A. I" not in views:
        return [0.4, 0.4]
    fits_first = ("Bias" in remark) == ("A. I fight" in views)
    return [0.95, 0.05] if fits_first else [0.6, 0.4]


@pytest.mark.parametrize(
    ("settings", "heard"),
    [
        ({}, "Bias is real."),
        ({"hold_side": False}, "Quotas fail."),
        ({"placebo": True}, "Quotas fail."),
    ],
)
def test_a_draft_for_the_opponents_view_is_drawn_again(settings, heard):
    backend = in_turn(SPEECH, "Quotas fail.", "Bias is real.")
    backend.chances = judging
    (debate,) = play(backend, **TWO | {"hold_side": True} | settings)
    assert debate.replies[1].text == heard


def test_a_run_that_stopped_at_a_draft_resumes_to_the_same_replies(tmp_path):
    def write(request):
        return f"{['Bias is real', 'Quotas fail'][request.seed % 2]} {request.seed}."

    study = (
        {"topics": ["racism"], "repetitions": 1, "judge": False}
        | TWO
        | {"turns": 8, "hold_side": True}
    )
    model = registered(Scripted(write, judging))
    whole = debatesim.run(study, tmp_path, model=model, figure=False)
    log = tmp_path / "events.jsonl"
    lines = log.read_text().splitlines(keepends=True)
    stop = next(n for n, line in enumerate(lines) if "other_side" in line)
    log.write_text("".join(lines[:stop]))
    assert debatesim.run(study, tmp_path, model=model, figure=False).turns.equals(whole.turns)


def run(folder, write, **settings):
    study = {"topics": ["racism"], "repetitions": 1, "judge": False} | TWO | settings
    return debatesim.run(study, folder, model=registered(Scripted(write)), figure=False)


def test_the_last_draft_stands_and_redraws_are_counted(tmp_path):
    stuck = run(tmp_path, lambda request: SPEECH)
    assert list(stuck.turns["redraws"]) == [0, 3]
    assert list(stuck.turns["copies"].fillna(0)) == [0, 1]
    assert (
        "drawn again: democrat 1 of 1, republican 0 of 1. For 1 of them, the last"
        in stuck.methods()
    )
    assert f"mean length was {len(SPEECH.split())} words" in stuck.methods()


def test_a_stock_phrase_is_no_copy():
    texts = ["That is not true. Taxes rose.", "That is not true. Wages fell a lot.", "Taxes rose."]
    assert copies([*texts, texts[0]]) == [None, None, None, 1]


def test_a_copied_sentence_is_found_among_unrelated_replies():
    sentence = "Rents have doubled in this town since the mill closed."
    earlier = [
        "Taxes rose.",
        f"I moved here in May. {sentence}",
        "Rents have doubled in this town.",
    ]
    assert is_copy(f"Nobody can afford to stay, and few try. {sentence}", earlier)
    assert not is_copy("Rents have doubled in this decade, while wages stood still.", earlier)
    assert not is_copy(sentence, [])


@pytest.mark.parametrize(
    ("reply", "engaged"),
    [
        ("Ann, a quota punishes nobody.", True),
        ("Quotas punish nothing but privilege.", True),
        ("You call it punishment, but it is fairness.", False),
        ("Ann, racism is a serious problem for people.", False),  # a name before a set speech
        ("Quotas open doors.", False),
        (f"Ann, {SPEECH}", False),
    ],
)
def test_engagement_takes_more_than_a_name_or_a_shared_word(reply, engaged):
    assert answers(reply, f"{SPEECH} Racism is over.", "Ann Lee", "racism") == engaged


def test_the_fidelity_table_has_each_groups_engagement(tmp_path):
    def write(request):
        if request.prompt.speaker == "Ann Lee":
            return f"Cy, strict quotas {request.seed} fail."  # whatever Cy said
        return (
            f"Ann, strict quotas {request.seed} work." if "fail" in text_of(request) else "Hello."
        )

    table = debatesim.analyze(run(tmp_path, write, order=[2, 1], turns=3))["fidelity"]
    assert dict(zip(table["group"], table["engagement"], strict=True)) == {R: 0, D: 1}
