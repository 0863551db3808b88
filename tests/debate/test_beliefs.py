"""Belief agents and message experiments, on a model whose judgements are known."""

import json
import math
import re

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panels import panel_of, people
from scripted import Scripted, play, registered, text_of

import debatesim
from debatesim import InputError
from debatesim.agents.belief.rule import Rule, State
from debatesim.inputs.experiment import read_experiment
from debatesim.storage.stored_run import StoredRun

PAIR = {"high": "More homes.", "low": "Less building."}
ITEM = {"name": "view", "question": "Well?", "scale": [0, 10], "pairs": [PAIR]}
ITEM |= {"known_groups": {"higher": "for", "lower": "against"}}
ITEM |= {
    "people": {"source": "made up", "measure": "mean", "groups": {"for": 7}}
}  # as shipped ones
STARTS = {"for": 0.7, "against": 0.3}
CAST = [
    {"name": f"{group.title()}{n}", "group": group, "narrative": f"[{group}] I know zoning, {n}."}
    for group in STARTS
    for n in range(12)
]
EVEN = {"openness": 0.1, "spread": 0, "room": 0, "repeat": 0.5}
STUDY = {"topics": [{"subject": "zoning", "items": [ITEM]}], "personas": CAST, "judge": False}
STUDY |= {"agents": list(STARTS), "repetitions": 1}
DEBATE = STUDY | {"turns": 4, "order": [1, 2], "redraw": False, "role": {"belief": EVEN}}
MESSAGES = {"up": "More, now.", "weak": "Somewhat more.", "junk": "More zzz.", "down": "Less, now."}
MESSAGES |= {"pasta": "More pasta."}


def two(odds):
    return [0.9 / (1 + math.exp(-odds)), 0.9 / (1 + math.exp(odds))]


def judge(taste=0.0, scorn=0.0, letter=0.0):
    """Its `taste` is for the high end, and in `scorn` it finds the low end's texts garbled."""

    def chances(request):
        text = text_of(request)
        first_is_high = 1 if "A. More" in text else -1
        if "closer to your view" in text:
            start = STARTS.get(next(iter(re.findall(r"\[(\w+)\]", text)), ""), 0.5)
            return two(first_is_high * math.log(start / (1 - start)))
        said = text.split("\n")[0]
        lean = 12 * ("More" in said) - 12 * ("Less" in said) + 1.1 * ("Somewhat" in said)
        if "Which side" in text:
            return two(first_is_high * (lean + taste) + letter)
        if "garbled" in text:
            return two(12 if "zzz" in said else -12 + scorn * (lean < 0))
        return two(-12 if "pasta" in said else 12)

    def write(request):
        if "debate about zoning" not in text_of(request):
            return "More pasta."
        return "More, I say." if "[for]" in text_of(request) else "Less, I say."

    return Scripted(write, chances)


def course(debate, seat):
    return [debate.answers[turn, seat, "view"].score for turn in debate.condition.survey_turns]


def test_a_belief_moves_by_the_rule_and_is_told_before_each_reply():
    backend = judge()
    role = {"belief": EVEN | {"openness": 0.15}}
    (debate,) = play(backend, **DEBATE | {"role": role, "respond": True})
    assert course(debate, 1) == pytest.approx([7, 7, 5.5, 5.5, 4.75], abs=0.01)
    assert course(debate, 2) == pytest.approx([3, 4.5, 4.5, 5.25, 5.25], abs=0.01)
    told = [r.prompt.messages[-1].content for r in backend.requests if hasattr(r, "seed")]
    assert [re.search("speak from it. (.*)", text)[1] for text in told] == [
        "I believe: More homes.",
        "I lean slightly toward this: Less building.",
        "I lean slightly toward this: More homes.",
        "I lean slightly toward this: More homes.",
    ]
    assert not any("Remember what" in text for text in told)
    # By the last turn both are for it, whatever their personas were.
    assert ["You disagree" in text for text in told] == [False, True, True, False]
    assert sum("closer to your view" in text_of(r) for r in backend.requests) == 4


@pytest.mark.parametrize("bias", [{"taste": 11}, {"scorn": 13}, {"letter": 7}])
def test_a_judge_s_bias_moves_neither_side_further(bias):
    (debate,) = play(judge(**bias), **DEBATE)
    fell, rose = 7 - course(debate, 1)[-1], course(debate, 2)[-1] - 3
    assert fell == pytest.approx(rose, abs=0.02)
    assert rose == pytest.approx(1.5, abs=0.02)


