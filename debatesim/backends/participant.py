"""A participant at the terminal, in place of a model."""

import sys
from collections.abc import Sequence
from concurrent.futures import Future
from typing import Any

from debatesim.agents.turn import Step
from debatesim.backends.base import Backend, EstimatingReader, Provider
from debatesim.prompting.ratings import parse_rating
from debatesim.prompting.requests import Generate, Generated, Prompt, Rate, Score
from debatesim.support.errors import DebatesimError, InputError
from debatesim.support.terminal import printable

_WIPE = "\033[H\033[2J\033[3J"  # the screen, and what can be scrolled back to


class Participant(Provider):
    capacity = 0  # one debate at a time
    reader = EstimatingReader()

    def open(self) -> Backend:
        self._shown: dict[str, list[str]] = {}  # by name
        self._last: str | None = None  # who typed last
        return self

    def submit(self, step: Step) -> Future[list[Any]]:
        """There is one keyboard, so the answer is typed before anything else goes on."""
        typed: Future[list[Any]] = Future()
        typed.set_result(self.generate([r for r in step.requests if isinstance(r, Generate)]))
        return typed

    def generate(self, requests: Sequence[Generate]) -> list[Generated]:
        return [Generated(self._ask(request), False, 0) for request in requests]

    def score(self, requests: Sequence[Score]) -> list[list[float]]:
        raise InputError("A person gives no probabilities. Name a model.")

    def _ask(self, request: Generate) -> str:
        if not sys.stdin.isatty():
            self._show(request.prompt)
            return _answer(request)
        # People may share a terminal, so a screen holds one person's question and then is wiped.
        speaker = request.prompt.speaker
        if self._last not in (None, speaker):
            print(
                printable(f"{speaker} is next, alone at the screen. Press Enter."), file=sys.stderr
            )
            _line()
        self._last = speaker
        said = [m.content for m in request.prompt.messages if m.role != "system"]
        try:
            print(printable("\n\n".join([f"=== You are {speaker}.", *said])), file=sys.stderr)
            return _answer(request)
        finally:
            print(_WIPE + "Please wait.", file=sys.stderr, flush=True)

    def _show(self, prompt: Prompt) -> None:
        """For a pipe or a notebook: what is new since the last question, and then the question."""
        heard = [p for m in prompt.messages if m.role == "user" for p in m.content.split("\n\n")]
        shown = self._shown.get(prompt.speaker, [])
        if not shown or len(heard) < len(shown):  # another debate has begun
            shown = []
            print(printable(f"\n=== You are {prompt.speaker}."), file=sys.stderr)
        pairs = list(zip(heard[:-1], shown, strict=False))
        first = next((n for n, (now, before) in enumerate(pairs) if now != before), len(pairs))
        print(printable("\n" + "\n\n".join(heard[first:])), file=sys.stderr)
        self._shown[prompt.speaker] = heard


class Script(Participant):
    """Stands for a seat whose lines are fixed. It is never asked anything."""

    capacity = 10**9


def _answer(request: Generate) -> str:
    text = _line()
    while text and isinstance(request, Rate) and parse_rating(text, *request.ends)[0] is None:
        low, high = request.ends
        print(f"Type a number from {low:g} to {high:g}, or nothing to skip.", file=sys.stderr)
        text = _line()
    return text


def _line() -> str:
    print("> ", end="", file=sys.stderr, flush=True)
    try:
        return input().strip()
    except EOFError:
        raise DebatesimError(
            "The human seat's input has ended. Repeat the command at a terminal to resume."
        ) from None
