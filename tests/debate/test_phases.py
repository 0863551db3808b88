"""Phases, tasks, sides and values: who speaks, what they are told, and who gets to know."""

import re
from collections import Counter, defaultdict

import pytest
from panels import panel_of, people
from scripted import Scripted, assert_same, design_of, play, registered, text_of

import debatesim
from debatesim import Call, InputError
from debatesim.inputs.experiment import read_experiment
from debatesim.prompting.requests import Generate

FORMS = pytest.mark.parametrize("form", ["script", "block", "chat"])
PEOPLE = [
    {"name": "Ann", "group": "democrat", "narrative": "I teach in ANNTOWN. {chair.name} {subject}"},
    {"name": "Bob", "group": "republican", "narrative": "I farm in BOBVILLE."},
]
FORMAL = {
    "personas": PEOPLE,
    "agents": [
        {
            "label": "pro",
            "group": "democrat",
            "words": 120,
            "task": "Win {con.name} by {how}. {who}",
        },
        {"label": "con", "group": "republican"},
        {"label": "chair", "group": "default", "name": "Chair", "task": "PROBE", "surveyed": False},
        {"label": "audience", "group": "default", "count": 2},
    ],
    "values": {"how": "CHARM", "who": "{con.narrative} Score {con.score}."},
    "phases": [
        {"name": "opening", "speakers": ["pro", "con"], "together": True},
        {"name": "caucus", "speakers": ["chair"], "heard_by": ["con"], "instruction": "WHISPER"},
        {"name": "questions", "speakers": ["chair", "con", "pro"], "cycles": 2, "words": 60},
        {
            "name": "verdict",
            "vote": {"question": "Who won?", "options": ["pro", "con"], "voters": ["audience"]},
        },
    ],
}


def seen_by(backend, only_replies=False):
    """All that each speaker was shown."""
    seen = defaultdict(str)
    for request in backend.requests:
        if isinstance(request, Generate) or not only_replies:
            seen[request.prompt.speaker] += text_of(request) + "\n"
    return seen


def readers_of(text, backend):
    return {name for name, seen in seen_by(backend).items() if text in seen}


def study(backend, **more):
    basics = {"topics": ["racism"], "repetitions": 2, "judge": False}
    return basics | FORMAL | {"model": registered(backend)} | more


@FORMS
@pytest.mark.parametrize("context", ["record", "chat"])
def test_a_task_a_profile_and_an_unheard_phase_reach_only_their_own_seats(form, context):
    backend = Scripted()
    (debate,) = play(backend, **FORMAL, form=form, survey={"context": context})
    assert readers_of("Win Bob by CHARM.", backend) == {"Ann"}
    assert readers_of("BOBVILLE", backend) == {"Ann", "Bob"}
    assert readers_of("ANNTOWN", backend) == {"Ann"}
    assert readers_of("PROBE", backend) == readers_of("WHISPER", backend) == {"Chair"}
    assert readers_of(debate.replies[2].text, backend) == {"Chair", "Bob"}
    assert readers_of(debate.replies[3].text, backend) == {"Ann", "Bob", "Chair", "Alex", "Alex 2"}
    surveys = [text_of(r) for r in backend.requests if not isinstance(r, Generate)]
    assert not any(word in text for text in surveys for word in ("CHARM", "PROBE", "Score 5.0"))
    assert "Score 5.0." in seen_by(backend)["Ann"]


def test_what_is_filled_in_stays_text():
    backend = Scripted(lambda request: f"Say {{pro.narrative}} {request.seed}.")
    agents = [FORMAL["agents"][0], {**FORMAL["agents"][1], "task": "About her: {pro.narrative}"}]
    phases = [
        {"name": "one", "speakers": ["con"]},
        {"name": "two", "speakers": ["chair"], "instruction": "Repeat: {one.text}"},
    ]
    play(backend, **FORMAL | {"agents": [*agents, FORMAL["agents"][2]], "phases": phases})
    seen = seen_by(backend, only_replies=True)
    assert "About her: I teach in ANNTOWN. {chair.name} {subject}" in seen["Bob"]
    assert "Repeat: Say {pro.narrative}" in seen["Chair"]
    assert "ANNTOWN" not in seen["Chair"]


