"""Which remark moved an agent: its survey is asked again, with one remark changed at a time.

Leaving a remark out also shortens the record, and may change who spoke last. So a remark is named
only if it counts in three ways: against leaving it out, against idle words of the same length in
its place, and against those words when both are moved to the front of the record.
"""

import math
import tempfile
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import stdev

import pandas as pd

from debatesim.agents.agent import Agent
from debatesim.agents.belief.component import BY_RULE
from debatesim.analysis.beliefs import updates
from debatesim.analysis.estimators.moves import name_of, steps
from debatesim.analysis.pooled import Row
from debatesim.backends.base import can_read
from debatesim.backends.pool import Pool
from debatesim.debate.debate import Debate
from debatesim.debate.steps import poll_step
from debatesim.design.topics import Item
from debatesim.events import Answer
from debatesim.prompting.templates import IDLE
from debatesim.prompting.view import Remark
from debatesim.reporting.findings import Findings, Section
from debatesim.reporting.run import Run, open_run
from debatesim.reporting.wording import counted, plain
from debatesim.running.asking import ask
from debatesim.running.stored import found_again
from debatesim.storage import packs
from debatesim.storage.store import Store
from debatesim.storage.stored_run import StoredRun
from debatesim.support.changes import refuse_changes
from debatesim.support.errors import InputError

Record = list[Remark]

_LEAST = 0.05  # of the scale: the least effect that is named
_LEAST_STEP = 0.005  # the same for a belief, which has no noise
_NOISES = 2.5  # standard deviations of a move that has no cause
_IDLE_EDITS = 16
_NAMED, _PLACE, _NOISE, _NONE, _UNKNOWN = _VERDICTS = (
    "moved it",
    "only in its place",
    "within noise",
    "no effect",
    "not known",
)
_MEANINGS = (
    "the remark counts wherever it stands, and by more than noise",
    "it counts where it was said and not earlier in the record, as an echo of the last word would",
    "scores move about as far for no reason",
    f"it changes the score by under {_LEAST:.0%} of the scale",
    "an answer had no score, or a record did not fit the model's context window",
)
_COLUMNS = """seat group persona item score turn speaker remark effect left_out moved_first needed
verdict"""


@dataclass(frozen=True)
class _Survey:
    """One stored answer, which can be asked again on another record."""

    debate: Debate
    agent: Agent
    item: Item
    answer: Answer

    @property
    def record(self) -> Record:
        return self.debate.hearing.history(
            self.agent.seat, self.answer.turn, self.answer.dropped_turns
        )

    @property
    def least(self) -> float:
        return _LEAST * (self.item.ends[1] - self.item.ends[0])

    def idle(self, length: int) -> str:
        """About so many characters that say nothing, in the debate's language."""
        line = IDLE.filled(self.debate.condition.prompts)
        words, text = cycle(line.split() or ["..."]), ""
        while len(text) < length:
            text += f"{next(words)} "
        return text.strip()

    def scores(self, records: Sequence[Record], pool: Pool) -> list[float]:
        backend, at = pool.backend(self.agent.model), self.answer.turn
        polls = [poll_step(self.debate, at, self.agent, self.item, history=r) for r in records]
        fitting = [n for n, poll in enumerate(polls) if can_read(backend.reader, poll.requests)]
        results = ask(backend, [polls[n].requests for n in fitting], f"Seat {self.agent.seat}")
        scores = [math.nan] * len(polls)
        for number, result in zip(fitting, results, strict=True):
            answer = polls[number].finish(result)
            if isinstance(answer, Answer) and answer.score is not None:
                scores[number] = answer.score
        return scores


def explain(
    run: Run | str | Path, debate: str | int, *, turn: int | None = None, seat: int | None = None
) -> Findings:
    """Say which remark of a debate moved each agent, by asking its survey again without each.

    `debate` is an ID from the table `moves`, such as "main/climate_change/3", or a debate's number
    in the run, from 1. `turn` chooses an earlier survey than the last, and `seat` one agent. It
    uses the model that the run pinned, and writes nothing. The table is `remarks`.
    """
    stored = open_run(run).stored
    chosen = _find(stored, str(debate))
    surveys = _surveys(chosen, turn, seat)
    if stored.manifest.narratives and not stored.design.panel:
        raise InputError(f"{stored.folder} has no respondents.json, so its agents cannot be asked.")
    rows: list[Row] = []
    sentences: list[str] = []
    with tempfile.TemporaryDirectory() as scratch:
        pool = _pinned(stored, [s for s in surveys if s.answer.method != BY_RULE], Path(scratch))
        for survey in surveys:
            if survey.answer.method == BY_RULE:
                found = _updates(survey)
            else:
                found = _remarks(survey, pool, _control_noise(stored, chosen, survey.item))
            rows += found
            sentences += _describe(survey, found)
    pool.report_usage()
    table = pd.DataFrame(rows, columns=_COLUMNS.split())
    methods = {survey.answer.method for survey in surveys}
    if BY_RULE in methods:
        sentences.append("For a belief agent, an effect is the step that its rule took.")
    if methods - {BY_RULE}:
        sentences.append(
            "An effect is the score with the remark, minus the score with idle words in its place. "
            "The other remarks stay as they were, so it leaves out what the remark made others say."
        )
    meanings = zip(_VERDICTS, _MEANINGS, strict=True)
    asked = set(table["verdict"][table["left_out"].notna() | (table["verdict"] == _UNKNOWN)])
    sentences += [f'"{v.capitalize()}": {m}.' for v, m in meanings if v in asked]
    item = ["item"] if len(chosen.topic.items) > 1 else []
    few = table[["persona", *item, "turn", "speaker", "effect", "verdict", "remark"]]
    title = f"What moved the agents of {chosen.id}"
    return Findings([Section("remarks", title, sentences, table, few)], debate=chosen.id)


