"""Generating and scoring through a server."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from multiprocessing.pool import ThreadPool
from typing import Any

from debatesim.backends.base import EstimatingReader, Provider, UnfinishedError
from debatesim.backends.server import probe, scoring, stated, thinking, token_ids
from debatesim.backends.server.client import EMPTY_TRIES, Client
from debatesim.backends.server.faults import FilteredError, NoRoomError, RefusedError
from debatesim.backends.server.routing import Route
from debatesim.backends.server.truncation import Guard
from debatesim.backends.server.wire import Completion, Position, body_of, most_prompt, rating_format
from debatesim.design.models import Pinned
from debatesim.prompting.requests import (
    Bounded,
    Generate,
    Generated,
    Message,
    Prompt,
    Rate,
    Request,
    Score,
    Withheld,
)
from debatesim.support.errors import DebatesimError, InputError

_MOST_STOPS = 4
_FIRST_LIST = 100  # tokens; a longer list is asked for only where options are missing
_SHORT_LIST = 20  # for a letter, or Yes or No
_WELL_SEEN = 0.002
_LOOK_AHEAD = 3  # tokens to generate where a later position cannot be asked for
_JSON_TOKENS = 16
_TOO_LONG = "Give the server a longer context, or set 'memory' or fewer 'turns'."


class ServerProvider(Provider):
    def pin(self, earlier: Pinned | None) -> Pinned:
        """A resumed run keeps to what it found. Each answer is checked to be the same model's."""
        self._client = Client(self.model, self.shared.usage, self.shared.dry and bool(earlier))
        pinned = earlier or probe.probe(self._client)
        assert pinned.abilities, "a server's pin says what it can do"
        self._client.route = Route(pinned.abilities.provider, pinned.abilities.strict_route)
        probe.announce(self.model, pinned)
        if self.shared.usage.is_limited and pinned.abilities and not pinned.abilities.counts_tokens:
            raise InputError(
                f"{self.model.label} counts no tokens. Leave out `token_budget` and `budget`."
            )
        return pinned

    def open(self) -> "ServerBackend":
        return ServerBackend(self._client, self.pinned)


