"""The one type for a doubt, a limit or a note, and the order in which they are told."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum

import pandas as pd

from debatesim.analysis.pooled import Pooled
from debatesim.reporting.wording import MOST_NAMED, capital, in_conditions, span


class Gravity(IntEnum):
    """The first screen has the two gravest caveats. A new one can take any number in between."""

    CHECK_FAILED = 100
    UNFINISHED = 95
    PEOPLE_LEFT = 93
    MISSING_COULD_TURN_A_MESSAGE = 92
    ASKED_OTHERWISE = 91
    MISSING_COULD_TURN_A_CHANGE = 90
    READERS_WITHOUT_BELIEFS = 90
    SCORES_BY_FORMULA = 86
    FORMULA_UNCHECKED = 83
    NO_CONTROL = 82
    UNCHECKED = 81
    TOO_FEW_DEBATES = 80
    ANSWERS_WITHOUT_SCORES = 79
    MOST_AT_AN_END = 79
    CHECK_UNCLEAR = 78  # which comes of too few debates
    MISSING_MATTER_LESS_THAN_CHANCE = 77
    MANY_OFF_SIDE = 76
    EXTENDED = 75
    FAULTY_DESIGN = 70
    VOTE_FOLLOWS_ORDER = 69
    PULL_MAY_DIFFER_BY_GROUP = 68
    FINAL_SCORE = 66
    CONTROL_DRIFTS = 65
    SIGN_DEPENDS_ON_SPECIFICATION = 64
    SIGN_DEPENDS_ON_CONTROL = 62
    SAME_ANSWER = 60
    TOPIC_NAMED = 59
    OFF_SIDE = 58
    SOME_WITHOUT_CONTROL = 57
    LAST_WORD = 55
    SOME_AT_AN_END = 52
    SOME_MISSING = 50
    FEW_DEBATES = 45
    COULD_STOP = 40
    MAY_BE_AN_ECHO = 35
    TOLD_TO_STAY = 34
    NO_SURVEY_AT_FORK = 30
    NOTE = 0  # worth knowing, and never the main limit


@dataclass(frozen=True)
class Caveat:
    gravity: int
    text: str
    conditions: Sequence[str] = ()  # where it holds, if they are too many for the text to name

    @property
    def in_full(self) -> str:
        if self.conditions:
            return f"{self.text} That holds in: {'; '.join(self.conditions)}."
        return self.text


def caveat_in(study: Pooled, conditions: Iterable[str], gravity: int, text: str) -> list[Caveat]:
    """A caveat that holds in these conditions, or none if there are none."""
    names = list(dict.fromkeys(conditions))
    if not names:
        return []
    opening = in_conditions(names, study.conditions, MOST_NAMED)
    unnamed = names if opening and len(names) > MOST_NAMED else []
    return [Caveat(gravity, capital(opening + text), unnamed)]


def too_small(unsettled: pd.DataFrame, what: str, total: int, margin: float) -> Caveat:
    """For rows with the columns debates, low and high, out of `total` of their kind."""
    share = f"{len(unsettled)} of its {total}" if len(unsettled) < total else "its"
    debates = span(unsettled["debates"])
    text = (
        f"The study is too small to settle {share} {what}. An estimate rests on {debates} "
        f"{'debate' if debates == '1' else 'debates'}, and "
    )
    reach = ((unsettled["high"] - unsettled["low"]) / 2).median()
    if pd.isna(reach):
        text += "has no interval."
    else:
        text += f"is typically uncertain by {reach:.2f} points either way. "
        text += f"A move of {margin:g} would matter."
    is_most = 2 * len(unsettled) >= total
    return Caveat(Gravity.TOO_FEW_DEBATES if is_most else Gravity.FEW_DEBATES, text)