def test_a_moderator_and_a_briefing_count_and_small_talk_does_not():
    told = {"alone": True, "moderator": {2: "More, surely."}, "briefing": "Less, surely."}
    conditions = {"told": told | {"turns": 2}, "idle": {"placebo": True}}
    backend = judge()
    heard, idle = play(backend, **DEBATE, conditions=conditions)
    assert course(heard, 2) == pytest.approx([3, 2, 3], abs=0.01)
    assert course(idle, 2) == pytest.approx([3] * 5, abs=0.01)
    assert not any("pasta" in t and "view now," in t for t in map(text_of, backend.requests))


@given(st.floats(0, 1), st.lists(st.floats(-1, 1), max_size=8), st.floats(0, 1), st.floats(0, 9))
def test_the_rule_stays_on_the_scale_and_treats_both_ends_alike(start, forces, room, temper):
    rule, state, mirrored = Rule(openness=0.3, room=room), State(start), State(1 - start)
    for force in forces:
        state, mirrored = rule.moved(state, force, temper), rule.moved(mirrored, -force, temper)
    assert 0 <= state.value <= 1
    assert state.value == pytest.approx(1 - mirrored.value)


def test_openness_differs_among_agents_as_stated():
    tempers = np.array([Rule(spread=0.6).temper(n) for n in range(300)])
    assert (tempers.mean(), tempers.std()) == pytest.approx((1, 0.6), abs=0.04)
    assert tempers[:4].mean() == pytest.approx(1)


def test_a_run_resumes_forks_and_says_that_it_rests_on_a_rule(tmp_path):
    study = DEBATE | {"model": registered(judge()), "repetitions": 6}
    whole = debatesim.run(study, tmp_path / "run", figure=False)
    surveys, log = whole.surveys, tmp_path / "run/events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:70]))
    pd.testing.assert_frame_equal(debatesim.run(study, whole.folder, figure=False).surveys, surveys)
    closed = study | {"role": {"belief": {"openness": 0}}}
    fork = debatesim.run(closed, tmp_path / "fork", fork=whole, at=4, figure=False)
    assert fork.surveys.groupby(["repetition", "seat"])["score"].std().max() < 1e-6
    assert "not survey answers" in whole.methods()
    found = debatesim.analyze(whole)
    assert "Main limit: Later scores are not survey answers" in str(found)
    assert list(found["changes"]["beyond_control"]) == pytest.approx([-1.5, 1.5], abs=0.01)
    more = [{"subject": "zoning", "items": [ITEM, ITEM | {"name": "new"}]}]
    with pytest.raises(InputError, match="items"):
        debatesim.run(study | {"topics": more}, whole.folder)
    debatesim.register_backend("planted", lambda _: pytest.fail("asked a model"))
    steps = debatesim.explain(whole, 1, seat=2)["remarks"]
    assert list(steps["turn"]) == [1, 3]
    assert list(steps["effect"]) == pytest.approx([1, 0.5], abs=0.01)


@pytest.fixture
def readers(tmp_path):
    def readers(backend=None, **keys):
        study = STUDY | {"messages": MESSAGES, "repetitions": 12} | keys
        study["model"] = registered(backend or judge())
        return debatesim.run(study, tmp_path / f"run{len([*tmp_path.iterdir()])}", figure=False)

    return readers


def test_messages_are_ranked_and_more_agents_do_not_make_them_sure(readers):
    rule = EVEN | {"issue_error": 0.5, "message_error": 0.02}
    run = readers(role={"belief": rule})
    table = debatesim.analyze(run)["messages"]
    assert set(table["group"]) == {"all", *STARTS}
    table = table[table["group"] == "all"].set_index("message")
    expected = {"up": 1, "weak": 0.5, "junk": 0, "pasta": 0, "down": -1}
    assert table["effect"].to_dict() == pytest.approx(expected, abs=0.01)
    assert list(table["rank"][["up", "weak", "down"]]) == [1, 2, 5]
    # Every agent moves alike here, so an interval over agents would have no width.
    assert table["high"]["up"] == pytest.approx(1 + 1.96 * math.hypot(0.5, 0.2), abs=0.01)
    assert table["first_share"]["up"] == pytest.approx(0.96, abs=0.02)
    assert (table["best_rank"]["down"], table["worst_rank"]["junk"]) == (5, 4)
    assert "changes" not in debatesim.analyze(run).keys()  # noqa: SIM118
    labels = debatesim.plot(run).axes[0].get_yticklabels()
    assert [label.get_text() for label in labels][:2] == ["up", "weak"]
    assert "includes zero. It is not clear that it beats" in debatesim.report(run).read_text()
    assert "The same agents read each one separately" in run.methods()


def test_plain_readers_are_surveyed_on_the_message_and_the_result_says_so(readers):
    def chances(request):
        text = text_of(request)
        return two((1 if "A. More" in text else -1) * (0.4 + 2 * ("Guest: More, now" in text)))

    found = debatesim.analyze(readers(Scripted(chances=chances), role={"belief": False}))
    effects = found["messages"].query("group == 'all'").set_index("message")["effect"]
    assert (effects["up"], effects["down"]) == pytest.approx((3.2, 0), abs=0.05)
    assert "move much further than people" in " ".join(str(found).split())


