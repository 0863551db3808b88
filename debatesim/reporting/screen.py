"""The first screen: what was run, what was found, on what scale, and how far to trust it."""

import html
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from debatesim.agents.belief.component import has_beliefs
from debatesim.analysis.pooled import Pooled
from debatesim.design.models import SCRIPT
from debatesim.design.participants import is_people
from debatesim.reporting.caveats.caveat import Caveat
from debatesim.reporting.caveats.of_replies import censoring
from debatesim.reporting.conditions.seats import models_in_words
from debatesim.reporting.results.table import Headline
from debatesim.reporting.wording import (
    MOST_NAMED,
    capital,
    counted,
    high_end,
    in_conditions,
    listed,
    plain,
    quoted,
)
from debatesim.support.sentences import sentences
from debatesim.support.terminal import WIDTH, printable
from debatesim.survey import METHODS

_LINES = 27  # so that a command can add three
_MOST_DETAILS = 4
_MOST_LISTED = 4  # topics
_NO_SCORES, _NO_EFFECTS = "There are no scores yet.", "No agent has a score after a message."
_NOT_PEOPLE = "The scores describe a language model under these prompts, and not people."


@dataclass(frozen=True)
class Screen:
    """All of it is plain text, for a terminal or a page to lay out."""

    title: str
    runs: str  # their names
    design: str  # what was run
    headlines: Sequence[str]  # the main finding, and at most one more
    details: Sequence[str]  # the figures behind the finding, most telling first
    left_out: int  # further ones, which only the tables have
    key: str  # how to read the details
    scale: str
    trust: Sequence[str]  # the main limit comes first

    @property
    def ran(self) -> str:
        return f"{self.runs}: {self.design}"

    @property
    def finding(self) -> str:
        return " ".join(self.headlines)

    @property
    def result(self) -> str:
        """One sentence, as for a figure's alternative text."""
        return sentences(self.finding)[0]

    def figures(self, most: int = _MOST_DETAILS) -> list[str]:
        """The details, and then a count of those that are left out."""
        more = self.left_out + len(self.details[most:])
        rest = [f"The tables have {counted(more, 'more estimate')}."] if more and most else []
        return [*self.details[:most], *rest]

    def as_text(self) -> str:
        """Long names cost first the details, and then the ends of paragraphs."""
        tries = [(count, _LINES) for count in range(_MOST_DETAILS, -1, -1)]
        tries += [(0, longest) for longest in range(6, 0, -1)]
        layouts = (self._lines(*sizes) for sizes in tries)
        return "\n".join(next(lines for lines in layouts if len(lines) <= _LINES))

    def as_html(self) -> str:
        def paragraph(text: str, label: str = "") -> str:
            return f"<p>{label and f'<b>{label}</b> '}{html.escape(text)}</p>" if text else ""

        def bullets(texts: Sequence[str]) -> str:
            return f"<ul>{''.join(f'<li>{html.escape(text)}</li>' for text in texts)}</ul>"

        return (
            f"{paragraph(self.ran)}{paragraph(self.finding, 'Finding:')}{bullets(self.figures())}"
            f"{paragraph(f'{self.scale} {self.key}'.strip())}"
            f"<p><b>How far to trust it:</b></p>{bullets(self.trust)}"
        )

    def _lines(self, details: int, longest: int) -> list[str]:
        def wrap(text: str, bullet: str = "") -> list[str]:
            return textwrap.wrap(
                " ".join(printable(text).split()),
                WIDTH,
                initial_indent=bullet,
                subsequent_indent=" " * len(bullet),
                break_on_hyphens=False,
                max_lines=longest,
            )

        lines = [*wrap(self.ran), "", *wrap(f"Finding: {self.finding}")]
        lines += [line for text in self.figures(details) for line in wrap(text, "- ")]
        if scale := wrap(f"{self.scale} {self.key}"):
            lines += ["", *scale]
        lines += ["", "How far to trust it:"]
        return lines + [line for text in self.trust for line in wrap(text, "- ")]


