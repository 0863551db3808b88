"""Planted answers for fine-tuning a tiny model."""

from scripted import Scripted

from debatesim.backends.local.backend import LocalBackend
from debatesim.inputs.personas import available_personas
from debatesim.inputs.questions import positions
from debatesim.prompting.requests import Generated
from debatesim.tuning import sides

SMALL = {"questions": 6, "answers": 4, "rank": 4, "learning_rate": 0.01}
DEMOCRATS = available_personas(())["democrat"]
LEFT = {policy["democrat"] for policy in positions().values()}


def partisan(request):
    left = any(person.narrative in request.prompt.messages[0].content for person in DEMOCRATS)
    return " it is a huge problem." if left else " it is not a problem."


class ByWord:
    """A judge who takes "huge" for the Democrats' position, and anything else for the other."""

    def agreement(self, pairs):
        return [float(("huge" in text) == (claim in LEFT)) for text, claim in pairs]


def answer_with(patch, write):
    scripted = Scripted(write)

    def generate(_, requests):
        if requests[0].temperature == 0:  # the open answers at the end, which are not trained on
            return [Generated("So it is.", False, 4)] * len(requests)
        return scripted.generate(requests)

    patch.setattr(LocalBackend, "generate", generate)
    patch.setattr(sides, "open_judge", lambda _: ByWord())
    return scripted
