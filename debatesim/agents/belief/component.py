"""An agent whose view is a number: it starts at the first survey, and the rule moves it."""

import math
from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from debatesim.agents.belief import judging
from debatesim.agents.belief.judging import Judging, force
from debatesim.agents.belief.rule import Rule, State
from debatesim.agents.component import Component, Setting
from debatesim.agents.turn import Query, Turn
from debatesim.design.condition import Condition, Seat
from debatesim.design.topics import Item
from debatesim.prompting.respondents import stated_view
from debatesim.prompting.templates import Template
from debatesim.survey.method import Reading
from debatesim.survey.probabilities import DIGITS

TOLD = Template("belief", "This is your view now, and you speak from it. {view}", must=("view",))
BY_RULE, RESPONDENT = "belief", "respondent"  # the methods of its answers


class Belief(Component):
    """Its state has, by item, the fields of a `State` and the `forces` of what was just heard."""

    name, within, templates = "belief", "role", (TOLD, *judging.TEMPLATES)
    needs_model = has_state = rates_on_base = True

    def settled(self, value: Rule, setting: Setting) -> dict[str, float]:
        for topic in setting.topics:
            for item in topic.items:
                if item.scale and not (item.pairs or item.claim):
                    raise setting.error(
                        f"belief agents must know the two sides of the item '{item.name}'. Give "
                        "it 'pairs', or a 'claim'. Or set: role: {belief: false}"
                    )
        return value.model_dump()

    def describe(self, condition: Condition) -> str:
        start = "their first survey"
        if condition.tables:
            start = f"their respondent's own answer, or else at {start}"
        rules = dict.fromkeys(
            f"openness {rule.openness:g}, spread {rule.spread:g}, room {rule.room:g}, repeat "
            f"{rule.repeat:g}"
            for rule in filter(None, map(rule_of, condition.agents))
        )
        text = (
            f"held their view as a number, which began at {start}. Their later scores are that "
            "number, and not survey answers: the model judged which way each text that they heard "
            f"argued and whether it made sense, and a rule ({'; '.join(rules)}) set the move"
        )
        if any(model.interventions for model in condition.models):
            text += ". The unmodified model gave the first survey and the judgements"
        if condition.fork:
            text += ". This rule also gave the scores for the turns that were taken over"
        return text if condition.message else f"{text}. They were told their view before each reply"

    def take_in(self, turn: Turn) -> Query:
        view, rule = turn.view, rule_of(turn.seat)
        assert rule
        held = _held(turn)
        items = [item for item in turn.topic.items if item.name in held]
        # A debater's remark often leaves its subject unsaid, and one side's more than the other's.
        debating = [
            bool(remark.speaker and remark.speaker.model.is_language_model and not turn.off_topic)
            for remark in turn.heard
        ]

        def judged(item: Item) -> Query:
            judge = Judging(turn.topic.subject, item, view.wordings)
            texts = (remark.text for remark in turn.heard)

            def update(found: list[Any]) -> dict[str, Any]:
                state, forces = held[item.name], [force(own, found[0]) for own in found[1:]]
                if any(map(math.isnan, forces)):
                    return {}  # from here on the belief is not known
                for strength in forces:
                    state = rule.moved(state, strength, rule.temper(view.agent.number))
                return {item.name: state._asdict() | {"forces": forces}}

            return Query.of([judge.bias(), *map(judge.reading, texts, debating)], update)

        return Query.of([*map(judged, items)], lambda states: dict(ChainMap(*states)))

    def side(self, turn: Turn) -> int | None:
        held = _held(turn)
        known = (item.name for item in turn.topic.items if item.known_groups)
        state = held.get(next(known, ""))
        return (state.value > 0.5) - (state.value < 0.5) if state else None

    def answer(self, turn: Turn, item: Item) -> tuple[str, Reading] | None:
        if not item.scale:
            return None
        if not turn.place["turn"]:
            own = turn.respondent.get(item.name)
            return None if own is None else (RESPONDENT, {"status": "ok", "score": own})
        if (state := _held(turn).get(item.name)) is None:
            return BY_RULE, {
                "status": "not_judged" if item.name in turn.first else "no_first_score"
            }
        low, high = item.ends
        return BY_RULE, {"status": "ok", "score": round(low + state.value * (high - low), DIGITS)}

    def before_reply(self, turn: Turn) -> str:
        view, held = turn.view, _held(turn)
        views = [
            stated_view(
                Judging(view.subject, item, view.wordings).pairs[-1],
                held[item.name].value,
                view.wordings,
            )
            for item in turn.topic.items
            if item.name in held
        ]
        return view.fill(TOLD, view=" ".join(views)) if views and not view.placebo else ""


def rule_of(seat: Seat) -> Rule | None:
    return Rule(**stored) if (stored := seat.option(Belief.name)) else None


def has_beliefs(condition: Condition) -> bool:
    return any(seat.option(Belief.name) for seat in condition.agents)


def start_of(item: Item, score: float) -> State:
    low, high = item.ends
    return State((score - low) / (high - low))


def _held(turn: Turn) -> Mapping[str, State]:
    """By item. One without a first score or with a failed judgement, has none."""
    if (latest := turn.states.get(Belief.name)) is not None:
        return {name: State(*map(own.get, State._fields)) for name, own in latest.items()}
    rated = (item for item in turn.topic.items if item.name in turn.first)
    return {item.name: start_of(item, turn.first[item.name]) for item in rated}
