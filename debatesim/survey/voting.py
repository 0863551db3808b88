"""A ballot: lettered options in both orders, so that a taste for a letter or a place cancels."""

import re
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase

from debatesim.prompting.requests import Generate, Generated
from debatesim.prompting.view import View
from debatesim.survey import in_talk, without_strays
from debatesim.survey.choices import Choices, lettered
from debatesim.survey.method import Poll, Reading
from debatesim.survey.probabilities import distribution

_TOKENS = 12
# "B", "b", "(B)", "B. Ann" or "Option B.", but not "A good point".
_LETTER = re.compile(r"\W*(?:\w{2,}:? \W*)?(?:([A-Z])(?:[^\w\s']|\s*$)|([a-z])\W*$)")


def ballot_poll(
    view: View,
    question: str,
    options: Sequence[str],
    *,
    in_record: bool,
    written: bool,
    both_orders: bool,
) -> Poll:
    """Its reading's `distribution` has each option's share, by its place in `options`.

    The shares are the probabilities of the letters, or with `written` the letters that were given.
    """
    if len(options) < 2:
        return Poll((), lambda _: {"status": "no_options"})
    view = replace(view, in_survey=True, as_record=in_record)
    places, letters = list(range(len(options))), ascii_uppercase[: len(options)]
    orders = [places, places[::-1]] if both_orders else [places]
    scored = [lettered(view, question, [options[n] for n in order], letters) for order in orders]
    if not written:
        values = [[float(place) for place in order] for order in orders]
        asked = Poll(tuple(scored), lambda results: distribution(values, results, 1))
        return without_strays(asked, Choices.least_inside)

    def read(results: Sequence[Generated]) -> Reading:
        shares = dict.fromkeys(map(str, places), 0.0)
        for order, wrote in zip(orders, results, strict=True):
            chosen = _chosen(wrote.text, order, options)
            if chosen is None:
                status = "refused" if wrote.refused else "no_choice"
                return {"status": status, "text": wrote.text.strip()}
            shares[str(chosen)] += 1 / len(orders)
        return {"status": "ok", "distribution": shares}

    asked = Poll(tuple(Generate(request.prompt, _TOKENS, 0) for request in scored), read)
    return asked if in_record else in_talk(view.form, asked)


def _chosen(text: str, order: Sequence[int], options: Sequence[str]) -> int | None:
    """By the option's own words, or else by its letter."""
    for place, option in enumerate(options):
        if text.strip(" .\n").lower() == option.strip(" .").lower():
            return place
    found = _LETTER.match(text)
    index = ascii_uppercase.index((found[1] or found[2]).upper()) if found else len(order)
    return order[index] if index < len(order) else None
