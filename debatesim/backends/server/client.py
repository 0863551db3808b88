"""One request to a server: its key, its retries, and its failures as messages."""

import logging
import os
import re
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

import openai
import tenacity

from debatesim.backends.server.wire import Completion, most_tokens, read_completion
from debatesim.backends.usage import Usage
from debatesim.design.models import Model
from debatesim.support.errors import DebatesimError, InputError

log = logging.getLogger(__name__)
T = TypeVar("T")

FIRST_WAIT = 0.25  # seconds; doubles with each failure
_LONGEST_WAIT = 15
_LONGEST_ASKED_WAIT = 600
_EMPTY_TRIES = 5  # an answer that is empty this often is the model's, and no fault
_MAY_PASS = (openai.APIError, ValueError, LookupError, TypeError, AttributeError)
# As Azure, OpenAI and OpenRouter name it.
_FILTER = re.compile(r"content_filter|content_policy_violation|invalid_prompt|flagged_input")
_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "user-agent"}


class RefusedError(DebatesimError):
    """The server rejects the request as it stands, so repeating it cannot help."""


class FilteredError(DebatesimError):
    """A content filter stopped this one request."""


class Client:
    def __init__(self, model: Model, usage: Usage) -> None:
        self.model = model
        self.usage = usage
        self.stopping = threading.Event()
        self._warned = False
        self._variable = "OPENAI_API_KEY" if model.at_openai else "DEBATESIM_API_KEY"
        self._key = os.environ.get(self._variable, "").strip()
        if model.at_openai and not self._key:
            raise InputError(f"{model.shown_server} needs a key. Set the variable OPENAI_API_KEY.")
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{self._variable} holds a character that no key has. Set it again.")
        hooks = {} if model.at_openai else {"request": [self._own_headers_only]}
        self._openai = openai.OpenAI(
            base_url=model.server,
            api_key=self._key or "none",
            timeout=model.timeout,
            default_query={"api-version": model.api_version} if model.api_version else None,
            max_retries=0,  # its own retries know nothing of malformed answers or of Ctrl-C
            http_client=openai.DefaultHttpxClient(follow_redirects=False, event_hooks=hooks),
        )

    def listing(self) -> list[dict[str, Any]]:
        """The server's models. Not every server lists them."""

        def ask() -> list[dict[str, Any]]:
            listed: Any = self._openai.get("/models", cast_to=object)
            return [dict(entry) for entry in listed["data"] or ()]

        try:
            return self._persist(ask)
        except (RefusedError, InputError):
            return []

    def complete(self, body: dict[str, Any]) -> Completion:
        path = "/chat/completions" if "messages" in body else "/completions"
        body = body | self.model.extra

        def ask() -> Completion:
            with self.usage.reserve(most_tokens(body)):
                answer = read_completion(self._openai.post(path, body=body, cast_to=object), body)
                self.usage.add(answer.prompt_tokens or 0, answer.tokens)
            return answer

        for _ in range(_EMPTY_TRIES):
            answer = self._persist(ask)
            if not answer.empty:
                break
        return answer

    def _own_headers_only(self, request: Any) -> None:
        """The library adds keys and ids from OPENAI_ variables, which are for OpenAI alone."""
        for name in list(request.headers):
            if name not in _PLAIN_HEADERS and not name.startswith("content-"):
                del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
        if self._key and self.model.api_version:
            request.headers["api-key"] = self._key

    def _persist(self, ask: Callable[[], T]) -> T:
        backoff = tenacity.wait_exponential(FIRST_WAIT, _LONGEST_WAIT)
        jitter = tenacity.wait_random(0, FIRST_WAIT)
        retrying = tenacity.Retrying(
            retry=tenacity.retry_if_exception_type(_MAY_PASS),
            wait=lambda state: max(backoff(state) + jitter(state), _asked_wait(state)),
            before_sleep=self._failed,
            sleep=self._sleep,
        )
        return retrying(ask)

    def _failed(self, state: Any) -> None:
        fault, failures = self._passing_fault(state.outcome.exception()), state.attempt_number
        if failures > self.model.retries or state.upcoming_sleep > _LONGEST_ASKED_WAIT:
            raise DebatesimError(
                f"The server {self.model.shown_server} failed {failures} times in a row, last "
                f"with {fault}. Check that it is running at that address. Finished work is "
                "saved: repeat the command to resume."
            )
        if failures == 4 and not self._warned:
            self._warned = True
            log.warning(
                "The server %s keeps failing (%s). Trying again.", self.model.shown_server, fault
            )

    def _sleep(self, seconds: float) -> None:
        if self.stopping.wait(seconds):
            raise DebatesimError("Stopped, because another request failed.")

    def _passing_fault(self, error: Exception) -> str:
        """Describe a failure that may pass, and raise for one that will not."""
        if isinstance(error, openai.APITimeoutError):
            return f"no answer in {self.model.timeout:g} seconds"
        if not isinstance(error, openai.APIStatusError):
            lost = isinstance(error, openai.APIConnectionError)
            return "no connection" if lost else "a malformed answer"
        body, status, server = error.body, error.status_code, self.model.shown_server
        said = str(body.get("message", body) if isinstance(body, dict) else body)
        fault = f"{status}: {said.replace(self._key, '[key]') if self._key else said:.300}"
        if status in (400, 403) and _FILTER.search(str(body)):
            raise FilteredError(fault)
        if status in (401, 403):
            raise InputError(f"The server {server} denies access ({fault}). Set {self._variable}.")
        if status in (404, 405) or status < 400:
            raise InputError(
                f"The server {server} does not serve {self.model.name} ({fault}). Check the "
                "model's name, its 'api', and the address, which usually ends in /v1."
            )
        if error.code == "insufficient_quota":
            raise DebatesimError(f"The account at {server} has no credit left ({fault}).")
        if status < 500 and status not in (408, 409, 429):
            raise RefusedError(f"The server {server} refuses a request ({fault}).")
        return fault


def _asked_wait(state: Any) -> float:
    """The seconds that Retry-After asks for, as a number or a date."""
    response = getattr(state.outcome.exception(), "response", None)
    header = response.headers.get("retry-after", "0") if response is not None else "0"
    with suppress(ValueError):
        return max(0.0, float(header))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(header).timestamp() - time.time())
    return 0.0
