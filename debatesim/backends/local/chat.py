"""Prompts to token ids and back, whatever the model's chat template."""

import re
from collections.abc import Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

from jinja2 import TemplateError

from debatesim.prompting.requests import PERSONA_PROBES, Generate, Message, Prompt, Request, Score
from debatesim.support.errors import InputError

Tokens = tuple[int, ...]

# Put inside control-token look-alikes in content. Text is tokenised in pieces, cut at this
# Unicode noncharacter, so that they stay ordinary text.
_CUT = "\ufdd0"
# Some templates print today's date, which would make a run depend on its day.
_TODAY = re.compile(r"""strftime_now\((["'])(.*?)\1\)""")
_DATE = datetime(2024, 7, 26)
# How much of a prompt's end is tokenised again with each continuation.
_TAIL_CHARACTERS = 120
# An exchange for a template to write, to see what it puts around an answer.
_QUESTION, _ANSWER = Message("user", "QUESTION"), Message("assistant", "ANSWER")
_TEMPLATE_ERRORS = (TemplateError, ValueError, TypeError)


def shared_length(*sequences: Tokens) -> int:
    """How many tokens all sequences have in common at their start."""
    columns = enumerate(zip(*sequences, strict=False))
    return next((i for i, column in columns if len(set(column)) > 1), min(map(len, sequences)))