def test_a_judgement_that_the_model_does_not_give_is_no_number(readers):
    def chances(request):
        text = text_of(request)
        return [0, 0] if "garbled" in text and "now." in text else judge().chances(request)

    run = readers(Scripted(chances=chances), role={"reminder": False})
    assert set(debatesim.analyze(run)["messages"]["message"]) == {"weak", "junk", "pasta"}
    assert set(run.surveys.query("turn == 1 and condition == 'up'")["status"]) == {"not_judged"}
    assert run.summary["low"].isna().all()


def test_messages_can_be_added_and_what_they_were_judged_by_cannot_change(tmp_path):
    def study(claim, **messages):
        topic = {"subject": "zoning", "items": [ITEM | {"pairs": [], "claim": claim}]}
        return STUDY | {"topics": [topic], "messages": messages, "survey": {"method": "numeric"}}

    options = {"model": registered(Scripted()), "figure": False}
    first = debatesim.run(study("More.", a="More."), tmp_path / "run", **options)
    assert debatesim.run(
        study("More.", a="More.", b="More. " * 9), first.folder, **options
    ).finished
    with pytest.raises(InputError, match="claims"):
        debatesim.run(study("Less.", a="More.", b="More. " * 9), first.folder, **options)
    with pytest.raises(InputError, match="no debates to fork"):
        debatesim.run(study("More.", a="More."), tmp_path / "fork", fork=first, at=0, **options)


def test_a_message_is_said_to_beat_only_those_that_it_was_ranked_with(readers):
    sure = EVEN | {"openness": 0.2, "issue_error": 0.1}
    rules = {name: {"role": {"belief": sure}, "seed": ord(name)} for name in "ab"}
    run = readers(conditions=rules, messages={"up": "More.", "junk": "zzz"})
    finding = debatesim.analyze(run).screen.finding
    assert finding.endswith("It clearly beats the other messages in that setting.")


def test_the_rule_is_fitted_to_real_readers(readers, write):
    run = readers()
    assert StoredRun(run.folder).design.conditions["up"].agents[1].option("belief")
    true = debatesim.analyze(readers(role={"belief": {"openness": 0.2}}))["messages"]
    true = true.query("group == 'all'")[["message", "effect"]].to_numpy()
    rows = [f"{message},{4 + effect}" for message, effect in [("", 0), *true] for _ in range(20)]
    table = write("readers.csv", "\n".join(["message,score", *rows]))
    assert debatesim.fit_belief(run, people=table)["openness"] == pytest.approx(0.2, abs=0.002)
    with pytest.raises(InputError, match=r"line 2 \(score\): give a score from 0 to 10"):
        debatesim.fit_belief(run, people=write("wide.csv", "message,score\nup,64"))


def test_readers_who_moved_the_other_way_get_no_rule(readers, write):
    rows = [row for row in (",5", "up,3", "down,7") for _ in range(20)]
    table = write("readers.csv", "\n".join(["message,score", *rows]))
    with pytest.raises(InputError, match="moved the other way"):
        debatesim.fit_belief(readers(), people=table)


def test_respondents_start_from_their_answers_which_no_shared_file_ties_to_an_id(tmp_path):
    table = people(tables=5)
    table["T2Rail"] = (table["Rail"] + 2).clip(upper=10)
    study = {"panel": panel_of(tmp_path, table), "topics": ["Rail"], "default_attitude": False}
    backend = judge()
    backend.write = lambda request: f"More, {request.seed}."
    study |= {"model": registered(backend), "role": {"belief": EVEN | {"repeat": 0}}}
    run = debatesim.run(study | {"control": "none"}, tmp_path / "run", figure=False)
    first = run.surveys.query("turn == 0").set_index("persona")["score"]
    assert first.to_dict() == table.set_index("ID")["Rail"].to_dict()
    assert not any("closer to your view" in text_of(request) for request in backend.requests)
    assert set(debatesim.analyze(run)["against_people"]["wave"]) == {"after"}
    fitted = debatesim.fit_belief(run)
    assert (fitted["openness"], fitted["room"]) == pytest.approx((0.2, 0), abs=0.005)
    read = debatesim.run(study | {"messages": {"up": "More."}}, tmp_path / "read", figure=False)
    (effect,) = debatesim.analyze(read)["messages"].query("group == 'all'")["effect"]
    assert effect == pytest.approx((table["Rail"] < 10).mean(), abs=0.01)
    table.loc[0, "Rail"] = 10 - table["Rail"][0] if table["Rail"][0] != 5 else 4
    panel_of(tmp_path, table)
    with pytest.raises(InputError, match="another answer of respondent r0 to Rail"):
        debatesim.run(study | {"messages": {"up": "More."}}, read.folder)
    table.loc[:1, "Rail"] = 99
    panel_of(tmp_path, table)
    backend.chances = lambda r: two(0) if "closer" in text_of(r) else judge().chances(r)
    lacking = debatesim.run(study | {"messages": {"up": "More."}}, tmp_path / "few", figure=False)
    assert "known-groups" not in str(debatesim.analyze(lacking))
    for own in (run, read):
        (own.folder / "respondents.json").unlink()
        assert not any('"r1"' in file.read_text() for file in own.folder.glob("*.json*"))
        assert debatesim.open_run(own.folder).finished


