"""Where sentences end, in any language, and how one names a group."""

import re

PEOPLE = "people:"  # begins the name of a group of participants, and of no group of personas

# Of several languages. None of them is also a word that can end a sentence in another.
_ABBREVIATIONS = "Mr Mrs Ms Dr Prof vs bzw ca evtl ggf inkl Mio Mrd Nr sog vgl Mme Sr Sra Sig"
_NOT_AFTER = "".join(rf"(?<!\b{word})" for word in _ABBREVIATIONS.split())
_CLOSING = "[\"'\u201c\u201d\u2019\u00ab\u00bb)]*"
# A lone letter or digit is an initial, an ordinal, or part of "z. B." or "e.g.".
_END = re.compile(
    r"(?=[.!?\u061f\u0964\u3002\uff01\uff1f])"  # or it would look behind every letter, 20 times
    rf"(?:(?:{_NOT_AFTER}(?<!(?<![\w'\u2019])[A-Za-z\d])\.|[!?\u061f\u0964]){_CLOSING}(?=\s|\Z)"
    r"|[\u3002\uff01\uff1f])"
)


def ends_sentence(text: str) -> bool:
    return any(match.end() == len(text) for match in _END.finditer(text))


def whole_sentences(text: str) -> str:
    """The text up to its last full stop, or all of it if it has none."""
    ends = [match.end() for match in _END.finditer(text)]
    return text[: ends[-1]] if ends else text


def sentences(text: str) -> list[str]:
    ends = [0, *(match.end() for match in _END.finditer(text))]
    parts = (text[a:b].strip() for a, b in zip(ends, [*ends[1:], None], strict=True))
    return list(filter(None, parts))


def agents_of(group: object) -> str:
    """Without its quotes, "for agents" would read as something else."""
    if str(group).startswith(PEOPLE):
        return f"{str(group).removeprefix(PEOPLE)} participants".removeprefix("any ")
    return f'"{group}" agents' if group in ("for", "against") else f"{group} agents"