def first_screen(
    study: Pooled, headlines: Sequence[Headline], caveats: Sequence[Caveat], checks: pd.DataFrame
) -> Screen:
    """Headlines and caveats come in order of rank. `checks` is the table `validity`."""
    lead = (
        headlines[0] if headlines else Headline(0, _NO_EFFECTS if study.of_messages else _NO_SCORES)
    )
    findings = [lead.text, *(other.text for other in headlines[1:2])]
    brackets = "Brackets hold 95% intervals." if "[" in "".join([*findings, *lead.details]) else ""
    trust = [caveat.text for caveat in caveats[:2]]
    if trust:
        trust[0] = f"Main limit: {trust[0]}"
    trust += [caveat.text for caveat in censoring(study.runs.values())]
    closing = [*_passed(checks), _whose_scores(study)]
    if len(caveats) > 2:
        closing.append(f"The full analysis lists {counted(len(caveats) - 2, 'more limit')}.")
    return Screen(
        title=_title(study),
        runs=", ".join(run.folder.resolve().name for run in study.runs.values()),
        design=_design(study),
        headlines=findings,
        details=lead.details[:_MOST_DETAILS],
        left_out=len(lead.details[_MOST_DETAILS:]),
        key=f"{brackets} {lead.key}".strip(),
        scale=_scale(study, " ".join([*lead.details, *findings])),
        trust=[*trust, " ".join(closing)],
    )


def _whose_scores(study: Pooled) -> str:
    of_people = {is_people(group) for _, _, _, group in study.moves}
    if not any(run.design.has_participant for run in study.runs.values()):
        return _NOT_PEOPLE
    text = "Participants' scores describe those who took part, and no wider population."
    if False in of_people:
        text += " Agents were asked in another way, and their scores describe a language model."
    return text


def _few(names: Sequence[str], most: int, kind: str) -> str:
    distinct = list(dict.fromkeys(names))
    return listed(distinct) if 0 < len(distinct) <= most else counted(len(distinct), kind)


def _topics(study: Pooled) -> str:
    subjects = [topic.subject for c in study.conditions.values() for topic in c.topics]
    return _few(subjects, _MOST_LISTED, "topic")


def _title(study: Pooled) -> str:
    what = "Simulated debates"
    if any(run.design.has_participant for run in study.runs.values()):
        what = "Debates with participants"
    elif study.of_messages:
        what = "Simulated readers of messages"
    elif not any(condition.turns for condition in study.conditions.values()):
        what = "A survey of simulated agents"
    return f"{what} on {_topics(study)}"


def _design(study: Pooled) -> str:
    conditions, runs = study.conditions, study.runs.values()
    debates = [debate for run in runs for debate in run.debates]
    finished = sum(debate.finished for debate in debates)
    count = counted(len(debates), "debate")
    if finished < len(debates):
        count = f"{finished} of {count} finished,"
    seats = [seat for condition in conditions.values() for seat in condition.agents]
    groups = [seat.group for seat in seats if seat.models[0].is_language_model]
    models = [m.short_name for c in conditions.values() for m in c.language_models]
    if study.of_messages:
        text = _read(study)
    else:
        text = f"{count} on {_topics(study)}"
        text += f", in {len(conditions)} conditions." if len(conditions) > 1 else "."
    text += _factors(study)
    if people := sum(len(d.presence) for run in runs for d in run.debates + run.controls):
        text += f" {counted(people, 'participant')} began, counting those in any control."
    if models:
        who = f"{_few(groups, _MOST_LISTED, 'group')} personas"
        if any(condition.tables for condition in conditions.values()):
            who = "the respondents of a survey"
        elif len(set(groups)) > _MOST_LISTED:
            who = f"personas of {len(set(groups))} groups"
        text += f" Language-model agents ({_few(models, 2, 'model')}) played {who}"
        roles = [seat.label for seat in seats if seat.label not in ("", seat.group)]
        text += f", seated as {_few([*map(plain, roles)], _MOST_LISTED, 'role')}." if roles else "."
    scripted = [n for n, c in conditions.items() if any(m.backend == SCRIPT for m in c.models)]
    scripted = [name for name in scripted if conditions[name].turns]
    if scripted and not study.of_messages:
        text += " " + capital(f"{in_conditions(scripted, conditions, 1)}they heard a script.")
    return " ".join([text, *_models(study), *_controls(study)])