class ServerBackend:
    capacity = 10**9

    def __init__(self, client: Client, pinned: Pinned) -> None:
        assert pinned.abilities, "a server's pin says what it can do"
        self._client = client
        self._model = client.model
        self._served_as = pinned.revision
        self._can = pinned.abilities
        self._chat = self._model.api == "chat"
        self._context = stated.context(client, pinned.revision)
        # Ollama, which states a context once it has loaded the model
        if self._can.own_sampling and not client.offline:
            self._count(Prompt((Message("user", "Hello"),)))
            self._context = stated.ollama_context(client)
        self._vocabulary = token_ids.Vocabulary(client)
        self._guard = Guard(self._count, self._context)
        self.reader = EstimatingReader(self._context.window)

    def generate(self, requests: Sequence[Generate]) -> list[Generated]:
        return self._each(requests)

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        if not (self._can.top_logprobs or self._can.prompt_logprobs):
            raise InputError(f"{self._model.label} gives no probabilities, which this needs.")
        return self._each(requests)

    def answer(self, request: Request) -> Generated | list[float]:
        """One request, which waits for no other. Many threads may call this at once."""
        if isinstance(request, Generate):
            try:
                return self._generate(request)
            except NoRoomError:  # as where a server sends the empty text
                return Generated("", True, 0)
            except FilteredError:
                return Generated("", False, 0, refused=True)
        try:
            return self._score(request)
        except FilteredError:
            return Withheld([-math.inf] * len(request.continuations))

    def _each(self, requests: Sequence[Request]) -> list[Any]:
        # Sorted, requests that begin alike reach the server's prefix cache one after another.
        queue = sorted(dict.fromkeys(requests), key=lambda r: self.reader.render(r.prompt))
        chains: dict[Hashable, list[Request]] = defaultdict(list)
        for request in queue:
            chains[_conversation(request)].append(request)
        done: dict[Request, Any] = {}
        failures: list[DebatesimError] = []
        stopping = self._client.stopping

        def work(chain: list[Request]) -> None:
            for request in takewhile(lambda _: not stopping.is_set(), chain):
                try:
                    done[request] = self.answer(request)
                except DebatesimError as error:
                    failures.append(error)
                    stopping.set()

        stopping.clear()
        # This pool's threads do not keep the process alive after Ctrl-C.
        with ThreadPool(max(min(self._model.concurrency, len(chains)), 1)) as threads:
            try:
                threads.map(work, chains.values(), chunksize=1)
            finally:
                stopping.set()
        if failures:
            raise UnfinishedError(str(failures[0]), done) from failures[0]
        return [done[request] for request in requests]

    def _generate(self, request: Generate) -> Generated:
        prompt, limit = request.prompt, request.max_tokens
        settings: dict[str, Any] = {
            "temperature": request.temperature,
            "seed": request.seed % 2**31,
        }
        # On the server, a stop string would end a thought too.
        sent = [] if self._can.thinks else list(request.stop[:_MOST_STOPS])
        stop = {"stop": sent} if sent else {}
        if isinstance(request, Rate) and self._can.constrains:
            settings |= rating_format(*request.ends)
            prompt, limit = replace(prompt, prefill=""), max(limit, _JSON_TOKENS)
            answer = self._complete(prompt, limit, settings, for_text=True)
            return Generated(answer.text, answer.cut_off, answer.tokens, True, answer.refused)
        told = bool(prompt.prefill) and not self._can.prefill
        if told:
            prompt, limit = _asked_to_begin(prompt), limit + len(prompt.prefill) // 3 + 1
        answer = self._complete(prompt, limit, settings | stop, for_text=True)
        text, fresh = answer.text, False
        if told or self._can.repeats_prefill:
            begun = re.match(rf"\s*{re.escape(request.prompt.prefill)}", text, re.IGNORECASE)
            text, fresh = (text[begun.end() :], False) if begun else (text, told)
        # A server takes few stop strings or none, so all are applied here too.
        stops = [text.index(stop) for stop in request.stop if stop in text]
        cut_off = answer.cut_off and not stops
        return Generated(
            text[: min(stops, default=None)], cut_off, answer.tokens, fresh, answer.refused
        )

    def _score(self, request: Score) -> list[float]:
        can = self._can
        if self._names_tokens(request) and (options := self._vocabulary.spellings(request)):
            return token_ids.score(options, partial(self._named, request.prompt))
        if self._reads_prompt(request):
            ends = ("", *request.continuations)
            alone, *joined = (self._prompt_logs(request.prompt, end) for end in ends)
            return scoring.from_prompt_logs(alone, joined)
        first = _SHORT_LIST if self._is_brief(request) else _FIRST_LIST
        result = self._walk(request, min(first, can.top_logprobs))
        if can.top_logprobs > first and result.unseen_share > _WELL_SEEN:
            return self._walk(request, can.top_logprobs)
        return result

    def _names_tokens(self, request: Score) -> bool:
        """Named tokens do not show whether a word goes on, nor how a template opens a phrase."""
        has_start = bool(request.prompt.prefill) or self._is_brief(request)
        return self._can.token_ids and has_start and not self._ended(request)

    def _named(
        self, prompt: Prompt, path: str, tokens: Collection[token_ids.Token]
    ) -> dict[str, float]:
        settings = self._list_settings(1) | token_ids.settings(tokens)
        answer = self._with_logs(replace(prompt, prefill=prompt.prefill + path), 1, settings)
        return answer.positions[0].likeliest if answer.positions else {}

    def _list_settings(self, length: int) -> dict[str, Any]:
        as_count = self._can.swaps_logprobs == self._chat
        return {"temperature": 0} | probe.top_settings(as_count, length)

    def _reads_prompt(self, request: Score) -> bool:
        # Prompt probabilities skip a server's cache, so an answer of one token is read from a list.
        return self._can.prompt_logprobs and not (
            (request.whole_words or self._is_brief(request)) and self._can.top_logprobs
        )

    def _ended(self, request: Score) -> bool:
        """Whether to ask what follows each option. That costs a request for each.

        After a lone letter it hardly matters: a word that begins with it has a longer first token.
        """
        letters = all(re.fullmatch(" ?[A-Z]", option) for option in request.continuations)
        return request.whole_words and not letters

    def _is_brief(self, request: Score) -> bool:
        """Whether each option is likely to be one token."""
        short = all(re.fullmatch(r" ?\w{1,4}", option) for option in request.continuations)
        return short and not self._ended(request)

    def calls(self, request: Request) -> int:
        """How often its prompt is sent, if every word of an option is one token."""
        if isinstance(request, Generate):
            return 1
        if self._reads_prompt(request) and not self._names_tokens(request):
            return 1 + len(request.continuations)
        if not self._can.prefill:
            return 1
        words = [re.findall(r" ?[^\W\d]+|.", option) for option in request.continuations]
        beyond = 1 if self._ended(request) else 0
        return len({(*own[:n],) for own in words for n in range(len(own) + beyond)})

    def _walk(self, request: Score, top: int) -> Bounded:
        can, prompt, options = self._can, request.prompt, request.continuations
        if not can.prefill:
            prompt, options = replace(prompt, prefill=""), tuple(o.lstrip() for o in options)
        elif not (self._chat or prompt.prefill or prompt.plain):
            options = tuple(f" {option}" for option in options)  # they follow "Name:"
        settings = self._list_settings(top)
        spaces = can.trailing_space and prompt.prefill  # whether a space can end a prefill
        ahead = 1 if can.prefill and (spaces or self._is_brief(request)) else _LOOK_AHEAD

        def ask(path: str) -> list[Position]:
            if path and not (can.prefill and (can.trailing_space or path == path.rstrip())):
                return []
            if path == " " and not prompt.prefill:
                return []  # an empty prefill cannot carry it
            # The space that opens an answer is the template's to write.
            begun = prompt.prefill or prompt.plain
            prefill = prompt.prefill + path if begun else path.removeprefix(" ")
            return self._with_logs(replace(prompt, prefill=prefill), ahead, settings).positions

        return scoring.walk(options, self._ended(request), can.whole_numbers, ask)

    def _prompt_logs(self, prompt: Prompt, end: str) -> list[tuple[str, float]]:
        joined = replace(prompt, prefill=prompt.prefill + end)
        logs = self._with_logs(joined, 1, probe.prompt_settings(self._chat)).prompt_logs
        if not logs:
            raise DebatesimError(f"{self._model.label} has stopped giving prompt probabilities.")
        return logs

    def _with_logs(self, prompt: Prompt, limit: int, settings: dict[str, Any]) -> Completion:
        """Behind a router, an answer may come from a provider that gives no probabilities."""
        for _ in range(EMPTY_TRIES):
            answer = self._complete(prompt, limit, settings)
            if answer.refused:
                raise FilteredError(answer.text)
            if answer.positions or answer.prompt_logs or answer.empty:
                break
        return answer

    def _complete(
        self, prompt: Prompt, limit: int, settings: dict[str, Any], for_text: bool = False
    ) -> Completion:
        try:
            answer = self._send(prompt, limit, settings, for_text)
        except RefusedError as error:
            hint = f" {_TOO_LONG}" if re.search("context|too long", str(error)) else ""
            raise DebatesimError(f"{error}{hint}") from error
        if answer.served_as != self._served_as:
            raise DebatesimError(
                f"{self._model.label} was {self._served_as}, and now answers as "
                f"{answer.served_as}. Serve the same model to resume, or choose another `out`."
            )
        if answer.refused or not answer.prompt_tokens or self._model.at_openai:
            return answer
        if not self._guard.was_whole(prompt, answer.prompt_tokens, max(limit, answer.billed)):
            raise DebatesimError(
                f"The server {self._model.shown_server} cannot hold a prompt and its answer, "
                f"and cuts such text without an error. That answer was not used. {_TOO_LONG}"
            )
        return answer

    def _count(self, prompt: Prompt) -> int:
        return self._send(prompt, 1, {}, for_text=False).prompt_tokens or 0

    def _send(
        self, prompt: Prompt, limit: int, settings: dict[str, Any], for_text: bool
    ) -> Completion:
        can, window = self._can, self._context.window
        wanted = probe.NEUTRAL | self._context.settings | settings | {can.limit_key: limit}
        if can.effort:
            wanted["reasoning_effort"] = can.effort
        if prompt.prefill and can.prefill_flags:
            wanted |= probe.CONTINUE
        taken = {key: value for key, value in wanted.items() if key not in can.refused}
        body = body_of(self._model, prompt, can.system_role) | taken
        needs_room = can.fails_at_limit or (for_text and can.thinks)
        # A server may refuse a limit that does not fit beside the prompt.
        most = window and max(window - most_prompt(body) - limit, window // 8)
        return thinking.complete(self._client, body, for_text, needs_room, most)


def _conversation(request: Request) -> Hashable:
    """Equal for an agent's survey questions, which differ in their last two paragraphs at most.

    They are sent one after another. Sent at once, each would find the server's cache still cold.
    """
    if isinstance(request, Generate):
        return request
    *earlier, last = request.prompt.messages
    if request.prompt.plain:  # where a question ends the page
        return tuple(earlier)
    return *earlier, last.content.rsplit("\n\n", 2)[0]


def _asked_to_begin(prompt: Prompt) -> Prompt:
    """For a server that cannot be handed the start of its answer."""
    *earlier, last = prompt.messages
    last = replace(last, content=f"{last.content}\n\nBegin with the words: {prompt.prefill}")
    return replace(prompt, messages=(*earlier, last), prefill="")