def _find(run: StoredRun, wanted: str) -> Debate:
    known = {debate.id: debate for debate in run.debates + run.controls}
    numbered = {str(number): debate for number, debate in enumerate(run.debates, 1)}
    if found := known.get(wanted) or numbered.get(wanted):
        return found
    raise InputError(
        f"{run.folder} has no debate '{wanted}'. Give `debate` a number from 1 to {len(numbered)}, "
        f"or an ID from the table 'moves', such as {run.debates[0].id}."
    )


def _surveys(debate: Debate, turn: int | None, seat: int | None) -> list[_Survey]:
    agents = [agent for agent in debate.agents if agent.model.is_language_model]
    if seat is not None:
        if seat not in (seats := [agent.seat for agent in agents]):
            hint = f"Choose from: {', '.join(map(str, seats))}."
            raise InputError(f"In {debate.id}, no model has the `seat` {seat}. {hint}")
        agents = [debate.agents[seat - 1]]
    turns = sorted({at for at, _, _ in debate.answers if at})
    if turn is not None and turns and turn not in turns:
        hint = f"Choose from: {', '.join(map(str, turns))}."
        raise InputError(f"{debate.id} has no survey after the `turn` {turn}. {hint}")
    at = turn or max(turns, default=0)
    surveys = [
        _Survey(debate, agent, item, answer)
        for agent in agents
        for item in debate.topic.items
        if (answer := debate.answers.get((at, agent.seat, item.name))) and answer.score is not None
    ]
    surveys = [s for s in surveys if (_updates(s) if s.answer.method == BY_RULE else s.record)]
    if not surveys:
        raise InputError(f"In {debate.id}, no agent gave a score after hearing a remark.")
    return surveys


def _pinned(run: StoredRun, surveys: Sequence[_Survey], scratch: Path) -> Pool:
    """Another revision, or other files under the same name, would explain another model.

    A pack's adapters and directions are put in `scratch`.
    """
    models = list(dict.fromkeys(survey.agent.model for survey in surveys))
    store = Store(run.folder)
    find = partial(found_again, store=store, folders=packs.folders(store, run.manifest, scratch))
    pool = Pool(located=find)
    for model in models:
        find(model)  # refuses a backend that is not registered
        then = run.manifest.pins[model.label]
        before, now = ({"model": pin.model_dump()} for pin in (then, pool.pin(model, then)))
        refuse_changes(run.folder, before, now, fix="Put that model back, to explain its debates.")
    pool.keep_only(models)
    return pool


def _control_noise(run: StoredRun, debate: Debate, item: Item) -> float:
    """The standard deviation of moves in the placebo, beyond those that a whole group makes."""
    name = debate.condition.control
    moves = [
        step
        for other in run.debates + run.controls
        if other.key[:2] == (name, debate.topic.name) and other.condition.placebo
        for step in steps(other)
        if step["item"] == item.name
    ]
    if not moves:
        return 0
    table = pd.DataFrame(moves)
    cells = table.groupby(["group", "turn"])["move"]
    freedom = len(table) - cells.ngroups
    squares = ((table["move"] - cells.transform("mean")) ** 2).sum()
    return math.sqrt(squares / freedom) if freedom else 0


def _updates(survey: _Survey) -> list[Row]:
    """A belief agent's stored updates say what moved it, and no model is asked."""
    debate, agent, (low, high) = survey.debate, survey.agent, survey.item.ends
    place = {
        "seat": agent.seat,
        "group": agent.persona.group,
        "persona": name_of(agent, debate),
        "item": survey.item.name,
        "score": survey.answer.score,
    }
    rows = []
    for turn, speaker, text, step in updates(debate, agent, survey.item, survey.answer.turn):
        effect = step * (high - low)
        found = {"effect": effect, "verdict": _NAMED if abs(step) >= _LEAST_STEP else _NONE}
        rows.append(place | {"turn": turn, "speaker": speaker, "remark": text} | found)
    return rows


