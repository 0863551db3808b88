"""Filling a cell's `values` into its texts, and checking the blanks that a debate will fill."""

from collections import Counter
from collections.abc import Collection, Sequence

from debatesim.design.blanks import MY_SCORE, OF_PHASES, OF_SEATS, TALLY, Blank, blanks_in, filled
from debatesim.design.phases import Phase
from debatesim.design.topics import Topic
from debatesim.inputs.factors import Cell
from debatesim.inputs.files import Place
from debatesim.support.errors import suggest

_SUBJECT = Blank("subject", "")


class Blanks:
    def __init__(self, cell: Cell, topics: Sequence[Topic]) -> None:
        self._document, settings = cell.document, cell.settings
        self._has_scores = all(any(item.scale for item in topic.items) for topic in topics)
        self._seats: Counter[str] = Counter()
        self._unsurveyed: set[str] = set()
        for agent in settings.agents:
            if agent.label:
                self._seats[agent.label] += agent.count
            if agent.surveyed is False or agent.says or agent.partner:
                self._unsurveyed.add(agent.label)
        self.phases = [phase.name for phase in settings.phases if phase.speakers]
        self._values = {}
        for name, value in settings.values.items():
            self._values[name] = value and cell.document.text(value, cell.place("values", name))

    @property
    def are_used(self) -> bool:
        """Otherwise a briefing's braces are plain text."""
        return bool(self._values or self._seats)

    def settled(
        self, text: str, at: Place, earlier: Collection[str] = (), has_subject: bool = True
    ) -> str:
        """The text with its values. It may quote the phases `earlier`, which are over by then."""
        text = self._with_values(text)
        self.check(text, at, earlier)
        if not has_subject and _SUBJECT in blanks_in(text):
            raise self._document.error(at, f"{_SUBJECT} cannot stand here. Write it out.")
        return text

    def instruction(self, text: str, at: Place, phase: Phase, before: Sequence[Phase]) -> str:
        """As `settled`. It may also give its speaker's own score, and an earlier vote's tally."""
        text = self._with_values(text)
        known = {Blank(other.name, TALLY) for other in before if other.vote}
        if self._has_scores and not self._unsurveyed.intersection(phase.speakers):
            known.add(MY_SCORE)
        rest = filled(text, lambda blank: "" if blank in known else None)
        self.check(rest, at, [other.name for other in before if other.speakers])
        return text

    def _with_values(self, text: str) -> str:
        def value_of(blank: Blank) -> str | None:
            return None if blank.field else self._values.get(blank.name)

        return filled(text, value_of).strip()

    def check(self, text: str, at: Place, earlier: Collection[str] = ()) -> None:
        for blank in blanks_in(text):
            if problem := self._problem(blank, earlier):
                raise self._document.error(at, f"{blank} {problem}")

    def _problem(self, blank: Blank, earlier: Collection[str]) -> str | None:
        name, field = blank
        if blank == MY_SCORE:
            return "can stand only in the instruction of a phase whose speakers are all surveyed."
        if name in self._seats and field in OF_SEATS:
            if self._seats[name] > 1:
                return f"names {self._seats[name]} seats. Give one of them a label of its own."
            if field == "score" and (name in self._unsurveyed or not self._has_scores):
                return "needs a first score, and that seat gives none. Have it surveyed."
        elif name in self.phases and field in OF_PHASES:
            if name not in earlier:
                return "is not known yet at this point. Use it in a later phase."
        elif field == TALLY:
            return f"can stand only in the instruction of a phase after a vote named '{name}'."
        elif name in self._values and not field:
            return "is a value, and cannot stand here or inside another. Write it out."
        elif blank != _SUBJECT:
            known = ["subject", *self._values, *(f"{phase}.text" for phase in earlier)]
            single = [label for label, count in self._seats.items() if count == 1]
            known += [f"{label}.{part}" for label in single for part in OF_SEATS]
            return f"is not a value, a seat's or a phase's. {suggest(str(blank)[1:-1], known)}"
        return None