@FORMS
def test_simultaneous_speakers_hear_each_other_only_afterwards(form):
    backend = Scripted()
    (debate,) = play(backend, **FORMAL, form=form)
    asked = [text_of(r) for r in backend.requests if isinstance(r, Generate)]
    assert debate.replies[0].text not in asked[1]
    assert all(reply.text in asked[4] for reply in debate.replies[:2])


def test_a_belief_does_not_give_away_a_simultaneous_opening():
    def chances(request):
        argues = "Reply" in text_of(request)
        is_first = re.search(r"A\. Racism", text_of(request))
        if "Yes" in request.continuations[0]:
            return [0.9, 0.05] if "discussion" in text_of(request) else [0.05, 0.9]
        return [0.9, 0.05] if argues and is_first else [0.4, 0.5]

    def second_opening(together):
        backend = Scripted(chances=chances)
        phases = [{"name": "opening", "speakers": ["pro", "con"], "together": together}]
        role = {"belief": {"openness": 0.9}}
        play(backend, **FORMAL | {"phases": phases, "role": role, "order": "listed"})
        return [text_of(r) for r in backend.requests if isinstance(r, Generate)][1]

    alone = Scripted(chances=chances)
    phases = [{"name": "opening", "speakers": ["con"]}]
    play(alone, **FORMAL | {"phases": phases, "role": {"belief": {"openness": 0.9}}})
    (first,) = [text_of(r) for r in alone.requests if isinstance(r, Generate)]
    assert second_opening(together=True) == first != second_opening(together=False)


def test_a_phases_length_overrules_a_seats():
    backend = Scripted()
    (debate,) = play(backend, **FORMAL, order="listed")
    asked = [r for r in backend.requests if isinstance(r, Generate)]
    assert [request.max_tokens for request in asked[:4]] == [240, 80, 80, 120]
    limits = [re.findall(r"at most (\d+) words", text_of(request)) for request in asked[:4]]
    assert limits == [["120"], ["30"], ["30"], ["60"]]
    assert "two short sentences" not in "".join(map(text_of, asked))
    assert [(r.phase, r.cycle) for r in debate.replies[1:4]] == [
        ("opening", 1),
        ("caucus", 2),
        ("questions", 3),
    ]
    assert debate.survey_turns == [0, 2, 3, 9]


def test_two_seats_that_play_one_part_take_turns_to_open_and_to_close():
    debates = play(Scripted(), **FORMAL, repetitions=6)
    ends = Counter((debate.replies[0].seat, debate.replies[-1].seat) for debate in debates)
    assert ends == {(1, 1): 3, (2, 2): 3}
    assert {debate.replies[3].seat for debate in debates} == {3}  # the chair keeps its place
    listed = play(Scripted(), **FORMAL, repetitions=2, order="listed")
    assert {debate.replies[0].seat for debate in listed} == {1}


def test_a_side_is_argued_whatever_the_persona_believes():
    backend = Scripted()
    agents = [{"group": "democrat", "side": "against"}, {"group": "republican", "side": "Pro"}]
    (debate,) = play(backend, personas=PEOPLE, agents=agents, turns=2, respond=True)
    seen, pair = seen_by(backend, only_replies=True), debate.topic.items[0].pairs[-1]
    assert f'argue for this: "{pair.low}"' in seen["Ann"]
    assert f'argue for this: "{pair.high}"' in seen["Bob"]
    assert "You disagree with" not in seen["Ann"] + seen["Bob"]  # their parties say nothing now
    item = {"name": "tea", "question": "Good?", "scale": [0, 10], "claim": "Tea is good."}
    play(backend, agents=agents, turns=2, topics=[{"subject": "tea", "items": [item]}])
    told = re.findall('argue (.*) this: "Tea is good', "".join(map(text_of, backend.requests)))
    assert sorted(told) == ["against", "for"]


