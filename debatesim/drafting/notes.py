"""What the checks of a draft found, for whoever will run it."""

import math
import textwrap
from collections.abc import Sequence

from debatesim.drafting.files import TORN
from debatesim.drafting.statements import REASONS, SURVEYED, Draft
from debatesim.drafting.trial import Trial
from debatesim.reporting.wording import counted
from debatesim.support.terminal import WIDTH

NOTES = "read_first.txt"
LEAST_GAP = 3  # points of 10
_LEANING, _NEAR_END = 2, 4.5  # points from the middle


def notes(draft: Draft, groups: Sequence[str], trial: Trial, gap: float) -> str:
    starts = ", ".join(f"{group} {trial.start(group):.1f}" for group in groups)
    found = [
        f"The survey has those two statements and {counted(len(draft.surveyed), 'more pair')}. "
        "The model read each of their statements as belonging to the right side. Drafts that "
        f"failed this check, and were not used: {draft.rejected}.",
        f"Before anyone speaks, the mean scores from 0 to 10 are: {starts}.",
    ]
    found += [
        f'The group "{group}" starts at an end of the scale, where a further move cannot show. '
        f"To give it room, add a pair whose `{'low' if start > 5 else 'high'}` statement is so "
        "mild that some of this group would choose it."
        for group in groups
        if abs((start := trial.start(group)) - 5) > _NEAR_END
    ]
    if TORN in groups and abs(trial.start(TORN) - 5) > _LEANING:
        found.append(
            f'The group "{TORN}" starts on one side. Its personas take none, so that comes '
            "from how the model weighs their reasons. Do not report them as undecided."
        )
    if not draft.confirmed:
        found.append("PROBLEM: nothing confirmed that the Yes above is your question's. Check it.")
    if gap == -math.inf:
        found[1] = "PROBLEM: a side's answers to the survey could not be read. Use another model."
    elif gap < LEAST_GAP:
        found.append(
            f"PROBLEM: in no draft did the sides start {LEAST_GAP} points apart. "
            "Do not trust these scores. Rewrite the pairs, or use a larger model."
        )
    if len(draft.surveyed) < SURVEYED or len(draft.reasons) < REASONS:
        found.append(
            "PROBLEM: few pairs passed. Add your own to the survey, and vary the personas."
        )
    found.append(
        "The model checked its own work, so read topic.yaml before you run: each `high` must go "
        "with yes, and each `low` with no. The two need not contradict each other. Read some of "
        "personas.yaml too: a group's personas share a few reasons, and often recite them. "
        f"The run will take about {counted(math.ceil(trial.seconds() / 60), 'minute')} here."
    )
    sides = f"Yes ({groups[0]}): {draft.sides.high}\nNo ({groups[1]}): {draft.sides.low}"
    paragraphs = (textwrap.fill(text, WIDTH) for text in found)
    return "\n\n".join([f"Subject: {draft.subject}\n{sides}", *paragraphs]) + "\n"
