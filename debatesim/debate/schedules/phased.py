"""A debate that goes through the phases that its experiment lists."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from debatesim.debate.schedules.counterbalanced import Counterbalanced, speaking_order
from debatesim.debate.schedules.schedule import Chair, Schedule
from debatesim.design.condition import Condition
from debatesim.design.phases import Phase
from debatesim.events import Reply, Stage


@dataclass(frozen=True)
class _Slot:
    """One turn, as the phases lay it out."""

    seat: int
    phase: Phase
    stage: Stage
    cycle_began: int  # the first turn of its cycle
    is_first_cycle: bool  # of its phase


class Phased(Schedule):
    varies_by_topic = False

    @classmethod
    def describe(cls, condition: Condition) -> str:
        changes = [f"{one} and {other}" for one, other in condition.swaps]
        if condition.order == Counterbalanced.name:
            labels = {label for phase in condition.phases for label in phase.speakers}
            shared = [label for label in sorted(labels) if len(condition.seats_of([label])) > 1]
            changes += [f"the {label} seats" for label in shared]
        if not changes:
            return "agents spoke in the same order in every debate."
        return f"over the debates, {', and '.join(changes)} changed places in the order."

    def speaker(self, turn: int, replies: Sequence[Reply]) -> int:
        return self._slots[turn - 1].seat

    def listeners(self, turn: int, seat: int) -> Collection[int] | None:
        labels = self._slots[turn - 1].phase.heard_by
        return None if labels is None else set(self.condition.seats_of(labels)) - {seat}

    def heard_until(self, turn: int) -> int:
        slot = self._slots[turn - 1]
        return slot.cycle_began - 1 if slot.phase.together else turn - 1

    def instruction(self, turn: int, fill: Callable[[str], str]) -> str:
        return fill(self._slots[turn - 1].phase.instruction or "")

    def words(self, turn: int, seat: int) -> int | None:
        return self._slots[turn - 1].phase.words or super().words(turn, seat)

    def chair_before(self, turn: int) -> Chair | None:
        slot = self._slots[turn - 1]
        if not slot.phase.chair or slot.is_first_cycle or turn != slot.cycle_began:
            return None
        (seat,) = self.condition.seats_of([slot.phase.chair])
        return Chair(seat, slot.phase.until)

    def stage(self, turn: int) -> Stage:
        if not turn:
            return Stage(self.condition.phases[0].name, 0, 0)
        return self._slots[turn - 1].stage

    @cached_property
    def _slots(self) -> list[_Slot]:
        slots: list[_Slot] = []
        cycle = 0
        for phase in self.condition.phases:
            seats = [seat for label in phase.speakers for seat in self._in_place_of(label)]
            for number in range(phase.cycles if seats else 0):
                cycle, began = cycle + 1, len(slots) + 1
                for place, seat in enumerate(seats, 1):
                    stage = Stage(phase.name, cycle, len(seats) - place)
                    slots.append(_Slot(seat, phase, stage, began, is_first_cycle=not number))
        return slots

    def _in_place_of(self, label: str) -> list[int]:
        """The seats that speak where a phase lists this label, in this repetition."""
        condition = self.condition
        if condition.order != Counterbalanced.name:
            return condition.seats_of([label])
        for pair in condition.swaps:
            if label in pair:
                places = speaking_order(("", ""), condition.seed, self.repetition)
                label = pair[places[pair.index(label)] - 1]
        seats = condition.seats_of([label])
        groups = tuple(condition.agents[seat - 1].group for seat in seats)
        return [seats[n - 1] for n in speaking_order(groups, condition.seed, self.repetition)]
