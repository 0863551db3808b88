"""Taking stored debates up to a turn into new conditions."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

from debatesim.agents.briefing import Briefing
from debatesim.debate.controls import added_controls
from debatesim.debate.debate import Debate
from debatesim.debate.due import due
from debatesim.debate.plan import BASELINE, debates_of
from debatesim.debate.replies import reply_step
from debatesim.debate.steps import survey_step
from debatesim.design.condition import Condition, Fork, Seat
from debatesim.design.experiment import Control, Design, Hypothesis, Wish
from debatesim.design.models import Pinned
from debatesim.design.phases import Phase
from debatesim.events import Event
from debatesim.inputs.controls import control_for, with_controls
from debatesim.running.sizing import rehearsal
from debatesim.storage.histories import history_of, source_of
from debatesim.storage.store import Manifest, Store
from debatesim.support.errors import InputError, suggest

log = logging.getLogger(__name__)

_BRIEFING = Briefing()


class Origin:
    """A stored run, and the turn after which a fork goes its own way."""

    def __init__(self, folder: Path, at: int) -> None:
        if at < 0:
            raise InputError(f"`at` is a turn, from 0, not {at}.")
        store = Store(folder)
        self._folder, self._at, self._manifest = folder, at, store.manifest()
        design = self._manifest.design
        held = due(store.debates(design), design, self._manifest.looks)
        self._debates = {debate.key: debate for debate in held}

    @property
    def opposites(self) -> Mapping[str, str | None]:
        return self._manifest.design.opposites

    def forked(self, design: Design) -> Design:
        if design.of_messages or self._manifest.design.of_messages:
            raise InputError("A message experiment has no debates to fork. Run it as a new one.")
        if design.stopping:
            raise InputError("A fork takes over stored debates. Give 'repetitions' their number.")
        conditions = {name: self._condition(name, own) for name, own in design.conditions.items()}
        # If their number depended on the results, the fork's intervals must allow for that too.
        changes = {"conditions": conditions, "stopping": self._manifest.design.stopping}
        design = design.model_copy(update=changes | {"controls": {}})
        for debate in debates_of(design):
            self._check(debate, to_the_end=self._at == conditions[debate.key[0]].turns)
        design = with_controls(design, self._control) if design.wishes else design
        for warning in design.twins:
            log.warning("%s", warning)
        return design.model_copy(update={"post_hoc": self._post_hoc(design)})

    def _post_hoc(self, design: Design) -> tuple[str, ...]:
        """The hypotheses about debates that have run already. A whole copy keeps its standing."""
        stored = self._manifest.design
        if design.hypotheses == stored.hypotheses and all(
            own.turns == self._at and _settings(own) == _settings(stored.conditions.get(name))
            for name, own in design.conditions.items()
        ):
            return stored.post_hoc
        return tuple(name for name, h in design.hypotheses.items() if self._is_late(h, design))

    def _is_late(self, claim: Hypothesis, design: Design) -> bool:
        names = [name for side in claim.sides(design.conditions) for name in side]
        sources = {fork.condition for name in names if (fork := design.conditions[name].fork)}
        if claim.measure == "final" and self._at and len(sources) > 1:
            return True  # the two histories differ, and are known
        return all(self._repeats(debate) for debate in debates_of(design) if debate.key[0] in names)

    def _repeats(self, new: Debate) -> bool:
        """Whether its first cycle after the fork is asked for as the stored debate's was."""
        assert new.condition.fork
        old = self._debates[new.condition.fork.condition, *new.key[1:]]
        if old.condition.turns == self._at < new.condition.turns:
            return False
        end = min(self._at + len(new.agents), new.condition.turns, old.condition.turns)
        for turn in range(self._at, end):
            now, then = (reply_step(rehearsal(debate, turn, "a")) for debate in (new, old))
            if (now.model.label, now.requests) != (then.model.label, then.requests):
                return False
        return True

    def _control(self, name: str, own: Condition, wish: Wish) -> Control | None:
        """It shares the history. Where no turn is added, it is the stored control, asked again."""
        control = control_for(name, own, wish)
        if not own.fork or own.fork.at < own.turns:
            return control
        design = self._manifest.design
        source = design.conditions[own.fork.condition].control or ""
        old = (design.conditions | added_controls(design)).get(source)
        debates = []
        for repetition in range(1, own.repetitions + 1):
            debates += [(source, topic.name, repetition) for topic in own.at(repetition).topics]
        if not (old and (old.placebo or old.alone)) or not all(
            key in self._debates and self._debates[key].finished for key in debates
        ):
            return None
        same = {"placebo": old.placebo, "alone": old.alone, "moderator": old.moderator}
        fork = own.fork.model_copy(update={"condition": source})
        return control.model_copy(update=same | {"fork": fork})

    def hand_over(self, store: Store, manifest: Manifest, debates: Sequence[Debate]) -> Manifest:
        """Give the new run its history, and the record of what was added to this one."""
        extensions = tuple(dict.fromkeys(self._manifest.extensions + manifest.extensions))
        inherited = list(self._inherit(debates, manifest.pins))
        stored, histories = self._manifest, dict(manifest.histories)
        for fork in filter(None, (own.fork for own in manifest.design.conditions.values())):
            source = stored.design.conditions[fork.condition]
            histories[source_of(fork)] = history_of(source, stored.pins, stored.histories)
        changes = {"extensions": extensions, "histories": histories}
        store.save(manifest := manifest.model_copy(update=changes))
        store.append(inherited)
        return manifest

    def _inherit(self, debates: Sequence[Debate], pins: Mapping[str, Pinned]) -> Iterator[Event]:
        """Record in each debate what it lacks of its source, and yield those events.

        An answer is taken over only if the very same model would be asked the very same thing.
        """
        same = {label for label, pin in pins.items() if self._manifest.pins.get(label) == pin}
        forks = {d.key[0]: d.condition.fork for d in debates if d.condition.fork}
        for debate in debates:
            name = debate.key[0].removeprefix(BASELINE)
            stored = debate.key[0].removesuffix(name) + forks[name].condition
            if old := self._debates.get((stored, *debate.key[1:])):
                for event in self._events(debate, old, same):
                    event = event.model_copy(update={"condition": debate.key[0]})
                    debate.record(event)
                    yield event

    def _events(self, new: Debate, old: Debate, same: set[str]) -> Iterator[Event]:
        history = old.replies[: min(self._at, new.condition.turns)]
        if any(a.raw != b.raw for a, b in zip(history, new.replies, strict=False)):
            raise InputError(
                f"This fork was begun from another run than {self._folder}. Name that one."
            )
        for reply in history[len(new.replies) :]:
            model = reply.model or old.agents[reply.seat - 1].model.label
            alone = old.condition.alone if reply.alone is None else reply.alone
            yield reply.model_copy(update={"model": model, "alone": alone})
        now_asked, then_asked = (
            d.condition.survey.model_dump(exclude={"every"}) for d in (new, old)
        )
        if now_asked != then_asked or self._manifest.retired:
            return
        # A state rests on the first survey, and on the wording of what takes it in.
        alike = (new.topic, new.condition.prompts) == (old.topic, old.condition.prompts)
        for place, note in sorted(old.notes.taken.items()) if alike else ():
            seats = [d.condition.agents[note.seat - 1].option(note.component) for d in (new, old)]
            kept = seats[0] == seats[1] and new.agents[note.seat - 1].model.label in same
            if kept and note.turn <= self._at and place not in new.notes.taken:
                yield note
        turns = [turn for turn in new.condition.survey_turns if turn <= self._at]
        theirs = {item.name: item for item in old.topic.items}
        for turn, agent, item in product(turns, new.surveyed, new.topic.items):
            place = turn, agent.seat, item.name
            if place in old.answers and place not in new.answers and agent.model.label in same:
                before, stored = old.agents[agent.seat - 1], theirs[item.name]
                now = survey_step(new, turn, agent, item).requests
                alike = (before.rater.label, stored.scale) == (agent.rater.label, item.scale)
                if now and alike and survey_step(old, turn, before, stored).requests == now:
                    yield old.answers[place]

    def _condition(self, name: str, new: Condition) -> Condition:
        stored, at = self._manifest.design.conditions, self._at
        source = new.continues or (
            name if name in stored or len(stored) > 1 else next(iter(stored))
        )
        if source not in stored:
            raise InputError(
                f"Condition '{name}': say under 'continues' which condition of {self._folder} it "
                f"forks. {suggest(source, stored)}"
            )
        old = stored[source]
        if len(old.agents) != len(new.agents) or _links(old, new) != _links(new, new):
            raise InputError(
                f"Condition '{name}' needs the seats and the network of the stored '{source}'."
            )
        for turn, text in new.moderator.items():
            if turn <= at and old.moderator.get(turn) != text:
                raise InputError(
                    f"In condition '{name}' the moderator speaks before turn {turn}, which is "
                    f"history. Move it to turn {at + 1} or later."
                )
        if at > new.turns:
            raise InputError(
                f"Condition '{name}' ends before turn {at}. Raise 'turns', or lower `at`."
            )
        seats = tuple(map(self._briefed, old.agents, new.agents))
        late = any(at + 1 in _BRIEFING.readings(seat) for seat in seats)
        if at == new.turns and (late or (new.alone, new.placebo) != (old.alone, old.placebo)):
            raise InputError(
                f"Condition '{name}' adds no turn. Keep its 'alone', 'placebo' and 'briefing'."
            )
        shared = at
        if at == new.turns:  # a copy, whose own turns are those of its source
            shared = old.fork.shared if old.fork and old.fork.shared < at else 0
        said = {turn: text for turn, text in old.moderator.items() if turn <= at}
        # A change counts from the fork, so a survey must stand there.
        polled = any(shared not in new.at(n + 1).survey_turns for n in range(len(new.tables) or 1))
        name = self._folder.resolve().name
        talked = old.fork.placebo if old.fork and at == new.turns else old.placebo
        fork = Fork(run=name, condition=source, at=at, shared=shared, placebo=talked, polled=polled)
        changed = {"fork": fork, "moderator": said | new.moderator, "agents": seats}
        changed["phases"] = self._phases(old, new)
        changed["draw"] = old.draw  # it goes on with its source's debates, whatever it states
        if old.rotation == new.rotation:  # so that each debate keeps its model
            changed["staggered"] = old.staggered
        return new.model_copy(update=changed)

    def _phases(self, old: Condition, new: Condition) -> tuple[Phase, ...]:
        """Those that are over keep the instruction and the length that they ran with."""
        over = {p.name: p for p, turns in old.turns_by_phase() if turns and turns[-1] <= self._at}
        phases = []
        for phase in new.phases:
            ran = over.get(phase.name, phase)
            phases.append(phase.model_copy(update=ran.model_dump(include={"instruction", "words"})))
        return tuple(phases)

    def _briefed(self, old: Seat, new: Seat) -> Seat:
        """What was read stays read, and a new briefing comes at the fork."""
        read = {
            str(turn): text for turn, text in _BRIEFING.readings(old).items() if turn <= self._at
        }
        read |= {
            str(self._at + 1): t for t in _BRIEFING.readings(new).values() if t not in read.values()
        }
        return new.model_copy(update={_BRIEFING.name: read}) if read else new

    def _check(self, new: Debate, to_the_end: bool) -> None:
        assert new.condition.fork
        name, topic, repetition = new.key
        which = f"repetition {repetition} of '{new.condition.fork.condition}' on {topic}"
        old = self._debates.get((new.condition.fork.condition, topic, repetition))
        if old is None:
            raise InputError(f"{self._folder} has no {which}. Check 'topics' and 'repetitions'.")
        if len(old.replies) < (new.condition.turns if to_the_end else self._at):
            raise InputError(
                f"In {self._folder}, {which} has {len(old.replies)} turns. Lower `at`."
            )
        has_phases = new.condition.phases or old.condition.phases
        for turn in range(1, self._at + 1) if has_phases else ():
            if _course(new, turn) != _course(old, turn):
                raise InputError(
                    f"Condition '{name}' has another phase, speaker or listener at turn {turn} "
                    f"than {which} in {self._folder}. Keep its 'phases' up to turn {self._at}."
                )
        if new.condition.turns <= self._at and not to_the_end:
            raise InputError(f"The small table of {which} would get no new turn. Lower `at`.")
        now_seated, then_seated = ([(a.name, a.persona) for a in d.agents] for d in (new, old))
        if now_seated != then_seated or new.topic.subject != old.topic.subject:
            raise InputError(
                f"Condition '{name}' seats other personas, or has another subject, than {which} "
                f"in {self._folder}. Use its 'agents', 'personas', 'seed' and topics."
            )


def _course(debate: Debate, turn: int) -> Any:
    schedule, seat = debate.schedule, debate.speaker(turn).seat
    return (
        debate.stage(turn).phase,
        seat,
        schedule.listeners(turn, seat),
        schedule.heard_until(turn),
    )


def _settings(condition: Condition | None) -> Any:
    return condition and condition.model_dump(mode="json", exclude={"fork"})


def _links(condition: Condition, upto: Condition) -> list[object]:
    network, count = condition.network, min(upto.repetitions, condition.repetitions)
    return [network.links(n + 1) for n in range(count)] if network else []
