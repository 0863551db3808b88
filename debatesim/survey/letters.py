"""Reading a lettered choice out of a written answer. In doubt, there is none."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from debatesim.prompting.cleaning import is_refusal, without_thoughts
from debatesim.prompting.requests import Generated
from debatesim.support.copies import words

NO_CHOICE = "no_choice"
_BARE = re.compile(r"\W*(?:option |answer: )?([a-z])\W*", re.IGNORECASE)
_LABEL = re.compile(r"^\W*([A-Z])[.):] +\S", re.MULTILINE)  # before an option's words
_CAPITAL = re.compile(r"(?<![\w'-])[A-HJ-Z](?![\w'-])")  # "I" is a word
_ARTICLE = re.compile(r"(?:^|:)\W*A +(?!is\b|because\b)\w")  # as in "A hard question."
_SENTENCE_END = re.compile(r"(?<=[.!?]) |\n")
# Prose may name a letter to find fault with it, so it needs a word of choosing.
_CHOOSING = re.compile(
    r"\b(?:cho[io]s|closer|closest|prefer|pick|select|go with|agree|answer|say|w\u00e4hl|n\u00e4her"
    r"|antwort|elijo|elegir|prefier|cerca|respuesta|pr\u00e9f\u00e8r|proche|r\u00e9ponse)",
    re.IGNORECASE,
)
_DENIAL = re.compile(
    r"\b(?:not|cannot|never|neither|nor|than|reject|disagree|against|wrong|nicht|no|pas)\b|n't\b",
    re.IGNORECASE,
)


def chosen(wrote: Generated, options: Sequence[str]) -> int | None:
    """The place of the option that was chosen. They were shown in this order, from A on."""
    text = without_thoughts(wrote.text).replace("\u2019", "'").replace("*", "").strip()
    if wrote.refused:
        return None
    if wrote.text in options:  # as a person's choice is
        return options.index(wrote.text)
    # Words alone cannot tell "+1" from "-1".
    quoted = [place for place, option in enumerate(options) if words(option) == words(text)]
    if quoted and words(text):
        return quoted[0] if len(quoted) == 1 else None
    if len(set(_LABEL.findall(text))) > 1:  # it repeats the list
        return None
    letter = _letter_in(text)
    place = ascii_uppercase.index(letter) if letter else len(options)
    if place >= len(options):
        return None
    # A small model may write one option's letter before another's words.
    after_letter = words(text.partition(str(letter))[2])
    repeated = [n for n, option in enumerate(options) if words(option) == after_letter]
    return place if not repeated or place in repeated else None


def why_no_choice(wrote: Generated) -> str:
    """The status of an answer that chose nothing."""
    return "refused" if wrote.refused or is_refusal(without_thoughts(wrote.text)) else NO_CHOICE


def _letter_in(text: str) -> str | None:
    """Only the first sentence counts, since the reasons that follow may name any option."""
    sentence = _SENTENCE_END.split(text)[0]
    if plain := _BARE.fullmatch(sentence) or _LABEL.match(text):
        return plain[1].upper()
    choice = re.split(r",? (?:because|since|as I)\b", sentence)[0]
    named = set(_CAPITAL.findall(choice))
    if len(named) != 1 or _ARTICLE.search(choice) or _DENIAL.search(choice):
        return None
    is_bare = _BARE.fullmatch(choice)
    return str(named.pop()) if is_bare or _CHOOSING.search(choice) else None
