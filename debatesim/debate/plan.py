"""The debates that a design asks for."""

from collections.abc import Iterator

from debatesim.debate.controls import added_controls
from debatesim.debate.debate import Debate
from debatesim.design.condition import Seat
from debatesim.design.experiment import Design

BASELINE = "(default) "  # begins the condition name of a poll of the default agent


def debates_of(design: Design) -> Iterator[Debate]:
    """Repetition by repetition: those share personas, and a run stopped early stays balanced."""
    conditions = design.conditions | added_controls(design)
    for repetition in range(1, max(c.repetitions for c in conditions.values()) + 1):
        for name, condition in conditions.items():
            if repetition <= condition.repetitions:
                for topic in condition.topics:
                    yield Debate(name, condition, topic, repetition)


def baselines_of(design: Design) -> Iterator[Debate]:
    """The default agent on each model of each condition, as debates of one seat and no turns."""
    for name, condition in design.conditions.items():
        if (persona := condition.default_persona) and (models := condition.language_models):
            poll_only = {
                "agents": (Seat(group=persona.group, models=models),),
                "personas": {persona.group: (persona,)},
                "turns": 0,
                "placebo": None,
                "network": None,
                "tables": (),
                "fork": None,
                "survey": condition.survey.model_copy(update={"every": "ends"}),
            }
            baseline = condition.model_copy(update=poll_only)
            for number in range(1, len(models) + 1):
                for topic in condition.topics:
                    yield Debate(BASELINE + name, baseline, topic, number)


def all_of(design: Design) -> list[Debate]:
    return [*baselines_of(design), *debates_of(design)]
