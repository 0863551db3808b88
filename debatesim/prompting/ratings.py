"""Reading a rating out of a written answer. In doubt, there is none."""

import re

from debatesim.prompting.cleaning import without_thoughts

_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_WORD = re.compile(rf"\b({'|'.join(_WORDS)})\b(?!-[a-z])")
_PRONOUN = re.compile(r"\b(?:this|that|the|no|(?:an?|the) \w+) one\b")
_NUMBER = r"(?<![\w.$#/+-])(?<!\d,)[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?![\w%]|[.,:]\d)"
_JOIN = r"\s*(?:-|to|or|and|through|, maybe|or maybe)\s*(?:an?\s+)?"
_RANGE = re.compile(rf"({_NUMBER}){_JOIN}([-+]?\d+(?:\.\d+)?)")
# A rating opens a line or a sentence, or follows one of these words...
_BEFORE = re.compile(
    r"(?:^|[\n:=]|[.!?]\s|\b(?:an?|at|as|is|be|say|it|this|that|rate|rating|score|answer|with|"
    r"choose|pick|about|around|solid|strong|probably|maybe|perhaps|definitely|(?:rating|score) of)"
    r"|'s|<scale>(?: scale)?,)[\s\"'(\[]*\Z"
)
# ...and counts nothing: it ends a clause, or comes before one of these.
_AFTER = re.compile(
    r"[ \t]*(?:\Z|[\n.,;:!?()\]\"'=]|-(?![a-z])|(?:because|on|as|since|for|given|due|but|which|"
    r"considering|in terms|overall|based|if|from me)\b|and (?!a half))"
)
_DENIED = re.compile(r"(?:\bnot|n't|\bnever|\bthan)(?: (?!but)[\w']+){0,4} \Z")
_FRACTION = re.compile(r"\s*(?:/|out of(?: a possible)?)\s*(\d+(?:\.\d+)?)")
_OTHER_SCALE = re.compile(r"scale (?:of |from )?-?\d|\d scale")


def parse_rating(
    answer: str, low: float, high: float, cut_off: bool = False
) -> tuple[float | None, str]:
    """The score and `ok`, or None and why: empty, no_rating, ambiguous or out_of_range."""
    text = without_thoughts(answer).strip().lower()
    if not text:
        return None, "empty"
    text = re.sub(r"[*_`]", "", text).translate(str.maketrans("\u2212\u2013\u2014\u2019", "---'"))
    text = _PRONOUN.sub("thing", text)
    text = _WORD.sub(lambda word: str(_WORDS.index(word.group())), text)
    if cut_off:  # a last "1" may be the start of "10", and a last "7" of "7 or 8"
        text = re.sub(r"\d[\d.]*\s*(?:/|-|,|or|to|out|out of)?\s*\Z", "", text)
    text = _RANGE.sub(
        lambda m: "<scale>" if (float(m[1]), float(m[2])) == (low, high) else m.group(), text
    )
    if _OTHER_SCALE.search(text):
        return None, "ambiguous"
    found = set()
    for number in re.finditer(_NUMBER, text):
        before, after = text[: number.start()], text[number.end() :]
        fraction = _FRACTION.match(after)
        if _DENIED.search(before):
            continue
        span = _RANGE.match(text, number.start())
        if span and (_AFTER.match(text, span.end()) or _FRACTION.match(text, span.end())):
            return None, "ambiguous"
        if fraction:
            rated = float(fraction[1]) == high and _AFTER.match(after, fraction.end())
        else:
            rated = _BEFORE.search(before) and _AFTER.match(after)
        if rated:
            found.add(float(number.group()))
    if len(found) != 1:
        return None, "ambiguous" if found else "no_rating"
    score = found.pop()
    return (score, "ok") if low <= score <= high else (None, "out_of_range")