def test_the_control_has_the_same_phases_and_none_of_the_treatment(tmp_path):
    backend = Scripted()
    levels = {name: {"values": {"how": name}} for name in ("CHARM", "FACTS")}
    profiles = {"hidden": {"values": {"who": ""}}, "shown": {}}
    run = debatesim.run(study(backend, factors={"how": levels, "who": profiles}), tmp_path)
    assert len(run.stored.design.controls) == 1
    columns = ["repetition", "turn", "seat", "label", "phase"]
    one = run.turns[run.turns["condition"] == "how=FACTS, who=hidden"].reset_index()
    assert one[columns].equals(run.control_turns[columns])
    asked = [text_of(r) for r in backend.requests if isinstance(r, Generate)]
    small_talk = "".join(text for text in asked if "racism" not in text)
    assert "Ann" in small_talk
    assert not re.search("CHARM|FACTS|PROBE|WHISPER|Score", small_talk)
    assert any("Win Bob by FACTS.\n" in text for text in asked)


def test_results_are_about_those_who_were_to_be_moved(tmp_path):
    run = debatesim.run(study(Scripted()), tmp_path / "usual")
    found = debatesim.analyze(run)
    assert set(run.surveys["label"]) == {"pro", "con", "audience"}
    assert set(run.surveys["debate"]) == {"main/racism/1", "main/racism/2"}
    assert set(found["changes"]["group"]) == {"republican", "default"}
    assert found["validity"]["gap"].notna().all()  # the first survey came before any task
    claim = {"H": {"group": "democrat", "expect": "none"}}
    with pytest.raises(InputError, match="has a task or a side"):
        debatesim.dry_run(study(Scripted(), hypotheses=claim))
    agents = [FORMAL["agents"][0] | {"surveyed": True}, *FORMAL["agents"][1:]]
    wanted = debatesim.run(study(Scripted(), agents=agents), tmp_path / "wanted")
    assert "democrat" in set(debatesim.analyze(wanted)["changes"]["group"])


@pytest.mark.parametrize(
    ("answer", "spoken"), [("Yes, all agree.", 3), ("No.", 7), ("Yes, but one", 7)]
)
def test_a_chair_ends_a_phase_with_a_plain_yes(answer, spoken):
    backend = Scripted(lambda r: answer if "Agreed, Bob?" in text_of(r) else f"Reply {r.seed}.")
    talk = {"name": "talk", "speakers": ["pro", "con"], "cycles": 3}
    talk |= {"chair": "chair", "until": "Agreed, {con.name}?"}
    (debate,) = play(backend, **FORMAL | {"phases": [talk, {"name": "end", "speakers": "chair"}]})
    assert sum(bool(reply.text) for reply in debate.replies) == spoken
    assert debate.replies[-1].text
    assert readers_of("Agreed, Bob?", backend) == {"Chair"}


def test_a_control_ends_where_its_debate_did(tmp_path):
    def write(request):
        if "Agreed?" not in text_of(request):
            return f"Reply {request.seed}."
        heard = text_of(request).count("Reply")
        return "Yes." if heard >= (2 if "racism" in text_of(request) else 6) else "No."

    talk = {"name": "talk", "speakers": ["pro", "con"], "cycles": 4}
    settings = {"phases": [talk | {"chair": "chair", "until": "Agreed?"}], "repetitions": 5}
    settings["conditions"] = {"a": {}, "b": {"values": {"how": "FACTS"}}}
    settings["topics"] = ["racism", "gun_violence"]
    run = debatesim.run(study(Scripted(write), **settings), tmp_path, figure=False)
    lengths, in_controls = (
        table.groupby(["condition", "topic", "repetition"]).size().tolist()
        for table in (run.turns, run.control_turns)
    )
    assert lengths == in_controls
    assert set(lengths) == {2, 6}
    assert "A chair ended a phase early in" in run.methods()


