"""Checking a condition's phases against its seats, and settling who changes places."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence

from debatesim.agents.task import Side, Task
from debatesim.debate.schedules.counterbalanced import Counterbalanced
from debatesim.design.blanks import blanks_in
from debatesim.design.condition import MAX_TURNS, Condition, Seat
from debatesim.design.models import SCRIPT
from debatesim.design.phases import Phase, Vote
from debatesim.design.topics import MAX_LABELS
from debatesim.inputs.blanks import Blanks
from debatesim.inputs.factors import Cell
from debatesim.inputs.files import Place
from debatesim.support.errors import suggest

AS_LISTED = "listed"


def with_phases(condition: Condition, cell: Cell, blanks: Blanks) -> Condition:
    settings = cell.settings
    for key in ("turns", "cycles", "network"):
        if key in settings.model_fields_set and getattr(settings, key) is not None:
            raise cell.error(key, "'phases' say who speaks, to whom and how often. Remove this.")
    if settings.order not in (None, Counterbalanced.name, AS_LISTED):
        raise cell.error("order", f"with 'phases', it is {Counterbalanced.name} or {AS_LISTED}.")
    if condition.tables:  # which all seat the same, so the first one's seats are those of all
        seats = [seat.model_copy(update={"cast": ()}) for seat in condition.at(1).agents]
        condition = condition.model_copy(update={"agents": tuple(seats)})
        groups = [sorted(group for group, _ in table) for table in condition.tables]
        if any(seated != groups[0] for seated in groups):
            raise cell.error("phases", "each of the panel's tables must seat the same groups.")
    phases: list[Phase] = []
    for number, phase in enumerate(settings.phases):
        phases.append(_Checker(condition, cell, blanks, phases).settled(phase, number))
    changes = {"phases": tuple(phases), "order": settings.order or Counterbalanced.name}
    condition = condition.model_copy(update=changes)
    turns = condition.turns_of_phases
    if not 0 < turns <= MAX_TURNS:
        raise cell.error("phases", f"give from 1 to {MAX_TURNS:,} turns in all, not {turns:,}.")
    swaps = _swaps(condition, cell) if condition.order == Counterbalanced.name else ()
    return condition.model_copy(update={"turns": turns, "swaps": swaps})


def check_closing_items(condition: Condition, cell: Cell, blanks: Blanks) -> None:
    """Only an item that is asked at the end can quote a phase."""
    for number, topic in enumerate(condition.topics):
        at = cell.place("topics", number)
        for item in topic.closing_items:
            if not condition.turns:
                raise cell.document.error(at, f"'{item.name}' needs a debate. Give 1 turn or more.")
            blanks.check(item.texts, at, blanks.phases)
        for item in topic.items:
            if any(blank.name in blanks.phases for blank in blanks_in(item.texts)):
                raise cell.document.error(at, f"'{item.name}' quotes a phase. Give it 'when: end'.")


def with_those_to_move(
    conditions: Mapping[str, Condition], cells: Mapping[str, Cell]
) -> dict[str, Condition]:
    """A seat with a task or a side is there to move others, so results leave its scores out.

    Its label stays out in every condition, or a contrast would compare other seats. It counts if it
    says `surveyed: true`, or if nobody else would.
    """
    labels = set()
    for cell in cells.values():
        for agent in cell.settings.agents:
            if agent.label and any(_assignment(cell, agent)):
                labels.add(agent.label)
    settled = dict(conditions)
    for name, condition in conditions.items():
        cell = cells[name]
        seats: list[Seat] = []
        if condition.tables or condition.message:  # whose results are about everyone
            continue
        for agent in cell.settings.agents:
            is_assigned = agent.label in labels or any(_assignment(cell, agent))
            mark = {"moves_others": is_assigned and not agent.surveyed}
            seats += [condition.agents[len(seats)].model_copy(update=mark)] * agent.count
        if any(seat.is_counted for seat in seats):
            settled[name] = condition.model_copy(update={"agents": tuple(seats)})
    return settled


def _assignment(cell: Cell, agent: object) -> tuple[bool, bool]:
    """Whether a seat was given a side, and a task. A placebo has dropped both by now."""
    side, task = (
        bool(getattr(agent, key) or getattr(cell.settings, key)) for key in (Side.name, Task.name)
    )
    return side, task


def _swaps(condition: Condition, cell: Cell) -> tuple[tuple[str, str], ...]:
    """Pairs of labels that play the same part, so that neither always opens or closes."""
    alike: dict[Hashable, list[str]] = defaultdict(list)
    has_task = {}
    for agent in cell.settings.agents:
        turns = tuple(phase.speakers.count(agent.label) for phase in condition.phases)
        if any(turns) and agent.label not in has_task:
            side, has_task[agent.label] = _assignment(cell, agent)
            is_chair = any(phase.chair == agent.label for phase in condition.phases)
            seats = len(condition.seats_of([agent.label]))
            alike[turns, seats, side, agent.surveyed is False, is_chair].append(agent.label)
    pairs = []
    for labels in alike.values():
        parts = [labels]
        if len(labels) > 2:  # such as a chair with a task, and two speakers without
            parts = [[name for name in labels if has_task[name] is way] for way in (True, False)]
        pairs += [(part[0], part[1]) for part in parts if len(part) == 2]
    return tuple(pairs)


class _Checker:
    """For one phase, given those before it."""

    def __init__(
        self, condition: Condition, cell: Cell, blanks: Blanks, before: Sequence[Phase]
    ) -> None:
        self._condition, self._cell, self._blanks = condition, cell, blanks
        self._error = cell.document.error
        self._before = before
        self._earlier = {phase.name: phase for phase in before if phase.speakers}
        self._labels = list(dict.fromkeys(seat.label for seat in condition.agents if seat.label))

    def settled(self, phase: Phase, number: int) -> Phase:
        at = self._cell.place("phases", number)
        if phase.name in self._labels or any(phase.name == other.name for other in self._before):
            raise self._error(
                (*at, "name"), f"a seat or another phase is named '{phase.name}'. Rename one."
            )
        if phase.vote:
            return phase.model_copy(update={"vote": self._vote(phase.vote, (*at, "vote"))})
        self._seats(phase.speakers, (*at, "speakers"))
        self._seats(phase.heard_by or (), (*at, "heard_by"))
        if phase.chair and len(self._answering([phase.chair], (*at, "chair"))) > 1:
            raise self._error((*at, "chair"), f"'{phase.chair}' has several seats. Name one.")
        if phase.chair and phase.heard_by is not None and phase.chair not in phase.heard_by:
            raise self._error((*at, "heard_by"), f"the chair must hear it. Add '{phase.chair}'.")
        texts = {
            "instruction": phase.instruction and self._instruction(phase, (*at, "instruction")),
            "until": phase.until and self._text(phase.until, (*at, "until")),
        }
        phase = phase.model_copy(update={key: text or None for key, text in texts.items()})
        return phase.untreated if self._condition.placebo else phase

    def _instruction(self, phase: Phase, at: Place) -> str:
        text = self._cell.document.text(str(phase.instruction), at)
        return self._blanks.instruction(text, at, phase, self._before)

    def _vote(self, vote: Vote, at: Place) -> Vote:
        self._answering(vote.voters, (*at, "voters"))
        options = tuple(self._text(option, (*at, "options")) for option in vote.options)
        self._check_options([option.lower() for option in options], (*at, "options"))
        question = self._text(vote.question, (*at, "question"))
        return vote.model_copy(update={"question": question, "options": options})

    def _check_options(self, names: Sequence[str], at: Place) -> None:
        count = len(names)
        if count == 1:
            if (phase := self._earlier.get(names[0])) is None:
                raise self._error(
                    at,
                    "list two or more, or name an earlier phase for its statements. "
                    f"{suggest(names[0], self._earlier)}",
                )
            count = phase.cycles * len(self._condition.seats_of(phase.speakers))
        elif any(name in self._earlier for name in names):
            for name in set(names) - self._earlier.keys():
                hint = suggest(name, self._earlier)
                raise self._error(at, f"no earlier phase is named '{name}'. {hint}")
        elif any(name in self._labels for name in names):
            self._seats(names, at)  # so that a mistyped label is not taken for a text
        if not 2 <= count <= MAX_LABELS or len(set(names)) < len(names) or not all(names):
            raise self._error(at, f"a vote needs from 2 to {MAX_LABELS} different options.")

    def _text(self, text: str, at: Place) -> str:
        return self._blanks.settled(text, at, self._earlier)

    def _seats(self, labels: Iterable[str], at: Place) -> list[Seat]:
        for label in labels:
            if label not in self._labels:
                hint = suggest(label, self._labels) if self._labels else "Give seats a 'label'."
                raise self._error(at, f"no seat has the label '{label}'. {hint}")
        return [self._condition.agents[seat - 1] for seat in self._condition.seats_of(labels)]

    def _answering(self, labels: Iterable[str], at: Place) -> list[Seat]:
        seats = self._seats(labels, at)
        if any(seat.models[0].backend == SCRIPT for seat in seats):
            raise self._error(at, "a seat with fixed replies cannot be asked. Name another.")
        return seats