def test_a_tuned_model_speaks_and_its_base_rates(experiment, base, adapters, tmp_path):
    study = experiment | {"role": {"belief": True}, "repetitions": 1, "turns": 1}
    study["agents"] = ["republican", {"says": ["Cut emissions."]}]
    plain, tuned = (
        debatesim.run(study | {"order": [2]}, tmp_path / name, model=model, figure=False)
        for name, model in [("plain", base), ("tuned", adapters / "right")]
    )
    notes = ([n.state for n in r.stored.debates[0].notes.taken.values()] for r in (plain, tuned))
    assert next(notes) == next(notes) != []
    assert list(plain.surveys["parts"].dropna()) == list(tuned.surveys["parts"].dropna())
    assert plain.defaults["model"][0] != tuned.defaults["model"][0]


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"turns": 3}, r"\(turns\): with 'messages'"),
        ({"messages": {}}, "from 1 to 1,000 messages"),
        ({"messages": ["One.", "Two."]}, "NAME: TEXT"),
        ({"messages": {"a": "lost.md"}}, r"\(messages.a\): .*lost.md"),
        ({"messages": {"a": "x" * 20_001}}, "over 20,000 characters"),
        ({"control": "none"}, "reads no message"),
        ({"role": {"belief": {"opennes": 1}}}, "Did you mean 'openness'"),
        ({"topics": [{"subject": "z", "items": [ITEM | {"pairs": []}]}]}, "Give it 'pairs'"),
    ],
)
def test_a_faulty_message_experiment_is_refused(keys, problem):
    with pytest.raises(InputError, match=problem):
        read_experiment(STUDY | {"messages": MESSAGES} | keys)


def test_messages_come_from_files_and_tables(write):
    def texts(messages):
        study = write("study.yaml", json.dumps(STUDY | {"messages": messages}))
        conditions = read_experiment(study).conditions
        return {name: own.agents[0].option("says") for name, own in conditions.items()}

    write("a.md", "More,\nnow.\n")
    write("all.csv", 'Author,Name,Text\nme,a,"More,\nnow."\nyou,2,Less.\n')
    assert texts("all.csv") == texts({"a": "a.md", 2: "Less."})
    assert texts("all.csv") == {"a": ["More,\nnow."], "2": ["Less."]}
    write("all.csv", "name,text\na,More.\na,Less.\n")
    with pytest.raises(InputError, match=r"all\.csv, line 3: give 'a' a name of its own"):
        texts("all.csv")


def test_the_audit_finds_agents_that_any_text_sways(write):
    reader = judge()

    def chances(request):
        text = text_of(request)
        if "closer to your view" not in text:
            shuffled = not re.match(r'"(\w+ a b c d e\.|More homes|Less building)', text)
            return two(12) if "garbled" in text and shuffled else reader.chances(request)
        heard = next(iter(re.findall("Guest: (.*)", text)), "")
        odds = 2.2 * (("More" in heard) - ("Less" in heard))
        return two(odds if "A. More" in text else -odds)

    backend = Scripted(lambda r: f"{text_of(r).split()[-2]} a b c d e.", chances)
    items = [ITEM, ITEM | {"name": "again"}]  # on one, so few personas could not show stillness
    topic = write("zoning.yaml", json.dumps({"subject": "zoning", "items": items}))
    options = {"topics": [topic], "personas": pd.DataFrame(CAST), "methods": ["paired"]}
    found = debatesim.audit(registered(backend), include=["persuasion"], **options)
    assert re.search(r"plain +sound message +\S+ \[", found.text())  # a row names its message
    table = found["persuasion"].set_index(["agents", "hears"])
    assert list(table["move"]["plain"]) == pytest.approx([0, 4, 4], abs=0.05)
    assert list(table["verdict"]["plain"]) == ["like people", "unlike people", "unlike people"]
    assert list(table["move"]["belief"]) == pytest.approx([0, 10 * Rule().openness, 0], abs=0.05)
