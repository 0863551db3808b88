"""Personas whose group has no seat in a study, which a slip in a table can cause."""

import difflib
import logging
import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.design.schema import one_spelling
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)
_ALIKE = 0.85  # by difflib's ratio. Two swapped letters in "democrat" give 0.875
_COUNTER = re.compile(r"\d+|(?<=[ _-])\w$")  # as in "wave 1" and "party_b"


def check_unseated(offered: Mapping[Persona, str], seated: Collection[str]) -> None:
    """Refuse a group that is a seated one misspelt, and name any other. `offered` has files."""
    spelt = one_spelling([DEFAULT_GROUP, *seated, *(persona.group for persona in offered)])
    meant = {spelt[group] for group in seated}
    unseated = defaultdict(list)
    for persona, file in offered.items():
        if spelt[persona.group] not in meant:
            unseated[file, persona.group].append(persona.name)
    for (file, group), names in unseated.items():
        who = names[0] + (f" and {len(names) - 1} more" if len(names) > 1 else "")
        if like := next((other for other in sorted(meant) if _is_slip(group, other)), None):
            raise InputError(
                f"{file}: the group '{group}' of {who} has no seat. Did you mean '{like}'? Correct "
                "it. If it is another group, seat it or remove its personas."
            )
        log.info("%s: the group '%s' of %s has no seat in this study.", file, group, who)


def _is_slip(group: str, seated: str) -> bool:
    # "Unemployed" is near "employed" and "wave 2" near "wave 1", but neither is a slip.
    has_a_prefix = group.endswith(seated) or seated.endswith(group)
    if has_a_prefix and abs(len(group) - len(seated)) > 1:
        return False
    if _COUNTER.sub("", group) == _COUNTER.sub("", seated):
        return False
    return difflib.SequenceMatcher(None, group, seated).ratio() >= _ALIKE