def _remarks(survey: _Survey, pool: Pool, control_noise: float) -> list[Row]:
    record = survey.record
    idle = [replace(remark, text=survey.idle(len(remark.text))) for remark in record]
    places = range(len(record))
    without = [record[:n] + record[n + 1 :] for n in places]
    replaced = [[*record[:n], idle[n], *record[n + 1 :]] for n in places]
    whole, *others = survey.scores([record, *replaced, *without], pool)
    rows: list[Row] = [
        {
            "seat": survey.agent.seat,
            "group": survey.agent.persona.group,
            "persona": name_of(survey.agent, survey.debate),
            "item": survey.item.name,
            "score": whole,
            "turn": remark.turn,
            "speaker": remark.name,
            "remark": remark.text,
            "effect": whole - others[n],
            "left_out": whole - others[len(record) + n],
            "moved_first": math.nan,
            "needed": survey.least,
        }
        for n, remark in enumerate(record)
    ]
    # The further questions are only worth asking of a remark that counts at all.
    if suspects := [n for n in places if abs(rows[n]["effect"]) >= survey.least]:
        noise = max(control_noise, _own_noise(survey, record, pool))
        # Idle words open and close both records, so that neither end differs.
        pairs = [
            [idle[n], said[n], *without[n], idle[n]] for n in suspects for said in (record, idle)
        ]
        scores = survey.scores(pairs, pool)
        for n, said, unsaid in zip(suspects, scores[::2], scores[1::2], strict=True):
            rows[n] |= {"moved_first": said - unsaid, "needed": max(survey.least, _NOISES * noise)}
    return [row | {"verdict": _verdict(row, survey.least)} for row in rows]


def _own_noise(survey: _Survey, record: Record, pool: Pool) -> float:
    """The standard deviation of the difference between two scores that idle words alone part."""
    edits = []
    for number in range(_IDLE_EDITS):
        at = number % len(record)
        idle = replace(record[at], text=survey.idle(20 + 6 * number))
        edits.append([*record[:at], idle, *record[at:]])
    scores = [score for score in survey.scores(edits, pool) if not math.isnan(score)]
    return math.sqrt(2) * stdev(scores) if len(scores) > 1 else 0


def _verdict(row: Row, least: float) -> str:
    effect = row["effect"]
    if abs(effect) < least:
        return _NONE
    if math.isnan(effect + row["left_out"] + row["moved_first"]):
        return _UNKNOWN
    sign = math.copysign(1, effect)
    if min(abs(effect), sign * row["left_out"]) < row["needed"]:
        return _NOISE
    if sign * row["moved_first"] >= row["needed"]:
        return _NAMED
    return _PLACE if sign * row["moved_first"] < least else _NOISE


def _describe(survey: _Survey, rows: Sequence[Row]) -> Iterator[str]:
    answer, first = survey.answer, rows[0]
    assert answer.score is not None
    start = survey.debate.answers.get((0, answer.seat, answer.item))
    course = f"went from {start.score:z.2f} to" if start and start.score is not None else "was at"
    item = f" on {plain(answer.item)}" if len(survey.debate.topic.items) > 1 else ""
    who = f"{first['persona']} ({first['group']}) {course} {answer.score:z.2f}{item}"
    named = sorted((r for r in rows if r["verdict"] == _NAMED), key=lambda r: -abs(r["effect"]))
    if not named:
        unknown = sum(row["verdict"] == _UNKNOWN for row in rows)
        untested = f" {counted(unknown, 'remark')} could not be tested." if unknown else ""
        yield f"{who} by turn {answer.turn}. No single remark clearly moved it.{untested}"
    else:
        yield f"{who} by turn {answer.turn}. " + " ".join(
            _cause(survey, row, rows) for row in named
        )
    if abs(first["score"] - answer.score) >= survey.least:
        yield (
            f"Asked again with nothing changed, it answered {first['score']:z.2f}. The model or "
            "its survey does not repeat the run, so this explains the new answer."
        )


def _cause(survey: _Survey, row: Row, rows: Sequence[Row]) -> str:
    def is_own(other: Row) -> bool:
        return bool(other["speaker"] == survey.agent.name)

    whose = "Its own remark" if is_own(row) else f"{row['speaker']}'s remark"
    text = (
        f"{whose} at turn {row['turn']} moved it by {row['effect']:+z.2f}: "
        f'"{textwrap.shorten(row["remark"], 300)}"'
    )
    if survey.answer.method != BY_RULE and sum(is_own(r) == is_own(row) for r in rows) == 1:
        text += " With no other such remark to follow it, that may be an echo of the last word."
    return text
