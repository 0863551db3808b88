"""Planted answers for fine-tuning a tiny model."""

from scripted import Scripted

from debatesim.backends.journal import Journal
from debatesim.backends.local.backend import LocalBackend
from debatesim.inputs.personas import available_personas

SMALL = {"questions": 6, "answers": 4, "rank": 4, "learning_rate": 0.01}
DEMOCRATS = available_personas(())["democrat"]


def partisan(request):
    left = any(person.narrative in request.prompt.messages[0].content for person in DEMOCRATS)
    return " it is a huge problem." if left else " it is not a problem."


def answer_with(patch, write):
    scripted = Scripted(write)
    patch.setattr(LocalBackend, "generate", lambda self, requests: scripted.generate(requests))
    patch.setattr(Journal, "score", lambda self, requests, advance: list(map(by_party, requests)))
    return scripted


def by_party(request):
    """A model that expects "huge" from Democrats, and anything else from Republicans."""
    return [-1.0 - (("Democrat" in request.prompt.prefill) != ("huge" in request.continuations[0]))]
