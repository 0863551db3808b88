"""The debates that a design asks for."""

from collections.abc import Iterator

from debatesim.debate.controls import added_controls
from debatesim.debate.debate import Debate
from debatesim.design.condition import Seat
from debatesim.design.experiment import Design

BASELINE = "(default) "  # begins the condition name of a poll of the default agent


def debates_of(design: Design) -> Iterator[Debate]:
    """Repetition by repetition: those share personas, and so the beginnings of their prompts."""
    conditions = design.conditions | added_controls(design)
    people = {person.id: person.before for person in design.panel.people} if design.panel else {}
    for repetition in range(1, max(c.repetitions for c in conditions.values()) + 1):
        made: dict[tuple[str, str], Debate] = {}  # by condition and topic
        for name, condition in conditions.items():
            if repetition <= condition.repetitions:
                table = condition.at(repetition)
                seats = table.agents if people else ()
                ids = [p.name for s in seats for p in s.cast if p.name in people]
                for topic in table.topics:
                    # A panel's proposal is both a topic and its item.
                    answered = (id for id in ids if topic.name in people[id])
                    own = {id: {topic.name: people[id][topic.name]} for id in answered}
                    debate = Debate(name, condition, topic, repetition, own)
                    # People in a control cannot wait for another debate's chair.
                    if (control := design.controls.get(name)) and not design.participants:
                        debate.treated = made[control.of, topic.name]
                    made[name, topic.name] = debate
                    yield debate


def baselines_of(design: Design) -> Iterator[Debate]:
    """The default agent on each model of each condition, as debates of one seat and no turns."""
    for name, condition in design.conditions.items():
        if (persona := condition.default_persona) and (models := condition.language_models):
            poll_only = {
                "agents": (Seat(group=persona.group, models=models),),
                "personas": {persona.group: (persona,)},
                "turns": 0,
                "phases": (),
                "placebo": (),
                "network": None,
                "tables": (),
                "table_topics": (),
                "fork": None,
                "survey": condition.survey.model_copy(update={"every": "ends"}),
            }
            baseline = condition.model_copy(update=poll_only)
            for number in range(1, len(models) + 1):
                for topic in condition.topics:
                    yield Debate(BASELINE + name, baseline, topic, number)


def all_of(design: Design) -> list[Debate]:
    return [*baselines_of(design), *debates_of(design)]
