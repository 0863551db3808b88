"""Estimating a prompt's length from its characters, for a model without a local tokenizer."""

from debatesim.prompting.requests import Generate, Prompt, Request

# More than most text has, so that no run is refused on a guess.
_CHARACTERS_PER_TOKEN = 6


class EstimatingReader:
    def __init__(self, window: int | None = None) -> None:
        self.window = window or 10**9

    def render(self, prompt: Prompt) -> str:
        turns = [f"[{message.role}] {message.content}" for message in prompt.messages]
        return "\n".join([*turns, f"[assistant] {prompt.prefill}"])

    def length(self, request: Request) -> int:
        characters = sum(len(message.content) for message in request.prompt.messages)
        answer = request.max_tokens if isinstance(request, Generate) else 1
        return characters // _CHARACTERS_PER_TOKEN + answer
