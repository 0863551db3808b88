"""One request to a server: its headers, its retries, and its cost."""

import logging
import random
import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import openai

from debatesim.backends.server import faults
from debatesim.backends.server.faults import NoRoomError, PassingError, RefusedError
from debatesim.backends.server.keys import key_for
from debatesim.backends.server.routing import Route
from debatesim.backends.server.wire import Completion, limit_key, most_prompt, read_completion
from debatesim.backends.usage import Tokens, Usage
from debatesim.design.models import Model
from debatesim.support.errors import DebatesimError, InputError

log = logging.getLogger(__name__)
T = TypeVar("T")

FIRST_WAIT = 0.25  # seconds; doubles with each failure
_LONGEST_WAIT = 15
_QUOTA_FACTOR = 4  # a quota is waited for this much longer, to outlast its minute
_LONGEST_ASKED_WAIT = 600
EMPTY_TRIES = 5  # an answer that is empty this often is the model's, and no fault
_MALFORMED = (openai.APIError, ValueError, LookupError, TypeError, AttributeError)
_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "user-agent"}


def _may_be_billed(error: PassingError) -> bool:
    """Whether the server may have done the work, although no answer could be read."""
    cause = error.__cause__
    if isinstance(cause, openai.APIConnectionError):
        return isinstance(cause, openai.APITimeoutError)
    return isinstance(cause, _MALFORMED)


class Client:
    def __init__(self, model: Model, usage: Usage, offline: bool = False) -> None:
        """An `offline` one sends nothing, and serves the dry run of a stored run."""
        self.model = model
        self.usage = usage
        self.offline = offline
        self.route = Route()
        self.stopping = threading.Event()
        self._warned = False
        self._answered = 0
        self._key, self._if_denied = ("", "") if offline else key_for(model)
        if not offline:
            key = "with" if self._key else "without"
            log.info("Requests for %s go to %s, %s a key.", model.name, model.shown_server, key)
        hooks = {} if model.at_openai else {"request": [self._own_headers_only]}
        self._openai = openai.OpenAI(
            base_url=model.server,
            api_key=self._key or "none",
            timeout=model.timeout,
            default_query={"api-version": model.api_version} if model.api_version else None,
            max_retries=0,  # its own retries know nothing of malformed answers or of Ctrl-C
            http_client=openai.DefaultHttpxClient(follow_redirects=False, event_hooks=hooks),
        )

    def listing(self, path: str, key: str) -> list[dict[str, Any]]:
        """A list of the server's models. Not every server has one."""
        if self.offline:
            return []

        def ask() -> list[dict[str, Any]]:
            listed: Any = self._openai.get(path, cast_to=object)
            entries = listed if isinstance(listed, list) else listed[key]
            return [dict(entry) for entry in entries or ()]

        return self._if_offered(ask)

    def tokenize(self, body: dict[str, Any]) -> list[tuple[int, str]]:
        """The id and the spelling of each token of a text, as vLLM gives them. Others give none."""
        path = f"{str(self.model.server).removesuffix('/v1')}/tokenize"

        def ask() -> list[tuple[int, str]]:
            named = body | {"model": self.model.name}
            data: Any = self._openai.post(path, body=named, cast_to=object)
            return list(zip(data.get("tokens", ()), data.get("token_strs") or (), strict=False))

        return self._if_offered(ask)

    def complete(self, body: dict[str, Any]) -> Completion:
        path = "/chat/completions" if "messages" in body else "/completions"
        body = body | self.route.fields(self.model.extra)
        most = Tokens(most_prompt(body), body[limit_key(body)], written=most_prompt(body))

        def post() -> Completion:
            data = self._openai.post(path, body=body, cast_to=object)
            if failure := faults.inside(data):
                raise self._explained(failure)
            return read_completion(data, body)

        def ask() -> Completion:
            with self.usage.reserve(self.model, most):
                try:
                    answer = self._attempt(post)
                except NoRoomError:  # the model has worked up to its limit, and no count comes
                    self.usage.add(self.model, most)
                    raise
                except PassingError as error:
                    if _may_be_billed(error):
                        self.usage.add(self.model, most, is_reported=False)
                    raise
                self.usage.add(self.model, answer.used or most, is_reported=bool(answer.used))
            self._answered += 1
            return answer

        for _ in range(EMPTY_TRIES):
            answer = self._persist(ask)
            if not answer.empty:
                break
        return answer

    def _if_offered(self, ask: Callable[[], list[T]]) -> list[T]:
        try:
            return self._persist(partial(self._attempt, ask))
        except (RefusedError, InputError):
            return []

    def _own_headers_only(self, request: Any) -> None:
        """The library adds keys and ids from OPENAI_ variables, which are for OpenAI alone."""
        for name in list(request.headers):
            if name not in _PLAIN_HEADERS and not name.startswith("content-"):
                del request.headers[name]
        if self._key:
            request.headers["authorization"] = f"Bearer {self._key}"
        if self._key and self.model.api_version:
            request.headers["api-key"] = self._key

    def _explained(self, failure: faults.Failure) -> Exception:
        return faults.explain(failure, self.model, self._key, self._if_denied)

    def _attempt(self, ask: Callable[[], T]) -> T:
        try:
            return ask()
        except openai.APIStatusError as error:
            failure = faults.Failure(error.status_code, error.body, error.response.headers)
            raise self._explained(failure) from None  # its own text may hold the key
        except openai.APITimeoutError as error:
            raise PassingError(f"no answer in {self.model.timeout:g} seconds") from error
        except openai.APIConnectionError as error:
            raise PassingError("no connection") from error
        except _MALFORMED as error:
            raise PassingError("a malformed answer") from error

    def _persist(self, ask: Callable[[], T]) -> T:
        failures, answered, backoff = 0, self._answered, FIRST_WAIT
        while True:
            try:
                return ask()
            except PassingError as error:
                # While other requests get through a quota, this one is only waiting for its turn.
                failures = 1 if error.quota and self._answered > answered else failures + 1
                answered = self._answered
                self._give_up_or_warn(error, failures)
                wait = backoff + random.uniform(0, FIRST_WAIT)
                wait = max(wait * _QUOTA_FACTOR if error.quota else wait, error.wait)
            if self.stopping.wait(wait):
                raise DebatesimError("Stopped, because another request failed.")
            backoff = min(2 * backoff, _LONGEST_WAIT)

    def _give_up_or_warn(self, error: PassingError, failures: int) -> None:
        server = self.model.shown_server
        if failures > self.model.retries or error.wait > _LONGEST_ASKED_WAIT:
            advice = "the account's quota" if error.quota else "that it is running at that address"
            raise DebatesimError(
                f"The server {server} failed {failures} times in a row, last with {error.fault}. "
                f"Check {advice}. Finished work is saved: repeat the command to resume."
            )
        if (failures == 4 or error.wait > _LONGEST_WAIT) and not self._warned:
            self._warned = True
            log.warning("The server %s is not answering (%s). Trying again.", server, error.fault)
