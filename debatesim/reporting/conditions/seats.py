"""Who takes part in a condition, where its debates come from, and what it is compared with."""

from collections import Counter
from pathlib import PurePath

from debatesim.agents.task import is_assigned
from debatesim.design.condition import Condition, Treatment
from debatesim.design.experiment import Design
from debatesim.design.models import HUMAN, SCRIPT
from debatesim.design.participants import SERVED, is_people
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.reporting.conditions.aspect import Aspect, Cells
from debatesim.reporting.wording import counted, listed, quoted, span
from debatesim.storage.stored_run import StoredRun
from debatesim.support.sentences import agents_of


class Seats(Aspect):
    """Who talks, about what, and for how long."""

    def sentence(self, run: StoredRun, condition: Condition) -> str:
        debates = counted(condition.repetitions, "planned debate" if condition.people else "debate")
        if run.design.runs_until_decided:  # each topic stops in its own time
            names = [name for name, own in run.design.conditions.items() if own is condition]
            counts = Counter(debate.key[:2] for debate in run.debates if debate.key[0] in names)
            debates = f"{span(counts.values())} debates"
        topics = _on_topics(run.design, condition)
        if condition.table_topics:
            topics = " in all, each table on its own topic"
        return f"{_who_sat(condition)} {_what_they_did(condition)}, in {debates}{topics}."

    def notes(self, condition: Condition) -> list[str]:
        notes = [who_talks(condition)]
        if condition.placebo:
            notes.append(
                "The survey still asks about the topic, which shows how far unrelated talk moves "
                "it."
            )
        elif condition.alone:
            notes.append("This shows how far agents move with nobody to persuade them.")
        if any(
            s.group == DEFAULT_GROUP and s.is_counted and not is_assigned(s)
            for s in condition.agents
        ):
            notes.append("A default agent is given no side, so it shows the model's own view.")
        return notes

    def cells(self, condition: Condition) -> Cells:
        seats = _seats_by_group(condition)
        components: list[str] = []
        for seat in condition.agents:
            components += [name for name in seat.model_extra or () if name != SERVED]
        return {
            "seats": ", ".join(f"{count} {group}" for group, count in seats.items()),
            "personas": ", ".join(f"{len(condition.personas[group])} {group}" for group in seats),
            "model": "; ".join(model.label for model in condition.language_models),
            "topics": ", ".join(topic.name for topic in condition.topics),
            "turns": condition.turns,
            "repetitions": condition.repetitions,
            "agents have": ", ".join(dict.fromkeys(components)) or None,
            "talk": condition.small_talk or ("alone" if condition.alone else None),
        }


class Fork(Aspect):
    def sentence(self, run: StoredRun, condition: Condition) -> str:
        if not (fork := condition.fork):
            return ""
        writers = []
        for debate in run.debates:
            if debate.condition.fork == fork:
                writers += [reply.model for reply in debate.replies if reply.model]
        text = f"the debates up to turn {fork.at} were taken from the run {fork.run}"
        if writers:
            text += f", where {listed(writers)} spoke"
        if fork.at < condition.turns:
            text += f". What follows holds from turn {fork.at + 1}"
        if fork.shared:
            text += f". The turns up to {fork.shared} ran under other conditions"
            if fork.shared in condition.survey_turns:
                text += (
                    ", so agents were surveyed there, changes count from there, and a control has "
                    "the same history"
                )
        return f"{text}."

    def notes(self, condition: Condition) -> list[str]:
        if not (fork := condition.fork):
            return []
        return [f"The turns up to {fork.at} were taken from the run {fork.run}."]


class Control(Aspect):
    def sentence(self, run: StoredRun, condition: Condition) -> str:
        if not condition.control:
            return ""
        added = run.design.controls.get(condition.control)
        if not added:
            return f"changes were compared with those in {quoted(condition.control)}."
        how = "each hearing only itself"
        if added.placebo:
            how = f"talking about {small_talk(added)}"
        who = "other participants" if condition.people else "the same agents"
        return f"changes were compared with a control: {who} {how}."

    def sentences(self, run: StoredRun) -> list[str]:
        sentences = super().sentences(run)
        controls = run.design.conditions | run.design.controls
        debates = [own for own in run.design.conditions.values() if own.turns and not own.placebo]
        if any(controls[own.control].placebo for own in debates if own.control):
            sentences.append(
                "A debate's opening named its topic and that of small talk did not, so a change "
                "beyond that control includes what naming the topic does."
            )
        return sentences

    def cells(self, condition: Condition) -> Cells:
        return {"control": condition.control}


