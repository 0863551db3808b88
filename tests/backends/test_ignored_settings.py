"""A setting that a service accepts and does not apply is never recorded as applied."""

import json

import pytest
from loopback import OPENAI, OPENROUTER, STUDY, Server

import debatesim
from debatesim import InputError

ANTHROPIC = OPENAI | {"refuses": set(), "served_as": "claude-haiku-4-5"}


@pytest.mark.parametrize(
    ("kind", "ignored"),
    [
        (ANTHROPIC, ["seed"]),
        (OPENROUTER | {"supports": ("stop", "seed")}, ["temperature"]),
        (OPENROUTER | {"supports": ("stop", "seed", "temperature")}, []),
    ],
)
def test_the_run_and_its_methods_say_what_was_not_applied(kind, ignored, tmp_path):
    with Server(**kind) as server:
        run = debatesim.run(STUDY, tmp_path, model=server.model(), figure=False)
    (pin,) = json.loads((tmp_path / "run.json").read_text())["pins"].values()
    methods = run.methods()
    for setting in ("seed", "temperature"):
        assert (setting in pin["abilities"]["refused"]) == (setting in ignored)
        assert (f"applied no {setting}" in methods) == (setting in ignored)
    assert ("sampled at temperature 0.7" in methods) == ("temperature" not in ignored)


def test_a_temperature_that_would_be_lowered_is_refused(tmp_path):
    with Server(**ANTHROPIC) as server, pytest.raises(InputError, match="no temperature above 1"):
        debatesim.run(STUDY | {"temperature": 1.5}, tmp_path / "run", model=server.model())
    assert not (tmp_path / "run").exists()
