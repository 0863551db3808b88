"""An item's answers, moved from the scale and direction of their column to those of the study."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from debatesim.people.codebook import Codebook, as_number, plain_code

Ends = tuple[float, float]  # the answer that opposes most, then the one that favours most

_FOR = {"agree", "approve", "favor", "favour", "support"}
_AGAINST = {"against", "disagree", "disapprove", "oppose", "opposed"}
_MANY = 30  # answers, of which some would reach the ends of a longer scale


@dataclass(frozen=True)
class Scale:
    """The study's scale for an item, and what the user says of the item's columns."""

    ends: Ends
    words: Sequence[str]  # for its answers, lowest first; there may be none
    stated: Ends | None  # the columns' own ends
    where: str  # the place for stating them, with {} for each end


def ratings(columns: Sequence[Codebook], scale: Scale) -> list[dict[int, float | None]]:
    """Each wave's answers, by line. A wave without labels is taken to be coded as the other."""
    labels = next((column.labels for column in columns if column.labels), {})
    columns = [replace(column, labels=column.labels or labels) for column in columns]
    if scale.stated:
        _refuse_opposite_waves(columns, scale)
    labelled = [_labelled_ends(column, scale) for column in columns]
    usual = scale.stated or next(filter(None, labelled), None)
    if usual is None:
        _refuse_shorter_scale(columns[0], scale)
    return [
        column.read(partial(_rating, column, ends or usual or scale.ends, scale))
        for column, ends in zip(columns, labelled, strict=True)
    ]


def _rating(column: Codebook, ends: Ends, scale: Scale, cell: str) -> float | None:
    if (value := column.number(cell)) is None:
        return None
    code, (first, last) = f"{value:.15g}", ends
    if not min(ends) <= value <= max(ends):
        if code in column.shared:
            return None
        raise column.error(
            cell,
            f"{value:g} is outside the scale of {first:g} to {last:g}. If it stands for no answer, "
            f"list it under 'missing'. If the scale is another, "
            f"{scale.where.format('LOW', 'HIGH')}.",
        )
    if code in column.shared:
        raise column.unclear(cell, "it is also an answer on this scale")
    # The labels of a scale come in pairs around its middle, and one for no answer stands alone.
    label = column.label(cell)
    alone = value not in ends and f"{first + last - value:g}" not in column.labels
    if alone and label != cell and _words(label) and not _side(label):
        raise column.error(
            cell,
            f"{code} has the label '{label}'. If that is no answer, list it under 'missing'. If "
            f"it is a rating, write labels: {{{column.name}: {{{code}: {code}}}}}.",
        )
    if ends == scale.ends:
        return value
    low, high = scale.ends
    return low + (value - first) * (high - low) / (last - first)


def _labelled_ends(column: Codebook, scale: Scale) -> Ends | None:
    """The ends of a column that has value labels. Labels that leave a doubt are refused."""
    labels = _answer_labels(column, scale)
    if len(labels) < 2:
        return None
    span = min(labels), max(labels)
    words = [_words(labels[code]) for code in span]
    sides = [_side(labels[code]) for code in span]
    named = [_words(word) for word in (*scale.words[:1], *scale.words[-1:])]
    rising = words == named or sides == [-1, 1]
    falling = words == named[::-1] or sides == [1, -1]
    # With "strongly" at both ends, say, no end of the scale is without its label.
    strengths = [own - _FOR - _AGAINST for own in words]
    whole = (rising or falling) and span[0] <= 1 and strengths[0] == strengths[1]
    if stated := scale.stated:
        # Falling ends are written on purpose, while rising ones may only mean the range.
        against = falling and stated[0] < stated[1]
        if not against and (set(stated) == set(span) or not whole):
            return stated
    elif words == named[::-1]:
        return span[1], span[0]
    elif words == named or (rising and (whole or span == scale.ends)):
        return span
    raise column.table.error(
        f"its labels run from {span[0]:g} '{labels[span[0]]}' to {span[1]:g} '{labels[span[1]]}', "
        "which may not be the scale or the direction of the study. If the first is the low end of "
        f"the study's scale, {scale.where.format(*(f'{end:g}' for end in span))}. If it is the "
        "high end, turn the two numbers round. List any code for no answer under 'missing'.",
        column=column.name,
    )


def _answer_labels(column: Codebook, scale: Scale) -> dict[float, str]:
    """By code, without those that stand for no answer or lie far off the scale."""
    low, high = sorted(scale.stated or scale.ends)
    found = {}
    for code, label in column.labels.items():
        value = as_number(code)
        if value is None or column.is_no_answer(code) or not _words(label):
            continue
        if _side(label) or (low - 1 <= value <= high + 1 and code not in column.shared):
            found[value] = label
    return found


def _refuse_opposite_waves(columns: Sequence[Codebook], scale: Scale) -> None:
    """One stated scale cannot serve two waves that are coded in opposite directions."""
    first, last = (_answer_labels(column, scale) for column in (columns[0], columns[-1]))
    if len(first) > 1 and len(last) > 1 and _words(first[min(first)]) == _words(last[max(last)]):
        raise columns[-1].table.error(
            f"its labels run the other way than those of '{columns[0].name}'. Recode one of them.",
            column=columns[-1].name,
        )


def _refuse_shorter_scale(column: Codebook, scale: Scale) -> None:
    """Without labels, only the answers can show an item of 1 to 5 among those of 0 to 10."""
    cells = column.read(lambda cell: None if plain_code(cell) in column.shared else as_number(cell))
    low, high = scale.ends
    answers = [value for value in cells.values() if value is not None and low <= value <= high]
    top = len(set(answers))
    shorter = low < 1 and 4 <= top <= high - 3 and set(answers) == set(range(1, top + 1))
    if shorter and len(answers) >= _MANY:
        raise column.table.error(
            f"all {len(answers)} answers are from 1 to {top}, and the scale is {low:g} to "
            f"{high:g}. If this item has a shorter one, {scale.where.format(1, top)}. If not, "
            "give the longer one there.",
            column=column.name,
        )


def _words(label: str) -> set[str]:
    """So that "1. Agree strongly" is the same as "Strongly agree"."""
    return set(re.findall(r"[^\W\d_]+", label.lower()))


def _side(label: str) -> int:
    """1 if an English label is in favour, -1 if it is against, and else 0."""
    words = _words(label)
    side = bool(words & _FOR) - bool(words & _AGAINST)
    return -side if words & {"not", "t"} else side  # "t" is what is left of "don't"
