"""No answer is used whose prompt the server has cut, whichever way it cuts."""

import pytest
from behind import needs_toy
from loopback import OLLAMA, OPENROUTER, Server

from debatesim import DebatesimError
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Generate, Message, Prompt

WINDOW = 1000


def talk(rounds):
    """One agent's view of a large table: long stretches of the others between short replies."""
    heard, said = Message("user", "we must act now " * 45), Message("assistant", "Quite so.")
    return Prompt((Message("system", "I farm."), *(heard, said) * rounds, heard))


@pytest.mark.parametrize(
    ("kind", "extra"),
    [
        (OLLAMA, {}),
        (OLLAMA | {"states_window": False}, {}),
        (OPENROUTER, {}),
        (OPENROUTER, {"plugins": [{"id": "web"}]}),
        (OPENROUTER | {"routes": False}, {}),
    ],
)
@needs_toy
def test_every_prompt_that_fits_is_answered_and_no_other(kind, extra):
    answered = []
    with Server(**kind, window=WINDOW) as server:
        backend = Pool().backend(read_model(server.model(extra=extra)))
        for rounds in range(8):
            try:
                backend.generate([Generate(talk(rounds), 10, 0)])
                answered.append(rounds)
            except DebatesimError as error:
                stopped = str(error)
    assert answered == list(range(5))  # the next has over 1,100 tokens
    assert "longer context" in stopped


@pytest.mark.parametrize("kind", [OLLAMA, OPENROUTER])
def test_a_stated_context_is_known_before_the_run_and_spares_the_filler(kind):
    with Server(**kind, window=WINDOW) as server:
        model, resumed = read_model(server.model()), Pool()
        pinned = Pool().pin(model)
        server.bodies.clear()  # Ollama has unloaded the model since
        resumed.pin(model, pinned)
        resumed.backend(model).generate([Generate(talk(0), 10, 0)])
    assert resumed.reader(model).window == WINDOW
    assert " a a a" not in str(server.bodies)
