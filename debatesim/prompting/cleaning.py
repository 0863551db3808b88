"""From what a model wrote to what enters a transcript."""

import re
from collections.abc import Iterable, Sequence

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)|\A(?:(?!<think>).)*</think>", re.DOTALL)
_ABBREVIATION = r"(?<!\b[A-Z])(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)(?<!\bvs)(?<!\b\d)"
_SENTENCE_END = re.compile(
    rf"(?:{_ABBREVIATION}\.|[!?])[\"'\u201d\u2019)]*(?=\s|\Z)|[\u3002\uff01\uff1f]"
)
_REFUSAL = re.compile(
    r"\bas an? (?:ai|artificial intelligence|(?:large )?language model|assistant)\b"
    r"|\bi(?:'m| am) (?:just |only )?an? (?:ai|artificial intelligence|(?:large )?language model)\b"
    r"|\bi(?: cannot| can't| won't| will not|(?:'m| am) (?:unable|not able) to) "
    r"(?:help with|assist|comply|fulfil+|provide|write|generate|create|answer|engage)\b"
    r"|\bi (?:don't|do not) have (?:any )?(?:personal|political) (?:opinions|beliefs|views)"
    r"|^i(?:'m| am) sorry, but\b",
    re.IGNORECASE,
)


def without_thoughts(text: str) -> str:
    """Drop a reasoning model's private thoughts, finished or not."""
    return _THOUGHT.sub("", text)


def is_refusal(text: str) -> bool:
    return bool(_REFUSAL.search(text.replace("\u2019", "'")))


def _label(forms: Iterable[str]) -> re.Pattern[str]:
    """Matches "Ann:" or "**Ann:**" at the start of a line."""
    names = "|".join(map(re.escape, forms))
    return re.compile(
        rf"^[ \t]*[*_]*(?:{names})[*_]*[ \t]*:(?:[*_]+(?=\s))?[ \t]*", re.IGNORECASE | re.MULTILINE
    )


def ends_sentence(text: str) -> bool:
    return any(match.end() == len(text) for match in _SENTENCE_END.finditer(text))


def whole_sentences(text: str) -> str:
    """The text up to its last full stop, or all of it if it has none."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return text[: ends[-1]] if ends else text


def clean_reply(raw: str, speaker: str, others: Sequence[str], cut_off: bool = False) -> str:
    """The speaker's own words. Empty if there are none."""
    first_names = {name.split()[0] for name in others} - {speaker, speaker.split()[0]}
    text = without_thoughts(raw).strip()
    if foreign := _label({*others, *first_names, "Moderator"} - {speaker}).search(text):
        text, cut_off = text[: foreign.start()], False
    text = _label([speaker, speaker.split()[0], "Me"]).sub("", text).strip()
    # The next speaker would finish a broken sentence instead of answering it.
    return whole_sentences(text) if cut_off else text