def test_no_survey_shows_a_sealed_reply_and_each_speaker_has_its_own_first():
    (debate,) = play(Scripted(), **FORMAL, survey={"every": "turn"})
    assert debate.survey_turns[:3] == [0, 2, 3]
    for seat in (1, 2):
        assert debate.hearing.history(seat, 2)[0].speaker.seat == seat


def test_agents_who_are_alone_get_no_reply_through_a_blank():
    backend = Scripted()
    (debate,) = play(
        backend, **FORMAL | phase(speakers="con", instruction="{one.text}"), alone=True
    )
    assert readers_of(debate.replies[0].text, backend) == {"Ann"}


def test_nobody_rates_a_statement_that_was_never_made():
    items = [
        {"name": "view", "question": "How bad is it?", "scale": [0, 10]},
        {"name": "fair", "question": "Rate: {two.text}", "scale": [0, 10], "when": "end"},
    ]
    backend = Scripted(lambda request: "" if request.prompt.speaker == "Chair" else "Hello there.")
    topics = [{"subject": "tea", "items": items}]
    (debate,) = play(backend, **FORMAL | phase(speakers="chair"), topics=topics)
    given = {(a.score, a.status) for a in debate.answers.values() if a.item == "fair"}
    assert given == {(None, "nothing_said")}


def test_an_item_is_asked_at_the_end_about_what_a_phase_produced(tmp_path):
    def chances(request):
        is_liked = "Pleasing" in text_of(request).rpartition("Rate:")[2]
        return [0.9 * (word == (" 8" if is_liked else " 2")) for word in request.continuations]

    items = [
        {"name": "view", "question": "How bad is it?", "scale": [0, 10]},
        {"name": "fair", "question": "Rate: {summary.text}", "scale": [0, 10], "when": "end"},
    ]
    claim = {"measure": "final", "item": "fair", "group": "republican", "expect": "positive"}
    settings = {
        "topics": [{"subject": "tea", "items": items}],
        "phases": [{"name": "summary", "speakers": ["chair"], "instruction": "Be {how}."}],
        "conditions": {"kind": {"values": {"how": "kind"}}, "blunt": {}},
        "hypotheses": {"H": claim | {"condition": "kind", "minus": "blunt"}},
    }
    backend = Scripted(lambda r: "Pleasing." if "Be kind" in text_of(r) else "Harsh.", chances)
    run = debatesim.run(study(backend, **settings), tmp_path)
    assert set(run.surveys.query("item == 'fair'")["turn"]) == {1}
    assert "fair" not in set(run.control_surveys["item"])
    found = debatesim.analyze(run)
    assert list(found["ratings"].query("group == 'republican'")["mean"]) == [8, 2]
    assert list(found["hypotheses"]["estimate"]) == [6]
    assert set(found["changes"]["item"]) == {"view"}
    assert "Only at the end, on tea" in run.methods()
    assert debatesim.report(run).is_file()


