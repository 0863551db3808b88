"""The methods text on the conditions, the personas and the procedure."""

from collections import defaultdict
from collections.abc import Iterable

from debatesim.debate.debate import Debate
from debatesim.design.condition import Condition
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.reporting.conditions import DESIGN, PROCEDURE, described
from debatesim.reporting.conditions.seats import small_talk, subjects_of
from debatesim.reporting.wording import counted, listed, span
from debatesim.storage.stored_run import StoredRun


def of_debates(run: StoredRun) -> list[str]:
    sentences = [_size(run), *described(DESIGN, run)]
    if added := "; ".join(run.manifest.extensions):
        sentences.append(f"The study was extended after it had results: {added}.")
    return [*sentences, *_personas(run), *run.design.without_view]


def procedure(run: StoredRun) -> list[str]:
    return [*described(PROCEDURE, run), *run.manifest.retired]


def of_messages(run: StoredRun) -> list[str]:
    design = run.design
    messages = counted(len({c.message for c in design.conditions.values()}), "message")
    controls = []
    for control in design.controls.values():
        if control.placebo:
            controls.append(f"a line of small talk about {small_talk(control)}")
        else:
            controls.append("no message")
    sentences = [
        f"The study compared {messages} on {listed(subjects_of(design))}. The same agents read "
        f"each one separately, and nobody replied. In the control they read {listed(controls)}."
    ]
    if not run.finished:
        sentences.append("It is not finished.")
    if added := "; ".join(run.manifest.extensions):
        sentences.append(f"It was extended after it had results: {added}.")
    return [*sentences, *design.without_view, *_personas(run)]


def _size(run: StoredRun) -> str:
    conditions, subjects = run.design.conditions, subjects_of(run.design)
    text = f"The design had {counted(len(conditions), 'condition')}"
    if factors := _factors(conditions.values()):
        text += f", crossing {listed(factors)}"
    finished = sum(debate.finished for debate in run.debates)
    return (
        f"{text}, and {finished} of its {counted(len(run.debates), 'debate')} "
        f"{'was' if finished == 1 else 'were'} finished. "
        f"The {'topics were' if len(subjects) > 1 else 'topic was'} {listed(subjects)}."
    )


def _factors(conditions: Iterable[Condition]) -> list[str]:
    """Each with its levels in brackets."""
    levels: dict[str, list[str]] = defaultdict(list)
    for condition in conditions:
        for factor, level in condition.levels.items():
            if level not in levels[factor]:
                levels[factor].append(level)
    return [f"{factor} ({', '.join(names)})" for factor, names in levels.items()]


def _personas(run: StoredRun) -> list[str]:
    if panel := run.design.panel:
        known = ["group", *panel.described]
        if panel.known:
            known.append(f"earlier answers to {listed(panel.known)}")
        text = f"Agents knew their respondents' {listed(known)}, and not their ids."
        if any(model.server for model in run.design.models):
            text += " These data were sent to the API."
        return [text]
    seated = _seated_narratives(run)
    default = set[str]().union(*seated.pop(DEFAULT_GROUP, {}).values())
    sentences = []
    if seated:
        counts = [f"{span(map(len, sets.values()))} {group}" for group, sets in seated.items()]
        where = ", in a condition that had their group," if len(run.design.conditions) > 1 else ""
        sentences.append(
            "A persona is a short narrative about one person. The personas that were seated"
            f"{where} numbered {listed(counts)}."
        )
    if crossing := sum(map(_has_crosser, run.debates)):
        sentences.append(
            f"In {counted(crossing, 'debate')}, a persona held the other group's view of the topic."
        )
    if len(default) == 1:
        sentences.append(f'The default agent was told only "{default.pop()}"')
    return sentences


def _seated_narratives(run: StoredRun) -> dict[str, dict[str, set[str]]]:
    """By group, and then by condition."""
    if run.manifest.narratives:  # a panel that was shared without its respondents
        return {}
    seated: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for debate in run.debates:
        for agent in debate.agents:
            if agent.model.is_language_model:
                seated[agent.persona.group][debate.key[0]].add(agent.persona.narrative)
    return seated


def _has_crosser(debate: Debate) -> bool:
    return any(debate.topic.subject.lower() in agent.persona.crosses for agent in debate.agents)
