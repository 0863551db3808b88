"""The fast engine: new tokens only, no padding, every prefix kept for reuse."""

import logging
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import torch

from debatesim.backends.local import in_place, memory, replay
from debatesim.backends.local.attention import KEY_STEP, Pass, Piece, Row
from debatesim.backends.local.cache import Cache
from debatesim.backends.local.jobs import (
    Draft,
    Guessed,
    Options,
    Reader,
    read_at_once,
    read_by_row,
)
from debatesim.backends.local.last_layer import only_rows
from debatesim.backends.local.prefixes import Prefixes
from debatesim.support.errors import DebatesimError

log = logging.getLogger(__name__)

Job = TypeVar("Job", bound=Draft | Options)
# A row, the range of it to compute, and who reads the logits at which index.
Work = tuple[Row, range, dict[int, Reader]]

_FREE_ROWS = 4  # a CPU computes this many tokens in the time that it takes to read the weights
_WORTH_RECORDING = 8  # tokens. Recording a step takes as long as a few steps
_QUESTION_TOKENS = 64  # an ending this short that no other prompt shares is seldom wanted again


class PackedEngine:
    def __init__(self, model: Any, windows: Sequence[int | None], capacity: int) -> None:
        self._model = model
        self._windows = windows
        self._device: torch.device = model.device
        on_cpu = self._on_cpu = self._device.type == "cpu"
        # A CPU is fastest while its work stays in cache; a GPU wants few, large calls.
        self.pass_tokens = 256 if on_cpu else 4096
        self._block_bytes = 2**22 if on_cpu else 2**28
        self._written: deque[int] = deque(maxlen=8192)  # to guess from, which changes no result
        self._can_record: dict[str, bool] = {}  # by root
        self.reset(capacity)

    def reset(self, capacity: int) -> None:
        """Forget everything, and hold at most `capacity` tokens from now on."""
        self.capacity = capacity
        self._prefixes = Prefixes(capacity)
        self.store = Cache(capacity, self._windows, self._block_bytes, not self._on_cpu)

    def generate(self, drafts: Sequence[Draft], root: str) -> None:
        self._serve(drafts, root, self._generate)

    def score(self, options: Sequence[Options], root: str) -> None:
        self._serve(options, root, self._score)

    def _serve(
        self, jobs: Sequence[Job], root: str, serve: Callable[[Sequence[Job], str], None]
    ) -> None:
        """Serve jobs in batches that fit the cache, shrinking it when memory runs out."""
        while jobs:
            batch = self._batch(jobs)
            # What waits its turn should be evicted only after all else.
            for job in [*jobs[len(batch) :], *batch]:
                self._prefixes.touch(root, job.prompt)
            try:
                with torch.inference_mode():
                    serve(batch, root)
            except BaseException as error:
                self.reset(self.capacity)  # slots were promised and never written
                if not memory.ran_out(error):
                    raise
            else:
                jobs = jobs[len(batch) :]
                continue
            self._shrink(max(job.size for job in jobs))
            for job in batch:
                job.restart()

    def _batch(self, jobs: Sequence[Job]) -> Sequence[Job]:
        total = 0
        for count, job in enumerate(jobs):
            total += job.size
            if total > self.capacity or count == self.pass_tokens:
                if count == 0:
                    raise DebatesimError(
                        f"One prompt needs {job.size} tokens of cache, and there is memory for "
                        f"{self.capacity}. Raise `cache_gb`, free memory, or use a smaller model."
                    )
                return jobs[:count]
        return jobs

    def _shrink(self, largest_job: int) -> None:
        smaller = max(self.capacity // 2, largest_job), max(self.pass_tokens // 2, 1)
        if smaller == (self.capacity, self.pass_tokens):
            raise DebatesimError(
                "Out of memory, even for one prompt at a time. Free some memory, or use a "
                "smaller model or 'quantize: 4bit'. Finished work is saved."
            )
        capacity, self.pass_tokens = smaller
        self._block_bytes //= 2
        self.reset(capacity)
        memory.release()
        log.warning("Out of memory: going on with smaller batches.")

    def _place(self, job: Draft | Options, root: str) -> tuple[Row, int]:
        """Give the prompt its slots. Returns its row and the first index to compute."""
        prompt = job.prompt
        slots = self._prefixes.find(root, prompt)
        # Logits are not kept, so the last token is computed even when it is held.
        start = min(len(slots), len(prompt) - 1)
        for token in prompt[len(slots) :]:
            slots.append(self._prefixes.add(slots[-1] if slots else root, token))
        row = Row.empty(job.size)
        row.tokens[: len(prompt)] = prompt
        row.slots[: len(prompt)] = slots
        return row, start

    def _generate(self, drafts: Sequence[Draft], root: str) -> None:
        work: list[Work] = []
        for draft in drafts:
            row, start = self._place(draft, root)
            work.append((row, range(start, len(draft.prompt)), {len(draft.prompt) - 1: draft}))
        self._compute(work)
        rows = [(draft, row) for draft, (row, _, _) in zip(drafts, work, strict=True)]
        going = begun = [(draft, row) for draft, row in rows if draft.result is None]
        self._reserve(begun)
        recorded = self._record(begun, root)
        while going:
            self._write(going, recorded)
            going = [(draft, row) for draft, row in going if draft.result is None]
        for draft, row in begun:
            self._keep(draft, row)
        for draft in drafts:
            self._prefixes.touch(root, (*draft.prompt, *draft.tokens))
            self._written.extend(draft.tokens)

    def _reserve(self, going: Sequence[tuple[Draft, Row]]) -> None:
        """Borrow slots for all that the drafts may write. A last token is drawn, and not read."""
        for draft, row in going:
            for at in range(len(draft.prompt), draft.size - 1):
                row.slots[at] = self._prefixes.borrow()
        if going and any(map(in_place.can_read, self.store.layers.values())):
            sequences = [row.slots[: draft.size - 1] for draft, row in going]
            for (_, row), runs in zip(going, in_place.line_up(self.store, sequences), strict=True):
                row.runs = runs

    def _record(self, going: Sequence[tuple[Draft, Row]], root: str) -> replay.Replay | None:
        """Their step, if it is the same work at every token: the cache is always read in place."""
        longest = max((draft.size for draft, _ in going), default=0)
        if not (
            any(row.runs and d.request.max_tokens >= _WORTH_RECORDING for d, row in going)
            and all(window is None or window >= longest for window in self._windows)
            and self._can_record.get(root, True)
        ):
            return None
        pieces = []
        for draft, row in going:
            row.tokens[len(draft.prompt)] = draft.tokens[0]
            pieces.append(Piece(row, len(draft.prompt), len(draft.prompt) + 1))
        packed = Pass(pieces, self.store, self._device)
        self._logits(packed)  # which makes its index tensors
        if root not in self._can_record:
            is_fixed = packed.is_read_in_place
            self._can_record[root] = is_fixed and replay.can_record(self._logits, packed)
        return replay.Replay(self._logits, packed) if self._can_record[root] else None

    def _write(self, going: Sequence[tuple[Draft, Row]], recorded: replay.Replay | None) -> None:
        """One pass. Each draft gains a token, and one more for each that it had guessed."""
        spare = _FREE_ROWS // len(going) - 1 if self._on_cpu else 0
        work: list[Work] = []
        for draft, row in going:
            at = len(draft.prompt) + len(draft.tokens) - 1
            row.tokens[at] = draft.tokens[-1]
            readers: dict[int, Reader] = {at: draft}
            guess = draft.guess(spare, self._written) if spare > 0 else ()
            for count, token in enumerate(guess, 1):
                row.tokens[at + count] = token
                readers[at + count] = Guessed(draft, [*draft.tokens, *guess[:count]])
            work.append((row, range(at, at + len(readers)), readers))
        if recorded:
            logits = recorded([Piece(row, span.start, span.stop) for row, span, _ in work])
            read_at_once([draft for draft, _ in going], logits)
        else:
            self._compute(work)

    def _keep(self, draft: Draft, row: Row) -> None:
        """Enter the tokens that were read among the prefixes, and give back the other slots."""
        parent, *borrowed = row.slots[len(draft.prompt) - 1 : draft.size - 1].tolist()
        read = draft.tokens[: draft.drawn - 1]
        for token, slot in zip(read, borrowed, strict=False):
            parent = self._prefixes.add(parent, token, slot)
        self._prefixes.give_back(borrowed[len(read) :])

    def _score(self, batch: Sequence[Options], root: str) -> None:
        work: list[Work] = []
        borrowed = []
        for options in batch:
            row, start = self._place(options, root)
            last = len(options.prompt) - 1
            index = {path: last + n for n, path in enumerate(options.paths)}
            for path in options.paths[1:]:
                at = index[path]
                borrowed.append(self._prefixes.borrow())
                row.tokens[at], row.slots[at] = path[-1], borrowed[-1]
                row.positions[at] = last + len(path)
                for depth in range(1, len(path) + 1):
                    row.ends[index[path[:depth]]] = at + 1
            readers: dict[int, Reader] = {at: (options, path) for path, at in index.items()}
            work.append((row, range(start, last + len(index)), readers))
        self._compute(work)
        self._prefixes.give_back(borrowed)
        for options in batch:
            self._prefixes.touch(root, options.prompt)
        # Otherwise the questions of a few surveys would push the personas out of the cache.
        rows = [row.slots[: len(o.prompt)] for o, (row, _, _) in zip(batch, work, strict=True)]
        users = Counter(slot for slots in rows for slot in slots.tolist())
        for options, slots, (_, span, _) in zip(batch, rows, work, strict=True):
            own = sum(users[slot] == 1 for slot in slots[span.start :].tolist())
            # A prompt that was held whole has one token to compute, and may have children.
            if 1 < own <= _QUESTION_TOKENS:
                self._prefixes.demote(root, options.prompt, own)

    def _compute(self, work: Sequence[Work]) -> None:
        """Run the work in order, so that a row may rely on slots that an earlier one fills."""
        pieces: list[Piece] = []
        wanted: dict[int, Reader] = {}
        count = 0
        for row, span, readers in work:
            for piece in self._cut(row, span):
                if count + piece.stop - piece.start > self.pass_tokens:
                    self._forward(pieces, wanted)
                    pieces, wanted, count = [], {}, 0
                pieces.append(piece)
                for at, reader in readers.items():
                    if piece.start <= at < piece.stop:
                        wanted[count + at - piece.start] = reader
                count += piece.stop - piece.start
        self._forward(pieces, wanted)

    def _cut(self, row: Row, span: range) -> Iterator[Piece]:
        start = span.start
        while start < span.stop:
            stop = min(span.stop, start + self.pass_tokens, (start // KEY_STEP + 1) * KEY_STEP)
            yield Piece(row, start, stop)
            start = stop

    def _forward(self, pieces: Sequence[Piece], wanted: dict[int, Reader]) -> None:
        packed = Pass(pieces, self.store, self._device)
        rows = torch.tensor(list(wanted) or [0], device=self._device)
        with only_rows(self._model, rows, len(packed.tokens)):
            logits = self._logits(packed, rows)
        read = read_by_row if self._on_cpu else read_at_once
        read(list(wanted.values()), logits)

    def _logits(self, packed: Pass, rows: torch.Tensor | None = None) -> torch.Tensor:
        logits: torch.Tensor = self._model(
            input_ids=packed.tokens[None],
            position_ids=packed.positions[None],
            use_cache=False,
            logits_to_keep=0 if rows is None else rows,
            packed=packed,
        ).logits[0]
        return logits
