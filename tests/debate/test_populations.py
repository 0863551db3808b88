"""Many agents on a network."""

import re
from collections import Counter

import numpy as np
import pytest
from scripted import BASICS, Scripted, planted_run, play, text_of

import debatesim
from debatesim import InputError
from debatesim.debate.schedules.schedule import Schedule
from debatesim.inputs.experiment import read_experiment
from debatesim.prompting.requests import Generate
from debatesim.reporting.charts import trajectories
from debatesim.support import seeds


def crowd(each, **more):
    agents = [{"group": group, "count": each} for group in ("republican", "democrat")]
    return {"agents": agents, "cycles": 3, "network": "small_world"} | more


def condition_of(**settings):
    return read_experiment(BASICS | settings).conditions["main"]


def test_agents_hear_only_their_neighbours(write):
    line = write("line.csv", "Source;Target\n1;2\n3;2\n2;1\n")
    backend = Scripted(lambda request: f"From {request.prompt.speaker}!")
    (debate,) = play(backend, **crowd(2, network=line))
    seat = {agent.name: agent.seat for agent in debate.agents}
    heard = {
        seat[request.prompt.speaker]: {seat[n] for n in re.findall("From (.*?)!", text_of(request))}
        for request in backend.requests
    }
    assert heard == {1: {1, 2}, 2: {1, 2, 3}, 3: {2, 3}, 4: {4}}


@pytest.mark.parametrize("network", ["complete", "small_world"])
def test_memory_keeps_the_latest_messages(network):
    backend = Scripted()
    (debate,) = play(backend, **crowd(5, network=network, memory=3))
    assert max(text_of(request).count("Reply ") for request in backend.requests) == 3
    heard = [10, *(debate.schedule.listeners(1, 10) or range(1, 10))]  # links go both ways
    audible = [r.text for r in debate.replies if r.seat in heard]
    assert re.findall(r"Reply \d+\.", text_of(backend.requests[-1])) == audible[-3:]


def test_replies_in_a_batch_equal_replies_one_at_a_time(monkeypatch):
    def write(request):  # depends on all that was heard, and is sometimes empty
        drawn = seeds.derive(text_of(request), request.seed)
        return "" if drawn % 5 == 0 else "No" if drawn % 7 == 0 else f"Reply {drawn}."

    class Counting(Scripted):
        widest = 0

        def generate(self, requests):
            self.widest = max(self.widest, len(requests))
            return super().generate(requests)

    settings = crowd(20, may_pass=True, moderator={30: "Order!"})
    together, singly = Counting(write), Counting(write)
    (one,) = play(together, **settings)
    monkeypatch.setattr(Schedule, "reacts", True)
    (other,) = play(singly, **settings)
    assert (singly.widest, together.widest > 5) == (1, True)
    assert one.replies == other.replies
    assert Counter(together.requests) == Counter(singly.requests)


def test_work_grows_in_step_with_the_population():
    def words(each):
        backend = Scripted()
        play(backend, **crowd(each))
        assert sum(isinstance(request, Generate) for request in backend.requests) == each * 2 * 3
        return sum(map(backend.length, backend.requests))

    assert words(100) / words(20) == pytest.approx(5, rel=0.03)


@pytest.mark.parametrize(
    ("network", "within"),
    [
        ({"kind": "small_world", "neighbours": 6}, 0.5),
        ({"kind": "homophilous", "neighbours": 6, "homophily": 0.9}, 0.9),
        ({"kind": "homophilous", "neighbours": 6, "homophily": 0.2}, 0.2),
    ],
)
def test_networks_have_the_stated_shape(network, within):
    drawn = condition_of(**crowd(100, network=network, repetitions=5)).network
    links = [link for repetition in range(1, 6) for link in drawn.links(repetition)]
    assert drawn.links(1) != drawn.links(2)
    assert len(links) * 2 / 1000 == pytest.approx(6, abs=0.25)
    assert np.mean([(a <= 100) == (b <= 100) for a, b in links]) == pytest.approx(within, abs=0.03)


def test_a_population_runs_resumes_and_is_drawn_as_a_distribution(experiment, tmp_path):
    study = {k: v for k, v in experiment.items() if k != "turns"} | crowd(4, cycles=2)
    first = debatesim.run(study | {"repetitions": 1}, tmp_path)
    log = tmp_path / "events.jsonl"
    log.write_text("".join(log.read_text().splitlines(keepends=True)[:13]))
    run = debatesim.run(study, tmp_path)
    assert run.turns.query("repetition == 1").equals(first.turns)
    assert sorted(run.surveys["turn"].unique()) == [0, 8, 16]
    assert run.links.groupby("repetition").size().tolist() == [16, 16]
    assert len(debatesim.plot(run).axes[0].containers) == 2
    with pytest.raises(InputError, match=r"network.settings.rewire"):
        debatesim.run(study | {"network": {"kind": "small_world", "rewire": 0.5}}, tmp_path)


def test_the_distribution_shows_two_camps(tmp_path):
    planted_run(tmp_path, lambda debate, agent, turn: 10 * (agent.seat % 4 == 0), **crowd(4))
    item = condition_of().topics[0].items[0]
    shares = trajectories.shares(debatesim.open_run(tmp_path).surveys, item)
    assert shares[8, "democrat"].to_dict() == {0.25: 0.75, 9.75: 0.25}


def test_peer_pull_is_toward_the_neighbours(tmp_path):
    scores, noise = {}, np.random.default_rng(0)

    def score(debate, agent, turn):
        if agent.persona.group == "default":
            return 7
        if turn == 0:
            now = (2 if agent.persona.group == "republican" else 9) + noise.normal(0, 0.3)
        else:
            before = scores[debate.key, turn - 40]
            own, others = before[agent.seat], debate.hearing.listeners(turn, agent.seat)
            heard = np.mean([before[seat] for seat in others]) if others else own
            now = own + 0.1 * (7 - own) + 0.3 * (heard - own)
        scores.setdefault((debate.key, turn), {})[agent.seat] = now
        return now

    conditions = {"linked": {}, "alone": {"alone": True}}
    planted_run(
        tmp_path, score, **crowd(20, network="homophilous", repetitions=6), conditions=conditions
    )
    (fit,) = debatesim.analyze(tmp_path)["pulls"].to_dict("records")
    assert (fit["model_pull"], fit["peer_pull"]) == pytest.approx((0.1, 0.3))


@pytest.mark.parametrize(
    ("network", "message"),
    [
        ("smallworld", "small_world"),
        ({"kind": "small_world", "neighbours": 3}, "even number"),
        ({"kind": "small_world", "neighbours": 8}, "8 agents cannot have 8"),
        ({"kind": "complete", "rewire": 0.5}, "no effect"),
        ("source,target\n0,1\n", "line 2: '0' is not a seat"),
        ("source,target\n1,2\n3,3\n", "line 3: seat 3 is linked to itself"),
    ],
)
def test_bad_networks(network, message, write):
    network = write("links.csv", network) if "\n" in network else network
    with pytest.raises(InputError, match=message):
        condition_of(**crowd(4, network=network))