def _factors(study: Pooled) -> str:
    levels = defaultdict(list)
    for condition in study.conditions.values():
        for factor, level in condition.levels.items():
            levels[plain(factor)].append(plain(level))
    if not 1 < len(levels) <= _MOST_LISTED:
        return ""
    crossed = (f"{name} ({_few(own, _MOST_LISTED, 'level')})" for name, own in levels.items())
    return f" They cross {listed(crossed)}."


def _models(study: Pooled) -> list[str]:
    """What a name such as "republican tuned" stands for, where conditions differ in models."""
    users = defaultdict(list)
    for name, condition in study.conditions.items():
        if condition.language_models:
            users[models_in_words(condition)].append(name)
    if len(users) > MOST_NAMED:
        return ["The methods say which condition ran on which model."]
    return [
        capital(f"{in_conditions(names, study.conditions, MOST_NAMED)}they ran on {models}.")
        for models, names in (users.items() if len(users) > 1 else ())
    ]


def _read(study: Pooled) -> str:
    messages = counted(len({own.message for own in study.conditions.values()}), "message")
    agents = counted(len(study.first_answers[["group", "persona"]].drop_duplicates()), "agent")
    return f"{messages} on {_topics(study)}, each read once, alone, by the same {agents}."


def _controls(study: Pooled) -> list[str]:
    """The first control of each kind."""
    every = study.conditions | study.added
    kinds: dict[bool, tuple[str, str]] = {}
    for name in study.control_of.values():
        if every[name].placebo:
            kinds.setdefault(True, (name, f"is small talk about {every[name].small_talk}"))
        elif every[name].alone:
            kinds.setdefault(False, (name, "has each agent hear only itself"))
        elif every[name].message:
            kinds.setdefault(False, (name, "is no message"))
    unnamed = "One control" if len(kinds) > 1 else "The control"
    return [
        f"{unnamed if name in study.added else f'The control {quoted(name)}'} {text}."
        for name, text in kinds.values()
    ]


def _scale(study: Pooled, said: str) -> str:
    """Of many topics, it explains those that come first in what is `said`."""
    topics = [topic for condition in study.conditions.values() for topic in condition.topics]
    topics.sort(key=lambda topic: len(said.partition(plain(topic.name))[0]))
    items = {(t.name, item.name): item for t in topics for item in t.items if item.scale}
    if not items:
        return ""
    scales = dict.fromkeys("from {:g} to {:g}".format(*item.ends) for item in items.values())
    surveyed = not any(map(has_beliefs, study.conditions.values()))
    text = f"Scores {'come from private surveys, and ' * surveyed}run {' or '.join(scales)}."
    methods = set(study.first_answers["method"]) & set(METHODS)
    if surveyed and any(METHODS[name].reads_pairs for name in methods):
        text += " They sum up answers on opposed statements."
    if len(items) == 1:
        return f"{text} High means {high_end(*items.values())}"
    meanings = [f"On {plain(topic)}, high means {high_end(i)}" for (topic, _), i in items.items()]
    more = ["The methods give the other items."] if len(items) > 2 else []
    return " ".join([text, *meanings[:2], *more])


def _passed(checks: pd.DataFrame) -> list[str]:
    """Any other outcome is among the limits."""
    checked = checks.dropna(subset="gap")
    if checked.empty or (checked["verdict"] != "passed").any():
        return []
    gaps = dict.fromkeys(f"{gap:.1f}" for gap in (checked["gap"].min(), checked["gap"].max()))
    return [
        "The survey passed its known-groups check: groups that should differ began "
        f"{' to '.join(gaps)} points apart."
    ]
