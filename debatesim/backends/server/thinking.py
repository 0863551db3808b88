"""Room for a model's thoughts, which count towards the token limit of its answer."""

from dataclasses import replace
from typing import Any

from debatesim.backends.server.client import Client
from debatesim.backends.server.faults import NoRoomError
from debatesim.backends.server.wire import Completion, limit_key
from debatesim.prompting.cleaning import without_thoughts

_ROOMS = (0, 2048, 16_384)  # tokens beyond the limit, tried in turn


def complete(
    client: Client, body: dict[str, Any], for_text: bool, needs_room: bool, most: int | None = None
) -> Completion:
    """The answer as if thoughts took none of its limit. `most` is the largest room that fits.

    `for_text` is false where only probabilities or counts are read.
    """
    key = limit_key(body)
    limit = body[key]
    rooms = _ROOMS[1:] if needs_room else _ROOMS
    *smaller, largest = sorted({min(room, most or room) for room in rooms})
    for room in (*smaller, largest):
        try:
            answer = client.complete(body | {key: limit + room})
        except NoRoomError:
            if room == largest:
                raise
            continue
        crowded_out = answer.cut_off and answer.thought and answer.tokens < limit
        if not (for_text and crowded_out):
            break
    return _held_to(limit, answer) if room else answer


def _held_to(limit: int, answer: Completion) -> Completion:
    """The server saw only the raised limit. Its tokens are unknown, so the text is cut by share."""
    text = without_thoughts(answer.text)
    if answer.tokens <= limit:
        return replace(answer, text=text)
    kept = text[: len(text) * limit // answer.tokens]
    return replace(answer, text=kept, tokens=limit, cut_off=True)
