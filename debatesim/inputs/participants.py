"""An experiment's `participants`, and what changes in its conditions because people take part."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from string import Formatter

from debatesim.agents import COMPONENTS
from debatesim.agents.briefing import Briefing
from debatesim.agents.task import Task
from debatesim.design.blanks import MY_SCORE, Blank, blanks_in
from debatesim.design.condition import Condition, Survey
from debatesim.design.experiment import Hypothesis
from debatesim.design.models import HUMAN
from debatesim.design.participants import ANYONE, SERVED, Participants, people_of
from debatesim.design.personas import Persona
from debatesim.inputs import builtin
from debatesim.inputs.factors import Cell
from debatesim.inputs.files import Document, named_text, read_yaml
from debatesim.inputs.keys import ExperimentKeys, stated
from debatesim.prompting.templates import Template
from debatesim.support.errors import suggest
from debatesim.support.sentences import PEOPLE

log = logging.getLogger(__name__)

_AT = ("participants",)
_WORDINGS = builtin.ROOT / "languages" / "site"  # a file for each language, by its English name
# What others call a person. These suggest no gender, and are known in all the built-in languages.
_NAMES = ("Sam", "Robin", "Charlie", "Kim", "Sasha", "Dani", "Noa", "Toni")


def for_people(cell: Cell) -> Cell:
    """People are asked before and after, unless the experiment says when."""
    settings, agents = cell.settings, []
    for agent in settings.agents:
        group = people_of(agent.group.lower()) if agent.human else agent.group
        agents.append(agent.model_copy(update={"group": group}))
    if not any(agent.human for agent in agents):
        raise cell.error(
            "agents",
            "people need a seat in each condition, such as: agents: [democrat, {human: true}]",
        )
    survey = Survey(**{"every": "ends"} | stated(settings.survey))
    changes = {"agents": tuple(agents), "survey": survey}
    return replace(cell, settings=settings.model_copy(update=changes))


def with_people(condition: Condition, cell: Cell) -> Condition:
    """With its human seats named and marked, and only those agents surveyed that need to be."""
    _refuse_private_blanks(condition, cell)
    written = [agent for agent in cell.settings.agents for _ in range(agent.count)]
    taken = {persona.name.split()[0] for cast in condition.personas.values() for persona in cast}
    taken |= {agent.name for agent in written if agent.name}
    names = (name for name in _NAMES if name not in taken)
    quoted = {blank.name for blank in condition.blanks if blank.field == "score"}
    for phase in condition.phases:
        if MY_SCORE in blanks_in(phase.instruction or ""):
            quoted.update(phase.speakers)
    is_about_people = any(s.is_counted and s.models[0].backend == HUMAN for s in condition.agents)
    seats, personas = [], dict(condition.personas)
    for seat, keys in zip(condition.agents, written, strict=True):
        if keys.human:
            # One persona for all, or intervals would take the seats' names for sampled personas.
            cast = (Persona(name="Participant", group=seat.group, narrative="A human seat."),)
            name = keys.name or next(names, "Participant")
            seat = seat.model_copy(update={"cast": cast, "name": name, SERVED: True})
            personas[seat.group] = cast
        elif is_about_people and not keys.surveyed:
            # People would wait for the agent's surveys, which cost more than its replies.
            has_state = any(c.has_state and seat.option(c.name) for c in COMPONENTS)
            needs_scores = has_state or seat.label in quoted
            seat = seat.model_copy(update={"moves_others" if needs_scores else "unsurveyed": True})
        seats.append(seat)
    return condition.model_copy(update={"agents": tuple(seats), "personas": personas})


def about_people(claim: Hypothesis, conditions: Mapping[str, Condition]) -> Hypothesis:
    """A hypothesis may name people's group as their seat does. People go before agents."""
    seated = {group for condition in conditions.values() for group in condition.counted_groups}
    groups = [people_of(group) if people_of(group) in seated else group for group in claim.group]
    return claim.model_copy(update={"group": tuple(groups)})


def read_participants(
    written: ExperimentKeys, document: Document, conditions: Mapping[str, Condition]
) -> Participants:
    """With its files read, and all of the site's wording."""
    given = written.participants or Participants()
    languages = sorted({condition.language for condition in conditions.values()})
    if len(languages) > 1:
        raise document.error(_AT, "a site has one language. Serve each from a file of its own.")
    _check_groups(given, document, list(conditions.values()))
    texts = {}
    for key in ("consent", "debriefing"):
        if name := getattr(given, key):
            with document.at((*_AT, key)):
                texts[key] = named_text(name, document.home).strip()
            if not texts[key]:
                raise document.error((*_AT, key), f"{name} is empty.")
    return given.model_copy(update=texts | {"wording": _wording(given, document, languages[0])})


def _wording(given: Participants, document: Document, language: str) -> dict[str, str]:
    english: dict[str, str] = read_yaml(_WORDINGS / "English.yaml").data
    for key, text in given.wording.items():
        if key not in english:
            raise document.error((*_AT, "wording", key), f"unknown key. {suggest(key, english)}")
        blanks = tuple(part[1] for part in Formatter().parse(english[key]) if part[1])
        try:
            Template(key, "", may=blanks).checked(text)
        except ValueError as error:
            raise document.error((*_AT, "wording", key), error) from error
    for file in _WORDINGS.glob("*.yaml"):
        if file.stem == language:
            return dict(read_yaml(file).data) | given.wording
    if left := english.keys() - given.wording.keys():
        log.warning(
            "The site has no wording in %s, so %d of its texts are in English. Translate them "
            "under 'wording' in 'participants'.",
            language,
            len(left),
        )
    return english | given.wording


def _check_groups(given: Participants, document: Document, conditions: Sequence[Condition]) -> None:
    """A seat with a group takes only those who say that they belong to it."""
    offered = set(map(people_of, given.group.options.values())) if given.group else set()
    for condition in conditions:
        for seat in condition.people:
            group = condition.agents[seat - 1].group
            if group != ANYONE and group not in offered:
                name = group.removeprefix(PEOPLE)
                raise document.error(
                    (*_AT, "group"),
                    f"a human seat is for the group '{name}', and no answer leads to it. Ask for "
                    f"it, as in: group: {{question: TEXT, options: [{name}, other]}}",
                )


def _refuse_private_blanks(condition: Condition, cell: Cell) -> None:
    for number, seat in enumerate(condition.agents, 1):
        if seat.models[0].backend != HUMAN:
            continue
        for text in _texts_for(condition, number):
            for blank in blanks_in(text):
                if _is_private(blank) and blank.name != seat.label:
                    raise cell.error(
                        "agents",
                        f"{blank} would show a participant another seat's persona or answer. Use "
                        "it only in a text that no human seat reads.",
                    )


def _is_private(blank: Blank) -> bool:
    return blank.field in ("narrative", "score") and blank != MY_SCORE


def _texts_for(condition: Condition, number: int) -> Iterator[str]:
    """All that a seat reads, in which blanks are filled."""
    seat = condition.agents[number - 1]
    yield seat.option(Task.name) or ""
    yield from Briefing().readings(seat).values()
    for phase in condition.phases:
        if seat.label in phase.speakers:
            yield phase.instruction or ""
        if seat.label == phase.chair:
            yield phase.until or ""
        if phase.vote and seat.label in phase.vote.voters:
            yield from (phase.vote.question, *phase.vote.options)
    for topic in condition.topics:
        yield from (item.texts for item in topic.closing_items)