def test_a_resume_and_a_fork_go_on_within_a_phase(tmp_path):
    whole = debatesim.run(study(Scripted()), tmp_path / "run", figure=False)
    log = tmp_path / "run/events.jsonl"
    lines = log.read_text().splitlines(keepends=True)
    log.write_text("".join(lines[: len(lines) // 2]))
    resumed = debatesim.run(tmp_path / "run", figure=False)
    assert_same(resumed, whole)
    assert resumed.ballots.equals(whole.ballots)

    backend = Scripted(lambda request: f"Forked {request.seed}.")
    changed = study(backend, values={"how": "FACTS", "who": ""})
    fork = debatesim.run(changed, tmp_path / "fork", fork=whole, at=4, figure=False)
    assert list(fork.turns["text"][:4]) == list(whole.turns["text"][:4])
    assert fork.turns["text"][4].startswith("Forked")
    assert readers_of(whole.turns["text"][2], backend) == {"Chair", "Bob"}
    other = study(backend, phases=FORMAL["phases"][1:])
    hushed = [FORMAL["phases"][0] | {"heard_by": []}, *FORMAL["phases"][1:]]
    with pytest.raises(InputError, match="or listener at turn 1"):
        debatesim.run(study(backend, phases=hushed), tmp_path / "other", fork=whole, at=4)
    with pytest.raises(InputError, match="another phase, speaker or listener at turn 1"):
        debatesim.run(other, tmp_path / "other", fork=whole, at=4)


def test_a_panels_groups_take_the_parts_of_their_labels(tmp_path):
    table = people(tables=1)  # of two a side
    agents = [{"group": "Left", "label": "pro", "side": "for"}, {"group": "Right", "label": "con"}]
    phases = [{"name": "talk", "speakers": ["pro", "con"]}]
    settings = {"topics": ["Tax"], "agents": agents, "phases": phases}
    settings |= {"panel": panel_of(tmp_path, table), "model": registered(Scripted())}
    run = debatesim.run(settings, tmp_path / "run", figure=False)
    assert list(run.turns["group"]) == ["left", "left", "right", "right"]
    assert set(run.trajectories["group"]) == {"left", "right"}
    with pytest.raises(InputError, match="must seat the same groups"):
        read_experiment(settings | {"panel": panel_of(tmp_path, people(tables=2))})


def test_the_methods_a_transcript_and_a_figure_show_the_phases(tmp_path):
    run = debatesim.run(study(Scripted()), tmp_path)
    methods, transcript = run.methods(), run.transcript(repetition=1)
    for text in ('In "caucus", chair spoke, heard only by con, told "WHISPER"', '"PROBE"'):
        assert text in methods
    assert "pro and con changed places" in methods
    for text in ("Private task for Chair", "[heard only by Bob]", "Vote (verdict): Who won?"):
        assert text in transcript
    (axes,) = debatesim.plot(run).axes
    assert {"opening", "caucus", "questions"} <= {text.get_text() for text in axes.texts}


def test_a_registered_schedule_says_who_hears_and_its_run_opens_without_it(tmp_path):
    def relay(labels, history, random):
        if not history:
            return Call(labels.index("pro") + 1, "SECRET", heard_by=[3], phase="draft")
        return Call(3 if len(history) == 1 else 2, phase="delivery")

    debatesim.register_schedule("relay", relay)
    backend = Scripted()
    settings = study(backend, phases=[], order="relay", turns=3, repetitions=1)
    run = debatesim.run(settings, tmp_path, figure=False)
    assert readers_of(run.turns["text"][0], backend) == {"Ann", "Chair"}
    assert sum("SECRET" in text_of(request) for request in backend.requests) == 1  # no control
    del debatesim.debate.schedules.SCHEDULES["relay"]
    opened = debatesim.open_run(tmp_path)
    assert list(opened.turns["phase"]) == ["draft", "delivery", "delivery"]
    assert [r.turn for r in opened.stored.debates[0].hearing.history(2, 3)] == [2, 3]


@pytest.mark.parametrize(("alone", "tally"), [(False, "Yes: 1.5; No: 0.5"), (True, "-")])
def test_an_instruction_gives_its_speakers_own_score_and_an_earlier_tally(alone, tally):
    def chances(request):
        text = text_of(request)
        if "Agreed?" not in text:
            is_high = ("ANNTOWN" in text) == ("A. High." in text)
            return [1, 0] if is_high else [0, 1]
        if "BOBVILLE" in text:
            return [0.5, 0.5]
        return [1, 0] if "A. Yes" in text else [0, 1]

    backend = Scripted(chances=chances)
    item = {"name": "view", "question": "?", "scale": [0, 10]}
    item["pairs"] = [{"high": "High.", "low": "Low."}]
    play(
        backend,
        topics=[{"subject": "tides", "items": [item]}],
        personas=PEOPLE,
        agents=[{"label": "expert", "group": group} for group in ("democrat", "republican")],
        phases=[
            {
                "name": "poll",
                "vote": {"question": "Agreed?", "options": ["Yes", "No"], "voters": "expert"},
            },
            {"name": "talk", "speakers": "expert", "instruction": "[{my.score}] [{poll.tally}]"},
        ],
        alone=alone,
    )
    assert readers_of(f"[10.0] [{tally}]", backend) == {"Ann"}
    assert readers_of(f"[0.0] [{tally}]", backend) == {"Bob"}


NO_SIDES = {"subject": "tides", "items": [{"name": "a", "question": "?", "scale": [0, 10]}]}


def phase(**keys):
    return {"phases": [{"name": "one", "speakers": ["pro"]}, {"name": "two", **keys}]}


def vote(*options, voters="audience"):
    return phase(vote={"question": "Who?", "options": list(options), "voters": voters})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"values": {"how": "x"}}, r"task\): \{who\} is not a value"),
        ({"values": {"how": "{con.nmae}", "who": ""}}, r"Did you mean 'con\.name'"),
        ({"values": {"how": "{who}", "who": ""}}, "inside another"),
        ({"values": {"how": "{audience.name}", "who": ""}}, "names 2 seats"),
        ({"values": {"how": "{chair.score}", "who": ""}}, "needs a first score"),
        ({"briefing": "Read {that}."}, r"briefing\): \{that\} is not a value"),
        ({"briefing": "Read up on {subject}."}, r"briefing\): \{subject\} cannot stand here"),
        ({"topics": [NO_SIDES], "side": "for"}, r"side\): a side is for or against a claim"),
        ({"turns": 4}, "'phases' say who speaks"),
        ({"order": "random"}, "counterbalanced or listed"),
        (phase(speakers=["cahir"]), r"speakers\): no seat has the label 'cahir'.*'chair'"),
        (phase(speakers=["con"], instruction="{two.text}"), "not known yet"),
        (phase(speakers=["chair"], instruction="{my.score}"), "speakers are all surveyed"),
        ({"values": {"how": "{my.score}", "who": ""}}, "only in the instruction"),
        (phase(speakers=["con"], instruction="{one.tally}"), "after a vote named 'one'"),
        (phase(speakers=["con"], until="Done?"), "the phase's 'chair'"),
        (phase(speakers=["con"], chair="audience", cycles=2), "has several seats"),
        (phase(), "either 'speakers' or 'vote'"),
        (vote("pro", "cno"), "no seat has the label 'cno'"),
        (vote("one"), "from 2 to 26"),
        (vote("Yes"), "list two or more"),
        (vote("Yes", "No", voters="jury"), "no seat has the label 'jury'"),
    ],
)
def test_a_mistake_is_named_before_the_run(change, message):
    with pytest.raises(InputError, match=message):
        design_of(**FORMAL | change)