def who_talks(condition: Condition) -> str:
    """One sentence, short enough to stand under the title of a panel."""
    scripted = {n for n, seat in enumerate(condition.agents, 1) if seat.models[0].backend == SCRIPT}
    who = _who_is_played(condition)
    s = "s" if len(condition.agents) - len(scripted) == 1 else ""
    placebo = f"{condition.small_talk}, as a placebo"
    if not condition.turns:
        return f"{who} answer{s} the survey, and nobody talks."
    if isinstance(condition.order, tuple) and {*condition.order} <= scripted:
        text = f"a text on {placebo}" if condition.placebo else "a text"
        return f"{who} read{s} {text}, and nobody replies."
    about = f" about {placebo}" if condition.placebo else ""
    if condition.alone:
        return f"{who} speak{s} alone{about}: nobody hears anybody else."
    if condition.phases:
        return f"{who} take{s} part in a debate{about or ' about the topic'}."
    if scripted:
        return f"{who} talk{s} with a scripted partner{about}."
    return f"{who} talk{s}{about or ' about the topic'}."


def models_in_words(condition: Condition) -> str:
    """Such as 'SmolLM3-3B, fine-tuned with the adapter "right"'. Empty without a language model."""
    models = []
    for model in condition.language_models:
        changes = []
        for own in model.acting.interventions:
            name = own.described(f'"{PurePath(own.name).name}"', with_kind=False)
            changes.append(f"{own.verb} with the {own.kind} {name}")
        models.append(", ".join([model.base.short_name, *changes]))
    return listed(models) if models else ""


def small_talk(treatment: Treatment) -> str:
    """Every subject of a placebo, as words that can follow "about"."""
    if len(treatment.placebo) == 1:
        return treatment.small_talk
    return f"subjects that the repetitions took in turn ({'; '.join(treatment.placebo)})"


def subjects_of(design: Design) -> list[str]:
    subjects = []
    for condition in design.conditions.values():
        subjects += [topic.subject for topic in condition.topics]
    return list(dict.fromkeys(subjects))


def _seats_by_group(condition: Condition) -> Counter[str]:
    return Counter(seat.group for seat in condition.agents)


def _who_is_played(condition: Condition) -> str:
    """Everyone but the scripts."""
    if condition.tables:
        return "Agents who stand in for respondents"
    counts: Counter[str] = Counter()
    for seat in condition.agents:
        if is_people(seat.group):
            counts[agents_of(seat.group).removesuffix("s")] += 1
        elif seat.models[0].backend == HUMAN:
            counts["participant"] += 1
        elif seat.models[0].backend != SCRIPT:
            counts[f"{seat.group} agent"] += 1
    if not counts:
        return "No agents"
    return listed(counted(count, kind) for kind, count in counts.items())


def _who_sat(condition: Condition) -> str:
    if condition.tables:
        respondents = sum(map(len, condition.personas.values()))
        tables = f"{counted(len(condition.tables), 'table')} of {span(map(len, condition.tables))}"
        return f"agents who stood in for {respondents} respondents, at {tables},"
    if condition.people:
        scripts = any(model.backend == SCRIPT for model in condition.models)
        return _who_is_played(condition) + (", with a script," if scripts else "")
    seats = _seats_by_group(condition)
    groups = listed(f"{'one' if count == 1 else count} {group}" for group, count in seats.items())
    last_count = list(seats.values())[-1]
    return f"{groups} agent" if last_count == 1 else f"{groups} agents"


def _what_they_did(condition: Condition) -> str:
    if not condition.turns:
        text = "answered the survey without any talk"
    elif condition.in_cycles and condition.tables:
        text = f"shared {counted(round(condition.cycles), 'round')} of turns"
    else:
        text = f"shared {counted(condition.turns, 'turn')}"
    if condition.placebo:
        text += f" of small talk about {small_talk(condition)}"
    if condition.alone:
        text += ", each hearing only itself"
    return text


def _on_topics(design: Design, condition: Condition) -> str:
    """They are named only where the condition lacks some of the study's."""
    subjects = list(dict.fromkeys(topic.subject for topic in condition.topics))
    several = len(subjects) > 1
    if len(subjects) == len(subjects_of(design)):
        return " on each topic" if several else ""
    return f" on each of {listed(subjects)}" if several else f" on {listed(subjects)}"
