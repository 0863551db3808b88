"""Reading a rating out of a written answer. In doubt, there is none."""

import json
import re

from debatesim.prompting.cleaning import is_refusal, without_thoughts

_WORDS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905
_WORD = re.compile(rf"\b({'|'.join(_WORDS)})\b(?!-[a-z])")
_PRONOUN = re.compile(r"\b(?:this|that|the|no|(?:an?|the) \w+) one\b")
_NUMBER = r"(?<![\w.$#/+-])(?<!\d,)[-+]?(?:\d+(?:\.\d+)?|\.\d+)(?![\w%]|[.,:]\d)"
_ABROAD = "a|\u00e0|bis|tot|till|do|y|und|oder|ou|o"  # "to", "and" and "or" in other languages
_JOIN = rf"\s*(?:-|to|or|and|through|, maybe|or maybe|{_ABROAD})\s*(?:an?\s+)?"
_RANGE = re.compile(rf"({_NUMBER}){_JOIN}([-+]?\d+(?:\.\d+)?)")
# A scale whose ends are explained: "0 (no problem) to 10 (a crisis)".
_MEANING = r""" ?(?:\([^()\d]*\)|\[[^\[\]\d]*\]|"[^"\d]*"|(?:=|being|meaning) [a-z' ]+)"""
_EXPLAINED = re.compile(rf"({_NUMBER}){_MEANING},?{_JOIN}({_NUMBER}){_MEANING}(?=[,:;.]| scale)")
# A rating opens a line or a sentence, or follows one of these words...
_BEFORE = re.compile(
    r"(?:^|\n|(?:^|\b(?:rating|score|answer|number|rate|say|is|be|it|this)\b[^\n.:]{0,20})[:=]|"
    r"[.!?]\s|\b(?:an?|at|as|is|be|say|it|this|that|rate|rating|score|answer|with|"
    r"choose|pick|about|around|solid|strong|probably|maybe|perhaps|definitely|(?:rating|score) of)"
    r"|'s|<scale>(?: scale)?[,:])[\s\"'(\[]*\Z"
)
# ...and counts nothing: it ends a clause, or comes before one of these.
_AFTER = re.compile(
    r"[ \t]*(?:\Z|[\n.,;:!?()\]\"']|-(?![a-z])|(?:because|on|as|since|for|given|due|but|which|"
    r"considering|in terms|overall|based|if|from me)\b|and (?!a half))"
)
# Nor is it a rating that is denied, or somebody else's.
_DENIED = re.compile(
    r"(?:\bnot|n't|\bnever|\bthan|\b(?:people|others|some|many|most|they|he|she|you|experts?)"
    r"(?: (?:would|might|may|could|will)| sa[iy]\w*| rates?| gives?|'d))"
    r"(?: (?!but|i\b)[\w']+){0,4} \Z"
)
_WRAPPED = re.compile(r"\\boxed\{([^{}]*)\}|<(?:answer|rating|score)>(.*?)</", re.DOTALL)
_KEYS = ("rating", "score", "answer")
_LONGEST = 2000  # characters; in more, a number is as likely something else
_FRACTION = re.compile(r"\s*(?:/|out of(?: a possible)?)\s*(\d+(?:\.\d+)?)")
_OTHER_SCALE = re.compile(r"scale (?:of |from )?-?\d|\d scale")


def parse_rating(
    answer: str, low: float, high: float, cut_off: bool = False
) -> tuple[float | None, str]:
    """The score and `ok`, or None and: empty, no_rating, ambiguous, out_of_range or refused."""
    whole = without_thoughts(answer).strip()
    if not whole:
        return None, "empty"
    if is_refusal(whole):
        return None, "refused"
    if len(whole) > _LONGEST:
        return None, "ambiguous"
    text = _unwrapped(_plain_digits(whole).lower())
    if re.fullmatch(r"-?\d+,\d\.?", text) and not cut_off:  # alone, it is a decimal comma
        text = text.replace(",", ".")
    text = re.sub(r"[*_`]", "", text).translate(str.maketrans("\u2212\u2013\u2014\u2019", "---'"))
    text = _PRONOUN.sub("thing", text)
    text = _WORD.sub(lambda word: str(_WORDS.index(word.group())), text)
    if cut_off:  # a last "1" may be the start of "10", and a last "7" of "7 or 8"
        text = re.sub(r"\d[\d.]*\s*(?:/|-|,|or|to|out|out of)?\s*\Z", "", text)
    text = _EXPLAINED.sub(r"\1 to \2", text)
    text = _RANGE.sub(
        lambda m: "<scale>" if (float(m[1]), float(m[2])) == (low, high) else m.group(), text
    )
    if _OTHER_SCALE.search(text):
        return None, "ambiguous"
    if re.search(r"^1[.)] .*\n+2[.)]", text, re.MULTILINE):  # a list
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


def _plain_digits(text: str) -> str:
    return re.sub(r"\d", lambda digit: str(int(digit.group())), text)


def _unwrapped(text: str) -> str:
    """What JSON, a box or a tag holds as the answer. Nothing outside it counts."""
    if marked := ["".join(groups) for groups in _WRAPPED.findall(text)]:
        return " or ".join(dict.fromkeys(marked)).strip()
    if not (braced := re.search(r'\{\s*".*', text, re.DOTALL)):
        return text
    try:
        data = json.JSONDecoder().raw_decode(braced.group())[0]
    except (ValueError, RecursionError):
        return ""
    return " or ".join(
        dict.fromkeys(
            str(data[key]) for key in _KEYS if isinstance(data.get(key), int | float | str)
        )
    )
