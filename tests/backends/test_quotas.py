"""Quotas, credit and errors in disguise. Waiting moves a clock, and takes no time."""

import threading

import pytest
from loopback import OPENAI, OPENROUTER, Server, error

from debatesim import DebatesimError
from debatesim.backends.pool import Pool
from debatesim.backends.server import client, probe
from debatesim.backends.usage import Usage
from debatesim.inputs.models import read_model

HELLO = {"model": "toy", "prompt": "Hello", "max_tokens": 1}


class Clock(threading.Event):
    now = 0

    def wait(self, seconds):
        self.now += seconds


def caller(server, clock=None, **more):
    made = client.Client(read_model(server.model(**more)), Usage())
    made.stopping = clock or Clock()
    return made


def gemini_delay(seconds):
    details = [{"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": f"{seconds}s"}]
    return 429, [error("Quota exceeded.", code=429, details=details)[1]]


@pytest.mark.parametrize("refusal", [lambda _: error("Slow down.", 429), gemini_delay])
def test_the_probe_ends_at_ten_requests_a_minute(refusal):
    clock, minutes = Clock(), []

    def quota(*_):
        minute, second = divmod(clock.now, 60)
        if minutes.count(minute) == 10:
            return refusal(int(60 - second) + 1)
        minutes.append(minute)

    with Server(**OPENAI) as free, Server(**OPENAI, mend=quota) as limited:
        assert probe.probe(caller(limited, clock)) == probe.probe(caller(free))
    assert clock.now > 120


def test_a_delay_in_the_body_is_honoured_and_one_of_hours_is_reported():
    clock = Clock()
    with Server(mend=lambda *_: not clock.now and gemini_delay(37)) as server:
        caller(server, clock).complete(HELLO)
        assert clock.now == 37
        server.mend = lambda *_: gemini_delay(30_000)
        with pytest.raises(DebatesimError, match=r"429: Quota exceeded\.+ Check the account's"):
            caller(server).complete(HELLO)


def test_a_request_keeps_waiting_while_others_get_through_the_quota():
    class Crowd(Clock):
        def wait(self, seconds):
            shared.complete(HELLO | {"prompt": "Another"})

    def last_in_line(body, *_):
        return body == HELLO and len(server.bodies) < 40 and error("Slow down.", 429)

    with Server(mend=last_in_line) as server:
        shared = caller(server, Crowd())
        assert shared.complete(HELLO).text
    assert server.bodies.count(HELLO) > shared.model.retries + 1


def test_credit_that_requests_in_flight_hold_is_waited_for():
    clock = Clock()
    with Server(mend=lambda *_: not clock.now and (*error("In flight.", 402), "9")) as server:
        assert caller(server, clock).complete(HELLO).text
    assert clock.now == 9


@pytest.mark.parametrize(
    "response",
    [
        error("Out of funds.", 402),
        error("Out of funds.", 403, metadata={"limit_source": "openrouter_key_limit"}),
        (200, error("Out of funds.", code=402)[1]),
    ],
)
def test_no_credit_is_called_that_at_once(response):
    with (
        Server(**OPENROUTER, mend=lambda *_: response) as server,
        pytest.raises(DebatesimError, match=r"no credit left \(40\d: Out of funds") as failure,
    ):
        Pool().pin(read_model(server.model(retries=1)))
    assert (len(server.bodies), "completions" in str(failure.value)) == (1, False)


BROKEN = {"code": 502, "message": "The provider fell over."}


@pytest.mark.parametrize(
    "data",
    [{"error": BROKEN}, {"choices": [{"text": "Hal", "finish_reason": "error", "error": BROKEN}]}],
)
def test_an_error_inside_a_200_is_retried_and_keeps_its_text(data):
    with (
        Server(mend=lambda *_: (200, data)) as server,
        pytest.raises(DebatesimError, match="3 times in a row, last with 502: The provider fell"),
    ):
        caller(server, retries=2).complete(HELLO)
