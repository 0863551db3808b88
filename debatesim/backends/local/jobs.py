"""Requests in token form. An engine feeds them logits; they keep their own results."""

from collections.abc import Callable, Collection, Iterator

import torch

from debatesim.backends.local.chat import Tokens
from debatesim.prompting.requests import Generate, Generated
from debatesim.support.errors import DebatesimError

NOT_A_NUMBER = (
    "The model's output is not a number. Its weights are damaged, or too large for half "
    "precision: set 'dtype: float32' for the model."
)


def _checked(logits: torch.Tensor) -> torch.Tensor:
    if not logits.max().isfinite():
        raise DebatesimError(NOT_A_NUMBER)
    return logits.float()


class Draft:
    """A text being generated, with a random stream of its own."""

    def __init__(
        self,
        request: Generate,
        prompt: Tokens,
        end_tokens: Collection[int],
        decode: Callable[[list[int]], str],
    ) -> None:
        self.request = request
        self.prompt = prompt
        self.size = len(prompt) + request.max_tokens
        self._end_tokens = end_tokens
        self._decode = decode
        self.restart()

    def restart(self) -> None:
        self.tokens: list[int] = []
        self.result: Generated | None = None
        self._random: torch.Generator | None = None

    def read(self, logits: torch.Tensor) -> None:
        self.take(self._draw(_checked(logits)))

    def take(self, token: int) -> None:
        """Add the next token, and finish if it ends the text."""
        ended = token in self._end_tokens
        if not ended:
            self.tokens.append(token)
        text = self._decode(self.tokens)
        stops = [text.index(stop) for stop in self.request.stop if stop in text]
        if ended or stops:
            self.result = Generated(text[: min(stops, default=None)], False, len(self.tokens))
        elif len(self.tokens) == self.request.max_tokens:
            # The limit can fall inside a character.
            self.result = Generated(text.rstrip("\ufffd"), True, len(self.tokens))

    def _draw(self, logits: torch.Tensor) -> int:
        if self.request.temperature == 0:
            return int(logits.argmax())
        if self._random is None:
            self._random = torch.Generator(logits.device).manual_seed(self.request.seed)
        # Gumbel-max samples the whole distribution exactly. Unlike a search of cumulative
        # sums, it changes its pick under rounding noise only when the top two nearly tie.
        noise = torch.rand(logits.shape, generator=self._random, device=logits.device)
        return int((logits / self.request.temperature - noise.log_().neg_().log_()).argmax())


class Options:
    """Continuations of one prefix, as a tree, so that shared openings are computed once."""

    def __init__(
        self, prefix: Tokens, branches: tuple[Tokens, ...], word_pieces: torch.Tensor | None
    ) -> None:
        self.prompt = prefix
        self.branches = branches
        self.word_pieces = word_pieces
        beyond = 0 if word_pieces is None else 1
        # The paths whose next-token logits are needed. Sorted, each precedes its descendants.
        self.paths = sorted({b[:n] for b in branches for n in range(len(b) + beyond)} | {()})
        self.size = len(prefix) + len(self.paths)
        self.restart()

    def restart(self) -> None:
        self.result = [0.0] * len(self.branches)

    def read(self, path: Tokens, logits: torch.Tensor) -> None:
        """Take the logits that follow the prefix and `path`."""
        chances = _checked(logits).log_softmax(-1)
        for index, token in self.needs(path):
            if token is not None:
                self.result[index] += float(chances[token])
            elif self.word_pieces is not None:
                word_ends = chances.index_fill(0, self.word_pieces, -torch.inf)
                self.result[index] += float(word_ends.logsumexp(0))

    def needs(self, path: Tokens) -> Iterator[tuple[int, int | None]]:
        """Each branch that goes through `path`, and its next token. None is the end of a word."""
        for index, branch in enumerate(self.branches):
            if branch[: len(path)] == path and len(branch) > len(path):
                yield index, branch[len(path)]
            elif branch == path and self.word_pieces is not None:
                yield index, None
