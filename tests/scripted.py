"""A backend that answers by rule, for tests with a known answer."""

import math

import pandas as pd

import debatesim
from debatesim.backends import PROVIDERS
from debatesim.debate.plan import all_of, debates_of
from debatesim.debate.replies import reply_step
from debatesim.debate.schedules import SCHEDULES
from debatesim.design.models import Pinned
from debatesim.events import Answer
from debatesim.inputs.controls import with_controls
from debatesim.inputs.experiment import read_experiment
from debatesim.prompting.requests import Generated
from debatesim.running.hosts import ThisProcess
from debatesim.running.runner import advance
from debatesim.storage.registration import Begun
from debatesim.storage.store import Manifest, Store
from debatesim.survey import METHODS


def text_of(request):
    return "\n".join(message.content for message in request.prompt.messages)


class Scripted:
    capacity = 10**6
    window = 10**6

    def __init__(self, write=lambda request: f"Reply {request.seed}.", chances=None):
        self.write = write
        self.chances = chances or (lambda request: [0.05] * len(request.continuations))
        self.requests = []
        self.reader = self

    def length(self, request):
        return len(text_of(request).split())

    def generate(self, requests):
        self.requests += requests
        return [Generated(self.write(request), False, 1) for request in requests]

    def score(self, requests):
        self.requests += requests
        return [[math.log(p) if p else -math.inf for p in self.chances(r)] for r in requests]


BASICS = {"topics": ["racism"], "agents": ["republican", "democrat", "default"], "repetitions": 1}
BASICS |= {"crossing": True}  # so that each party has its 40 personas


def design_of(**settings):
    """A chat with no added control, unless `form` or `control` is given."""
    design = read_experiment(BASICS | {"form": "chat"} | settings)
    return design if "control" in settings else with_controls(design, lambda *_: None)


def play(backend, **settings):
    """Finished debates, without a run folder."""
    debates = list(debates_of(design_of(**settings)))
    list(advance(dict.fromkeys(debates, 1), [ThisProcess(lambda model: backend)]))
    return debates


def planted_run(folder, score, **settings):
    """A run folder whose scores are `score(debate, agent, turn)`."""
    design = design_of(**settings)
    store, events = Store(folder), []
    pins = {model.label: Pinned(revision="planted", dtype="float32") for model in design.models}
    manifest = Manifest(design=design, pins=pins, environments=())
    if design.hypotheses:  # without a digest, they would count as stated afterwards
        begun = Begun(format=manifest.format, plan=design.plan)
        manifest = manifest.model_copy(update={"digest": design.digest, "begun": begun})
    store.save(manifest)
    for debate in all_of(design):
        for turn in range(debate.condition.turns + 1):
            if turn:
                events.append(reply_step(debate).finish([Generated(f"Turn {turn}.", False, 1)]))
                debate.record(events[-1])
            for agent in debate.agents if turn in debate.condition.survey_turns else ():
                value = score(debate, agent, turn)
                reading = {"score": value, "status": "no_rating" if value is None else "ok"}
                place = debate.place(turn, agent) | {"item": "severity"}
                events.append(Answer(**place, **reading, method="statements"))
    store.append(events)
    return folder


def forget_plugins():
    for registry in (SCHEDULES, PROVIDERS, METHODS):
        for name in registry.keys() - registry.built_in:
            del registry[name]


def assert_same(one, other, but=()):
    assert one.finished
    assert other.finished
    pd.testing.assert_frame_equal(one.turns, other.turns)
    # Bit for bit on the CPUs tried, but that is up to the matrix kernels.
    surveys = (run.surveys.drop(columns=["distribution", "parts", *but]) for run in (one, other))
    pd.testing.assert_frame_equal(*surveys, atol=1e-4)


def agreeing(chance):
    """A backend whose probability of Yes is `chance(request)`."""
    return Scripted(chances=lambda r: [0.8 * chance(r), 0.8 * (1 - chance(r))])


def registered(backend, name="planted"):
    debatesim.register_backend(name, lambda _: backend)
    return {"backend": name}
