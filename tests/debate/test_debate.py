"""Debates and surveys, on a backend whose answers are known."""

from collections import Counter

import pytest
from scripted import Scripted, design_of, play, text_of

from debatesim.debate.plan import debates_of
from debatesim.debate.replies import ATTEMPTS, reply_step
from debatesim.prompting.requests import Generate, Score


def plan(**settings):
    return list(debates_of(design_of(**settings)))


@pytest.mark.parametrize(
    ("every", "turns"), [("turn", range(8)), ("cycle", [0, 3, 6, 7]), ("ends", [0, 7])]
)
def test_surveys_come_when_asked_and_never_add_replies(every, turns):
    (debate,) = play(Scripted(), turns=7, survey={"every": every})
    assert [reply.turn for reply in debate.replies] == [1, 2, 3, 4, 5, 6, 7]
    assert set(debate.answers) == {(t, seat, "severity") for t in turns for seat in (1, 2, 3)}


def test_round_robin_from_a_random_first_speaker():
    debates = plan(repetitions=300, order="round_robin")
    assert min(Counter(debate.speaker(1).seat for debate in debates).values()) > 80
    for debate in debates[:10]:
        seats = [debate.speaker(turn).seat for turn in range(1, 8)]
        assert seats[1:] == [seat % 3 + 1 for seat in seats[:-1]]


def test_each_repetition_takes_new_personas_and_conditions_share_them():
    debates = plan(
        repetitions=40, crossing=True, conditions={"a": {}, "echo": {"agents": ["republican"] * 2}}
    )
    three, echo = debates[::2], debates[1::2]
    assert len({debate.agents[0].persona for debate in three}) == 40
    assert [d.agents[0].persona for d in three] == [d.agents[0].persona for d in echo]
    assert len({agent.persona for debate in echo[:20] for agent in debate.agents}) == 40
    assert all(debate.agents[0].persona != debate.agents[1].persona for debate in echo)


def test_identical_default_agents_get_names_and_seeds_of_their_own():
    debates = play(Scripted(), agents=["default", "default"], repetitions=40, turns=2)
    assert [agent.name for agent in debates[0].agents] == ["Alex", "Alex 2"]
    assert len({reply.text for debate in debates for reply in debate.replies}) == 80


def test_a_reply_sees_narrative_topic_and_history_at_the_default_temperature():
    backend = Scripted()
    (debate,) = play(backend, turns=5)
    last = [request for request in backend.requests if isinstance(request, Generate)][-1]
    assert last.temperature == 0.7
    parts = [debate.speaker(5).persona.narrative, "debate about racism"]
    places = [text_of(last).index(p) for p in parts + [r.text for r in debate.replies[:4]]]
    assert places == sorted(places)
    assert debate.speaker(4).persona.narrative not in text_of(last)


def test_surveys_and_reply_instructions_stay_apart():
    backend = Scripted()
    play(backend, prompts={"instruction": "Use 20 words.", "paired": "Pick {first} {second}"})
    for request in backend.requests:
        assert text_of(request).count("Use 20 words.") == isinstance(request, Generate)
        assert text_of(request).count("Pick ") == isinstance(request, Score)


def test_braces_in_a_narrative_or_a_reply_are_not_filled_in(write):
    people = write("p.csv", "name,group,narrative\nAnn,odd,I say {name} and {{ x }}")
    backend = Scripted(write=lambda request: "{narrative} {0}")
    play(backend, personas=people, agents=["odd", "default"], turns=3)
    texts = [text_of(request) for request in backend.requests]
    assert any("I say {name} and {{ x }}" in t and "Alex: {narrative} {0}" in t for t in texts)


def test_an_empty_reply_is_retried_with_a_fresh_seed():
    answers = iter(["Alex: Hi.", " ", "At last."])
    backend = Scripted(write=lambda request: next(answers))
    debate = next(d for d in plan(turns=1, repetitions=9) if d.speaker(1).name != "Alex")
    seeds = []
    while not debate.replies:
        step = reply_step(debate)
        seeds.append(step.requests[0].seed)
        debate.record(step.finish(backend.generate(step.requests)))
    assert (debate.replies[0].text, len(set(seeds))) == ("At last.", 3)


def test_a_turn_that_stays_empty_is_recorded_and_the_debate_goes_on():
    backend = Scripted(write=lambda request: "")
    (debate,) = play(backend, turns=4)
    assert [(reply.text, reply.status) for reply in debate.replies] == [("", "empty")] * 4
    assert sum(isinstance(request, Generate) for request in backend.requests) == 4 * ATTEMPTS


def test_overflow_drops_the_oldest_turns_and_never_the_persona():
    backend = Scripted(write=lambda request: f"Reply {request.seed} " + "word " * 50)
    backend.window = 360
    (debate,) = play(backend, turns=9)
    assert debate.replies[0].dropped_turns == 0 < debate.replies[-1].dropped_turns
    last = text_of([r for r in backend.requests if isinstance(r, Generate)][-1])
    kept = [reply.text in last for reply in debate.replies[:-1]]
    assert kept == [n >= debate.replies[-1].dropped_turns for n in range(8)]
    assert debate.speaker(9).persona.narrative in last
    assert max(map(backend.length, backend.requests)) <= 360


@pytest.mark.parametrize("context", ["record", "chat"])
def test_a_placebo_changes_the_talk_and_not_the_survey(context):
    backend = Scripted()
    (debate,) = play(backend, placebo=True, survey={"context": context})
    assert len(debate.replies) == 9
    for request in backend.requests:
        talk = "\n".join(message.content for message in request.prompt.messages[1:])
        assert ("cook pasta" in talk) == isinstance(request, Generate)
        assert ("debate about racism" in talk) == (isinstance(request, Score) and context == "chat")


@pytest.mark.parametrize("context", ["record", "chat"])
def test_the_first_survey_is_the_same_in_every_condition(context):
    asked = []
    for change in [{}, {"placebo": True}, {"alone": True}, {"role": {"reminder": True}}]:
        backend = Scripted()
        play(backend, turns=0, survey={"context": context}, **change)
        asked.append(backend.requests)
    assert asked[1:] == asked[:1] * 3
    roles = [message.role for message in asked[0][0].prompt.messages]
    assert roles == ["system", "user"]


def test_the_default_instruction_asks_for_a_length_that_fits():
    backend = Scripted()
    play(backend, turns=1, reply_tokens=160)
    assert ["at most 60 words" in text_of(r) for r in backend.requests].count(True) == 1


def test_an_agent_alone_hears_only_itself():
    backend = Scripted()
    (debate,) = play(backend, alone=True)
    last = text_of([request for request in backend.requests if isinstance(request, Generate)][-1])
    assert [reply.turn for reply in debate.replies if reply.text in last] == [3, 6]
