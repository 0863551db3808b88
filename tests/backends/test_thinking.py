"""Models that think before they answer, as each service reports that."""

import json
from pathlib import Path

import pytest
from loopback import EXTRAS, OLLAMA, OPENAI, REASONING, STUDY, Server, error, saying

import debatesim
from debatesim import DebatesimError
from debatesim.backends.pool import Pool
from debatesim.inputs.models import read_model
from debatesim.prompting.requests import Generate, Message, Prompt
from debatesim.storage.store import Manifest

TAKES_EFFORT = {"refuses": EXTRAS - {"reasoning_effort"} | {"logprobs"}}
SERVICES = {
    "Gemini": OPENAI | TAKES_EFFORT,
    "OpenAI": REASONING | {"refuses": REASONING["refuses"] - {"reasoning_effort"}},
    "Ollama": OLLAMA,
}


class Thinker:
    """Thinks for `efforts[reasoning_effort]` tokens, and then answers with what is left."""

    def __init__(self, service, efforts):
        self.service, self.efforts, self.bill = service, efforts, []
        self.server = Server(**SERVICES[service], mend=self)
        self.server.likely = lambda _: ["."]  # the toy's own answer is not used

    def __call__(self, body, status, data):
        if status != 200 or body.get("reasoning_effort") not in self.efforts:
            return error("Unsupported value.")
        text = body["messages"][-1]["content"]
        limit = body.get("max_tokens") or body["max_completion_tokens"]
        thoughts = min(self.efforts[body.get("reasoning_effort")], limit)
        whole = ["No"] if "Yes or No" in text else ["7"] if "number" in text else [" we"] * 40
        words, prompt = whole[: limit - thoughts], data["usage"]["prompt_tokens"]
        self.bill.append(prompt + thoughts + len(words))
        usage = {"prompt_tokens": prompt, "completion_tokens": thoughts + len(words)}
        message = {"role": "assistant", "content": "".join(words) or None}
        if self.service == "Gemini":
            usage |= {"completion_tokens": len(words), "total_tokens": self.bill[-1]}
        elif self.service == "Ollama":
            message["reasoning"] = " hm" * thoughts
        elif words:
            usage["completion_tokens_details"] = {"reasoning_tokens": thoughts}
        else:
            return error("Could not finish the message because max_tokens was reached.")
        ending = "stop" if words == whole else "length"
        return saying(data | {"usage": usage}, None, message=message, finish_reason=ending)


def write(server, pool=None):
    request = Generate(Prompt((Message("user", "Speak."),)), 8, 1)
    return (pool or Pool()).backend(read_model(server.model())).generate([request])[0]


@pytest.mark.parametrize("service", SERVICES)
@pytest.mark.parametrize("thoughts", [5, 300, 3000])
def test_thoughts_take_nothing_from_a_reply_and_add_nothing_to_its_limit(service, thoughts):
    with Thinker(service, {None: thoughts}).server as server:
        wrote = write(server)
    assert (wrote.text, wrote.tokens, wrote.cut_off) == (" we" * 8, 8, True)


@pytest.mark.parametrize("service", SERVICES)
@pytest.mark.parametrize("least", ["none", "minimal", "low"])
def test_thinking_is_turned_as_low_as_it_goes(service, least):
    with Thinker(service, {None: 300, "low": 100, least: 50 * (least != "none")}).server as server:
        assert write(server).text == " we" * 8
    assert server.bodies[-1]["reasoning_effort"] == least


def test_a_model_that_does_not_think_is_not_asked_to():
    with Thinker("Gemini", {None: 0, "low": 100}).server as server:
        write(server)
    assert "reasoning_effort" not in server.bodies[-1]


def test_a_run_stored_without_an_effort_keeps_thinking_off_on_ollama():
    with Thinker("Ollama", {None: 300, "none": 0}).server as server:
        model, pool = read_model(server.model()), Pool()
        stored = json.loads((Path(__file__).parent.parent / "frozen/run-1/run.json").read_text())
        stored["pins"] = {"m": Pool().pin(model).model_dump(exclude={"abilities": {"effort"}})}
        pool.pin(model, Manifest.model_validate(stored).pins["m"])
        write(server, pool)
    assert server.bodies[-1]["reasoning_effort"] == "none"


def test_thoughts_that_are_only_in_the_total_are_counted_and_kept_within_a_budget(tmp_path):
    gemini, pool = Thinker("Gemini", {None: 1500}), Pool()
    with gemini.server as server:
        write(server, pool)
        assert pool.usage.prompt_tokens + pool.usage.completion_tokens == sum(gemini.bill)
        gemini.bill.clear()
        with pytest.raises(DebatesimError, match="budget of 9,000"):
            debatesim.run(STUDY, tmp_path, model=server.model(), token_budget=9000)
    assert sum(gemini.bill) <= 9000


def test_a_reasoning_model_is_surveyed_and_can_pass_with_the_usual_limits(tmp_path):
    study = STUDY | {"agents": ["republican", {"group": "democrat", "may_pass": True}]}
    with Thinker("OpenAI", {None: 300}).server as server:
        run = debatesim.run(study, tmp_path, model=server.model(), figure=False)
    statuses = dict(run.turns[["group", "status"]].values)
    assert statuses == {"republican": "cut_off", "democrat": "passed"}
    assert set(run.surveys["score"]) == {7}


def test_a_thought_without_end_costs_only_its_own_answer():
    openai, pool = Thinker("OpenAI", {None: 300}), Pool()
    with openai.server as server:
        write(server, pool)
        openai.efforts[None] = 10**6
        assert write(server, pool).text == ""
    assert pool.usage.prompt_tokens + pool.usage.completion_tokens >= sum(openai.bill)


@pytest.mark.parametrize("reads_it", [True, False])
def test_a_begun_answer_counts_though_the_empty_thought_before_it_is_shorter(reads_it):
    def mend(body, status, data):
        last = body["messages"][-1]
        if status == 200 and last["role"] == "assistant":
            data["usage"]["prompt_tokens"] -= 2 if reads_it else len(last["content"].split())
        return status, data

    with Server(mend=mend) as server:
        assert Pool().pin(read_model(server.model())).abilities.prefill == reads_it