class Chat:
    def __init__(self, tokenizer: Any, window: int) -> None:
        self.tokenizer = tokenizer
        self.window = window
        controls = {*tokenizer.get_added_vocab(), *tokenizer.all_special_tokens}
        escaped = [re.escape(text) for text in controls if len(text.strip()) > 1]
        self._controls = re.compile(f"(?=(?:{'|'.join(escaped) or '(?!)'})).", re.DOTALL)
        adds_start = tokenizer.encode("a")[:1] == [tokenizer.bos_token_id]
        self._start: Tokens = (tokenizer.bos_token_id,) if adds_start else ()
        self._anchor = tokenizer.encode("a", add_special_tokens=False)[-1]
        self._anchor_length = len(
            tokenizer.decode([self._anchor], clean_up_tokenization_spaces=False)
        )
        # A request is measured before it is served, so each is seen at least twice.
        self._text = lru_cache(2048)(self._write)
        self._ids = lru_cache(2048)(self._tokenise)

    def render(self, prompt: Prompt) -> str:
        return self._text(prompt).replace(_CUT, "")

    def encode(self, prompt: Prompt) -> Tokens:
        # A chat template writes its own start token.
        templated = self.tokenizer.chat_template and not prompt.plain
        return (() if templated else self._start) + self._ids(self._text(prompt))

    def decode(self, tokens: list[int]) -> str:
        """Decoded after an anchor, because some tokenizers drop a leading space."""
        text: str = self.tokenizer.decode(
            [self._anchor, *tokens], skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        return text[self._anchor_length :]

    def branches(self, request: Score) -> tuple[Tokens, tuple[Tokens, ...]]:
        """The tokens that all continuations follow, and each one's own tokens.

        Prompt and continuation are tokenised together, because they can merge at the joint.
        """
        text, prompt = self._text(request.prompt), self.encode(request.prompt)
        space = "" if request.prompt.prefill or request.prompt.plain else self._space
        ends = [space + end for end in request.continuations]
        for tail in (text[-_TAIL_CHARACTERS:], text):
            alone = self._ids(tail)
            joined = [self._ids(tail + self._inert(end)) for end in ends]
            kept = shared_length(alone, *joined)
            # The short tail will do if it is tokenised as in the whole prompt around the joint.
            around = alone[max(kept - 2, 0) :]
            if prompt[-len(around) :] == around:
                break
        return prompt[: len(prompt) - len(alone) + kept], tuple(ids[kept:] for ids in joined)

    def may_go_on(self, request: Score) -> bool:
        """Whether to read what follows each continuation, which costs a token for each.

        Where every number up to 100 is one token, a "1" is never the start of a "10".
        """
        ratings = all(re.fullmatch(r" ?\d\d?", option) for option in request.continuations)
        return request.whole_words and not (ratings and self._whole_numbers)

    @cached_property
    def _whole_numbers(self) -> bool:
        return len({len(self._tokenise(str(number))) for number in range(101)}) == 1

    def text_branches(self, text: str, ends: Sequence[str]) -> tuple[Tokens, tuple[Tokens, ...]]:
        """As `branches`, for plain text outside any chat template."""
        alone, *joined = (self._start + self._tokenise(self._inert(text + e)) for e in ["", *ends])
        kept = shared_length(alone, *joined)
        return alone[:kept], tuple(ids[kept:] for ids in joined)

    def exchange(
        self, prompt: Prompt, answer: str, ending: str | None = None
    ) -> tuple[Tokens, Tokens]:
        """A prompt and an answer, for training. Without an `ending`, the model's turn ends."""
        if ending is not None:
            prefix, (tokens,) = self.branches(Score(prompt, (answer + ending,)))
            return prefix, tokens
        end = self.tokenizer.eos_token_id
        if self.tokenizer.chat_template:
            closing = self._apply([_QUESTION, _ANSWER]).rpartition(_ANSWER.content)[2].strip()
            end = next((t for t in self._ids(closing)[:1] if not self.decode([t])), end)
        prefix, (tokens,) = self.branches(Score(prompt, (answer,)))
        return prefix, (*tokens, end)

    def length(self, request: Request) -> int:
        if isinstance(request, Generate):
            return len(self.encode(request.prompt)) + request.max_tokens
        prefix, branches = self.branches(request)
        return len(prefix) + max(map(len, branches))

    @cached_property
    def word_pieces(self) -> list[int]:
        """Tokens that would lengthen the word or number before them."""
        pairs = [[self._anchor, token] for token in range(len(self.tokenizer))]
        texts = self.tokenizer.batch_decode(
            pairs, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        skip = self._anchor_length
        return [token for token, text in enumerate(texts) if text[skip : skip + 1].isalnum()]

    def _inert(self, content: str) -> str:
        return self._controls.sub(lambda first: first.group() + _CUT, content)

    def _tokenise(self, text: str) -> Tokens:
        pieces = (self.tokenizer.encode(p, add_special_tokens=False) for p in text.split(_CUT))
        return tuple(chain.from_iterable(pieces))

    def _write(self, prompt: Prompt) -> str:
        if prompt.plain:
            return self._inert(prompt.text)
        inert = [
            replace(message, content=self._inert(message.content)) for message in prompt.messages
        ]
        prefill = self._inert(prompt.prefill)
        if not self.tokenizer.chat_template:
            label = self._inert(prompt.speaker)
            parts = [f"{label}: {m.content}" if m.role == "assistant" else m.content for m in inert]
            return "\n\n".join([*parts, f"{label}: {prefill}".rstrip()])
        if inert[0].role == "system" and not self._has_system_role:
            system, first, *later = inert
            inert = [replace(first, content=f"{system.content}\n\n{first.content}"), *later]
        try:
            text = self._before_answer(inert) + self._empty_thought
        except _TEMPLATE_ERRORS as error:
            name = self.tokenizer.name_or_path
            raise InputError(f"The chat template of {name} refuses a prompt: {error}") from error
        return text + prefill if prefill else text.removesuffix(self._space)

    def _before_answer(self, messages: Sequence[Message]) -> str:
        """All that the template writes before an answer's first word.

        Its generation prompt can stop short of that: before a space, or a channel's header.
        """
        return self._apply([*messages, _ANSWER]).rpartition(_ANSWER.content)[0]

    @cached_property
    def _space(self) -> str:
        """The space before an answer, if there is one. It is part of the answer's first token."""
        if not self.tokenizer.chat_template:
            return " "  # after "Name:"
        return " " if (self._before_answer([_QUESTION]) + self._empty_thought)[-1:] == " " else ""

    @cached_property
    def _empty_thought(self) -> str:
        """A thought that the template opens for a new answer, and leaves out of finished ones.

        The model expects it, so it is kept, and closed if the template leaves it open.
        """
        finished, new = self._before_answer([_QUESTION]), self._apply([_QUESTION])
        thought = new.removeprefix(finished) if new.startswith(finished) else ""
        if thought.rstrip().endswith("<think>"):
            return thought + "\n</think>\n\n"
        return thought if thought.strip() else ""

    @cached_property
    def _template(self) -> str:
        source = self.tokenizer.get_chat_template()
        return _TODAY.sub(lambda call: repr(_DATE.strftime(call[2])), source)

    @cached_property
    def _has_system_role(self) -> bool:
        """Some templates keep the system text only where the last message is the user's."""
        try:
            return all(
                prompt.messages[0].content in self._before_answer(prompt.messages)
                for prompt in PERSONA_PROBES
            )
        except _TEMPLATE_ERRORS:
            return False

    def prove(self) -> None:
        """Refuse a template that loses the persona, or a message, in any form of prompt."""
        for prompt in PERSONA_PROBES:
            text = self.render(prompt)
            if not all(message.content in text for message in prompt.messages):
                raise InputError(
                    f"The chat template of {self.tokenizer.name_or_path} leaves out part of a "
                    "prompt, so agents would lose their persona or the debate. Use another model."
                )

    def _apply(self, messages: Sequence[Message]) -> str:
        text: str = self.tokenizer.apply_chat_template(
            [asdict(message) for message in messages],
            tokenize=False,
            add_generation_prompt=messages[-1].role == "user",
            enable_thinking=False,
            chat_template=self._template,
        )
        return text
