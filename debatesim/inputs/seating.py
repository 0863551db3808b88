"""A panel's respondents as personas at tables, and its proposals as topics."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean

from debatesim.design.personas import Persona
from debatesim.design.topics import Item, KnownGroups, Pair, Topic
from debatesim.inputs.keys import SeatKeys
from debatesim.inputs.panel import PanelFile
from debatesim.people.codebook import plain_code
from debatesim.prompting.respondents import PROPOSAL, narrative
from debatesim.support import seeds
from debatesim.support.errors import InputError, suggest

_KNOWN_GAP = 0.2  # of the scale, between groups of at least
_FEWEST = 5


class Seating:
    def __init__(self, survey: PanelFile, seed: int, written: Mapping[str, str | None]) -> None:
        """`written` has the opposites that a model has written, by proposal."""
        self.survey = survey
        self._written = written
        self.opposites: dict[str, str | None] = {}  # those that are used; None if yet unwritten
        every = _as_they_sat(survey) if survey.keys.table else _drawn(survey, seed)
        tables = _chosen(survey, every)
        self._seated: dict[str, list[int]] = defaultdict(list)
        places = {}
        for n in sorted({n for table in tables for n in table}):
            group = survey.panel.people[n].group
            places[n] = group, len(self._seated[group])
            self._seated[group].append(n)
        self.tables = tuple(tuple(places[n] for n in table) for table in tables)
        self.table_topics: tuple[str, ...] = ()
        if survey.keys.topic:
            self.table_topics = tuple(_discussed(survey, table) for table in tables)

    def agents(self, given: Sequence[SeatKeys]) -> tuple[SeatKeys, ...]:
        """As many as the largest table has, every group among them. `given` sets a group's keys."""
        own = {agent.group.lower(): agent for agent in given}
        for group, agent in own.items():
            if agent.stand_in or agent.count > 1 or len(own) < len(given):
                raise InputError("the panel says who sits. List a group once, for its settings.")
            if group not in self._seated:
                raise InputError(f"no respondent is a '{group}'. {suggest(group, self._seated)}")
        groups = [own.get(group) or SeatKeys(group=group) for group in self._seated]
        spare = max(2, *map(len, self.tables)) - len(groups)
        return tuple(groups + [groups[0]] * spare)

    def topic(self, name: str, wordings: Mapping[str, str]) -> Topic:
        item = self._item(name).model_copy(update={"known_groups": self._known_groups(name)})
        subject = PROPOSAL.filled(wordings, statement=item.question.rstrip("."))
        return Topic(name=item.name, subject=subject, items=(item,))

    def personas(self, wordings: Mapping[str, str]) -> dict[str, tuple[Persona, ...]]:
        survey, panel = self.survey, self.survey.panel
        items = [self._item(name) for name in panel.known]
        words = dict(zip(panel.described, survey.keys.describe.values(), strict=True))

        def persona(n: int) -> Persona:
            own = panel.people[n]
            facts = [
                f"{word}: {own.covariates[c]}" for c, word in words.items() if own.covariates.get(c)
            ]
            answers = [(item, own.before[item.name]) for item in items if item.name in own.before]
            told = narrative([survey.sample.names[own.group], *facts], answers, wordings)
            return Persona(name=own.id, group=own.group, narrative=told)

        return {group: tuple(map(persona, seated)) for group, seated in self._seated.items()}

    def _item(self, name: str) -> Item:
        own, keys = self.survey.proposals[name.lower()], self.survey.keys
        opposite = own.opposite
        if not opposite:
            written = self.opposites[own.proposal] = self._written.get(own.proposal)
            opposite = written or f"(the opposite of '{own.proposal}', as the model will write it)"
        pair = Pair(high=own.proposal, low=opposite)
        return Item(
            name=own.item,
            question=own.proposal,
            scale=keys.scale,
            labels=keys.ends or (),
            pairs=(pair,),
            claim=own.proposal,
        )

    def _known_groups(self, name: str) -> KnownGroups | None:
        """The two groups that lie farthest apart among the people, if that is far."""
        item, (low, high) = self.survey.proposals[name.lower()].item, self.survey.keys.scale
        answers = defaultdict(list)
        for person in self.survey.panel.people:
            if item in person.before:
                answers[person.group].append(person.before[item])
        means = sorted((fmean(own), g) for g, own in answers.items() if len(own) >= _FEWEST)
        if not means or means[-1][0] - means[0][0] < _KNOWN_GAP * (high - low):
            return None
        return KnownGroups(higher=means[-1][1], lower=means[0][1])


def _as_they_sat(survey: PanelFile) -> dict[str, list[int]]:
    tables = defaultdict(list)
    for n, table in enumerate(survey.sample.tables):
        tables[table].append(n)
    tables.pop("", None)
    if not tables:
        raise survey.document.error(("table",), "this column is empty. Name another.")
    # "2" before "10".
    return {name: tables[name] for name in sorted(tables, key=lambda t: (len(t), t))}


def _discussed(survey: PanelFile, table: Sequence[int]) -> str:
    """The item that a table's people have in the column `topic`."""
    where = f"table {survey.sample.tables[table[0]]} of {survey.keys.people}"
    names = sorted({survey.topics[n].lower() for n in table})
    if len(names) > 1:
        problem = f"{where} has both '{names[0]}' and '{names[1]}'. Give its people one topic."
        raise survey.document.error(("topic",), problem)
    if names[0] not in survey.proposals:
        hint = suggest(names[0], survey.proposals)
        problem = f"{where} discusses '{names[0]}', which is no item of {survey.keys.items}. {hint}"
        raise survey.document.error(("topic",), problem)
    return survey.proposals[names[0]].item


def _drawn(survey: PanelFile, seed: int) -> dict[str, list[int]]:
    """Everyone once. With weights, as many seats, each table drawn in proportion to them."""
    people, weights = survey.panel.people, survey.sample.weights
    able = [n for n, weight in enumerate(weights) if weight]
    if len(able) < 2:
        raise survey.document.error(("weight",), "under two people have a weight above 0.")
    count = max(round(len(able) / survey.keys.size), 1)
    if survey.keys.weight:
        # Systematic sampling gives each a number of seats within one of what is due.
        step = sum(weights) / len(able)
        reached, order = seeds.derive(seed, "start") / 2**63, []
        for n in seeds.shuffled(able, seed, "tables"):
            order += [n] * (math.floor(reached + weights[n] / step) - math.floor(reached))
            reached += weights[n] / step
            if weights[n] / step > count:
                raise survey.document.error(
                    ("weight",),
                    f"respondent {people[n].id} would need more seats than there are tables. "
                    "Trim the weights, or lower 'size'.",
                )
    else:
        order = seeds.shuffled(able, seed, "tables")
    # Dealt round, so that one person's seats are at different tables.
    return {str(n + 1): order[n::count] for n in range(count)}


def _chosen(survey: PanelFile, tables: Mapping[str, list[int]]) -> list[list[int]]:
    wanted = dict.fromkeys(map(plain_code, survey.keys.tables))
    for name in wanted:
        if name not in tables:
            raise survey.document.error(
                ("tables",), f"there is no table '{name}'. {suggest(name, tables)}"
            )
    return [tables[name] for name in wanted or tables]