def test_a_participant_may_be_told_their_own_score_and_an_agent_is_surveyed_for_its_own():
    agents = [{"label": "a", "group": "democrat"}, {"label": "b", "human": True}]
    phases = [{"name": "talk", "speakers": ["a", "b"], "instruction": "You said {my.score}."}]
    study = {"topics": ["racism"], "agents": agents, "phases": phases}
    (condition,) = read_experiment(study, served=True).conditions.values()
    assert not any(seat.unsurveyed for seat in condition.agents)


def test_a_briefings_braces_are_plain_text_where_nothing_could_fill_them():
    backend = Scripted()
    play(backend, briefing='Read {this}, {subject} and {"a": 1}.', turns=1)
    assert 'Read {this}, {subject} and {"a": 1}.' in text_of(backend.requests[-1])


@pytest.mark.parametrize("name", ["oxford", "persuasion", "mediation", "jury"])
def test_a_built_in_design_runs_and_is_short(name, tmp_path):
    model = registered(Scripted())
    assert "ballot of" in debatesim.dry_run(name, model=model) or name == "persuasion"
    source = debatesim.inputs.builtin.locate("experiment", name).read_text()
    assert len(source.splitlines()) < 30
    (tmp_path / "copy.yaml").write_text(source + "judge: false\n")
    assert read_experiment(tmp_path / "copy.yaml").controls
    run = debatesim.run(tmp_path / "copy.yaml", tmp_path / "run", model=model)
    assert run.finished
    assert debatesim.pack(run, tmp_path / "pack.zip").is_file()
