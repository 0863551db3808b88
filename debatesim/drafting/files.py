"""A draft, as the files of a study."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from debatesim.debate.seating import dealt
from debatesim.design.language import Language
from debatesim.drafting.statements import Draft
from debatesim.inputs.groups import Group, usual_traits
from debatesim.personas.dealing import draw_traits
from debatesim.personas.saving import save_personas
from debatesim.support.disk import write_whole

STUDY, TORN = "study.yaml", "torn"
PERSONAS = 24  # of each group
# Firm and strong views start near an end of the scale, where a move outward cannot show.
_GRADES = ("firm", "mild", "mild", "strong")
_STUDY = """\
# {question}
topics: [topic.yaml]
personas: personas.yaml
{settings}
# This is a pilot. For the study, raise it (up to {personas}), add hypotheses and name a new folder.
repetitions: 4
cycles: 2   # how often each agent speaks. The paper has 3; another length needs a new run folder
survey: {{every: ends}}   # or: cycle, turn
control: placebo   # the same agents make small talk, and changes are judged against that
"""
_TOPIC = """\
# Model-written. In each pair, `high` belongs to those who answer yes, and `low` to the others.
"""


def write_topic(folder: Path, draft: Draft, groups: Sequence[str], language: Language) -> None:
    keying, claim = language.keying, draft.sides.high
    item = {
        "name": "support",
        "question": keying.question.format(statement=claim),
        "scale": [0, 10],
        # The last pair is the one that belief agents and judges take for the two sides.
        "pairs": [pair.model_dump() for pair in (*draft.surveyed, draft.sides)],
        "claim": claim,
        "stem": keying.stem,
        "labels": list(keying.labels),
        "known_groups": {"higher": groups[0], "lower": groups[1]},
    }
    topic = {"name": draft.subject, "subject": draft.subject, "items": [item]}
    write_whole(folder / "topic.yaml", _TOPIC + _yaml(topic, flow=False))


def write_personas(
    folder: Path, draft: Draft, groups: Sequence[str], language: Language, author: str
) -> None:
    """The groups match: those of one repetition have the same traits, grade and angles."""
    words, rows = language.drafting, []
    for place, name in enumerate(groups):
        group = Group(name=name, description=name, traits=usual_traits(language))
        seated = {}
        for number, traits in enumerate(draw_traits(group, PERSONAS, 0)):
            grade = TORN if name == TORN else _GRADES[number % len(_GRADES)]
            # Half of those who are torn name each side first.
            is_for = number % 4 in (0, 3) if name == TORN else place == 0
            own, other = ("high", "low") if is_for else ("low", "high")
            reason, objection = (draft.reasons[(number + n) % len(draft.reasons)] for n in (0, 1))
            view = getattr(words, grade).format(
                subject=draft.subject,
                view=getattr(draft.sides, own),
                reason=getattr(reason, own),
                objection=getattr(objection, other),
            )
            party = [] if TORN in groups else [words.party.format(party=name[0].upper() + name[1:])]
            narrative = " ".join([words.introduction.format(**traits), *party, view])
            row = {"name": traits["name"], "group": name, "grade": grade, "narrative": narrative}
            seated[dealt(PERSONAS, 0, group.name)[number]] = row
        rows += [seated[index] for index in range(PERSONAS)]
    note = "Fictional people. A language model wrote their views and reasons."
    save_personas(folder / "personas.yaml", rows, {"note": note, "model": author})


def write_study(folder: Path, question: str, settings: dict[str, Any]) -> None:
    filled = _STUDY.format(question=question, settings=_yaml(settings), personas=PERSONAS)
    write_whole(folder / STUDY, filled)


def _yaml(data: Any, flow: bool | None = None) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 200}
    return str(yaml.safe_dump(data, default_flow_style=flow, **options))
