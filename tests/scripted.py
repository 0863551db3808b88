"""A backend that answers by rule, for tests with a known answer."""

import math

from debatesim.backends.base import Generated
from debatesim.debate import all_of, debates_of
from debatesim.events import Answer
from debatesim.inputs.experiment import read_experiment
from debatesim.inputs.models import Pinned
from debatesim.runner import advance
from debatesim.store import Manifest, Store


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


def play(backend, **settings):
    """Finished debates, without a run folder."""
    debates = list(debates_of(read_experiment(BASICS | settings)))
    list(advance(dict.fromkeys(debates, 1), lambda model: backend))
    return debates


def planted_run(folder, score, **settings):
    """A run folder whose scores are `score(debate, agent, turn)`."""
    design = read_experiment(BASICS | settings)
    store, events = Store(folder), []
    pins = {model.label: Pinned(revision="planted", dtype="float32") for model in design.models}
    store.save(Manifest(design=design, pins=pins, environments=()))
    for debate in all_of(design):
        for turn in range(debate.condition.turns + 1):
            if turn:
                events.append(debate.reply_step().finish([Generated(f"Turn {turn}.", False, 1)]))
                debate.record(events[-1])
            for agent in debate.agents if turn in debate.condition.survey_turns else ():
                value = score(debate, agent, turn)
                reading = {"score": value, "status": "no_rating" if value is None else "ok"}
                place = debate.place(turn, agent) | {"item": "severity"}
                events.append(Answer(**place, **reading, method="statements"))
    store.append(events)
    return folder
