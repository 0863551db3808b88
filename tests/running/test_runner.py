"""The runner submits steps, and collects the answers that have come."""

import math
import threading
from concurrent.futures import Future, ThreadPoolExecutor

import pytest
from scripted import BASICS, Scripted, design_of, registered

import debatesim
from debatesim.debate.plan import debates_of
from debatesim.design.models import HUMAN
from debatesim.prompting.requests import Generate, Generated
from debatesim.running.hosts import HostLostError, ThisProcess
from debatesim.running.runner import advance
from debatesim.storage.timing import seconds_of


class SlowPerson(Scripted):
    """Answers nothing until `is_back` is set."""

    def __init__(self):
        super().__init__()
        self.asked = []
        self.is_back = False

    def submit(self, step):
        self.asked.append((step, Future()))
        if self.is_back:
            self.come_back()
        return self.asked[-1][1]

    def come_back(self):
        self.is_back = True
        for step, answer in self.asked:
            if not answer.done():
                answer.set_result([Generated("7", False, 0)] * len(step.requests))


def test_twenty_debates_finish_while_one_waits_for_a_person():
    conditions = {
        "person": {"agents": ["democrat", {"human": True}], "repetitions": 1},
        "agents": {"repetitions": 20},
    }
    waiting, *others = debates_of(design_of(turns=4, conditions=conditions))
    person, model = SlowPerson(), Scripted()
    model.capacity = 1  # so a waiting debate that kept its room would hold up the rest
    host = ThisProcess(lambda named: person if named.backend == HUMAN else model)
    results = advance(dict.fromkeys([waiting, *others], 1), [host])
    while not all(debate.finished for debate in others):
        next(results)
    assert len(others) == 20
    assert [(step.debate, step.seat) for step, _ in person.asked] == [(waiting.key, 2)]
    assert not waiting.replies

    threading.Timer(0.05, person.come_back).start()
    list(results)
    assert waiting.finished
    assert [reply.text for reply in waiting.replies if reply.seat == 2] == ["7", "7"]
    assert {a.score for a in waiting.answers.values() if a.seat == 2} == {7}


def test_a_lost_hosts_debates_end_as_they_would_have():
    class Dying(ThisProcess):
        calls = 0

        def submit(self, model, requests):
            self.calls += 1
            if self.calls % 3:
                return super().submit(model, requests)
            lost = Future()
            lost.set_exception(HostLostError())
            return lost

    def played(*hosts):
        debates = list(debates_of(design_of(turns=4, repetitions=6)))
        list(advance(dict.fromkeys(debates, 1), hosts))
        return [(debate.replies, debate.answers) for debate in debates]

    dying = Dying(lambda _: Scripted())
    assert played(dying, ThisProcess(lambda _: Scripted())) == played(
        ThisProcess(lambda _: Scripted())
    )
    assert dying.calls > 3


class InThreads(Scripted):
    """Answers in threads, with whatever `answer` makes of the requests."""

    def __init__(self, threads, answer):
        super().__init__()
        self.submit = lambda requests: threads.submit(answer, requests)


def test_a_registered_backend_may_answer_in_its_own_time(tmp_path):
    def answer(requests):
        return [f"Later {r.seed}." if isinstance(r, Generate) else [-1.0, -2.0] for r in requests]

    study = BASICS | {"turns": 2, "survey": {"every": "ends"}, "control": "none", "judge": False}
    with ThreadPoolExecutor(2) as threads:
        backend = InThreads(threads, answer)
        run = debatesim.run(study, tmp_path / "a", model=registered(backend), figure=False)
        wrong = registered(InThreads(threads, lambda requests: ["Text."] * len(requests)))
        with pytest.raises(debatesim.InputError, match="submit must return, for each request"):
            debatesim.run(study, tmp_path / "b", model=wrong)
    assert run.turns["text"].str.startswith("Later").all()
    assert not backend.requests


def test_a_backend_that_answers_in_its_own_time_is_not_said_to_take_none(tmp_path):
    study = BASICS | {"turns": 1, "survey": {"method": "generate"}, "control": "none"}
    with ThreadPoolExecutor(1) as threads:
        waiting = registered(InThreads(threads, lambda requests: ["5"] * len(requests)), "waiting")
        models = {"model": [waiting, registered(Scripted())], "repetitions": 2, "judge": False}
        run = debatesim.run(study | models, tmp_path, figure=False).stored
    times = [seconds_of(model, run.manifest.environments) for model in run.design.models]
    assert list(map(math.isnan, times)) == [True, False]
