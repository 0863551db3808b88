"""A message experiment: a condition for each message, in which a script says it to all seats."""

from collections.abc import Iterator, Mapping, Sized
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from debatesim.agents.belief.rule import Rule
from debatesim.agents.reminder import Aids
from debatesim.agents.stand_ins import Says
from debatesim.design.condition import Condition, Seat
from debatesim.design.models import SCRIPT, Model
from debatesim.design.personas import Persona
from debatesim.design.schema import Line, Name, Schema, Text
from debatesim.inputs.factors import Cell
from debatesim.inputs.files import Document, Place
from debatesim.inputs.keys import stated
from debatesim.inputs.personas import rows_of
from debatesim.inputs.tables import read_table
from debatesim.inputs.validation import validate

MAX_MESSAGES = 1_000
MAX_CHARACTERS = 20_000
_HOW_MANY = f"give from 1 to {MAX_MESSAGES:,} messages."
_CHARACTERS_A_TOKEN = 3  # fewer than most text has
_OF_TALK = """turns cycles order network memory moderator alone placebo briefing may_pass continues
hypotheses phases task side"""
_SILENT = {
    "turns": 1,
    "respond": False,
    "redraw": False,
    "redraw_assent": False,
    "hold_side": False,
}


class _Row(Schema):
    name: Line
    text: Text


def read_messages(given: Any, document: Document) -> dict[str, str]:
    """By name. `given` maps names to texts or their files, or is a table or the name of one."""
    at: Place = ("messages",)
    if isinstance(given, Sized) and not isinstance(given, str) and len(given) > MAX_MESSAGES:
        raise document.error(at, _HOW_MANY)  # before each of them takes time
    if isinstance(given, Mapping):
        named = validate(dict[Line, Name], document, at)
        places = [(*at, str(name)) for name in given]
        if len(named) < len(given):
            raise document.error(at, "two messages have one name. Rename one.")
        rows = [_Row(name=name, text=text) for name, text in named.items()]
    else:
        if isinstance(given, str | Path):
            columns = list(_Row.model_fields)
            with document.at(at):
                document = read_table(document.home / given, columns, most_rows=MAX_MESSAGES)
            at = ()
        kind: Any = Annotated[list[_Row], BeforeValidator(_two_columns), Field(min_length=1)]
        rows = validate(kind, document, at)
        places = [(*at, number) for number in range(len(rows))]
    if not 0 < len(rows) <= MAX_MESSAGES:
        raise document.error(at, _HOW_MANY)
    messages: dict[str, str] = {}
    for row, place in zip(rows, places, strict=True):
        if row.name in messages or row.name.startswith("("):
            raise document.error(place, f"give '{row.name}' a name of its own, with no bracket.")
        text = document.text(row.text, place if isinstance(given, Mapping) else (*place, "text"))
        if len(text) > MAX_CHARACTERS:
            raise document.error(place, f"over {MAX_CHARACTERS:,} characters. Shorten it.")
        messages[row.name] = text
    return messages


def _two_columns(given: Any) -> Any:
    """Users' tables have others, such as an author."""
    rows = rows_of(given)
    if not (isinstance(rows, list) and all(isinstance(row, dict) for row in rows)):
        raise ValueError("give each message as NAME: TEXT, or name a table of them.")
    return [{key: row[key] for key in _Row.model_fields if key in row} for row in rows]


def for_readers(cell: Cell) -> Cell:
    """Nobody speaks. Such a study is meant to tell about people, so agents hold beliefs."""
    settings = cell.settings
    for key in _OF_TALK.split():
        if key in settings.model_fields_set:
            raise cell.error(key, "with 'messages', agents only read one and answer. Remove this.")
    if settings.control not in (None, "placebo"):
        raise cell.error("control", "the control reads no message, or small talk with 'placebo'.")
    if any(
        agent.stand_in or agent.briefing or agent.task or agent.side for agent in settings.agents
    ):
        raise cell.error("agents", "with 'messages', list only groups of personas.")

    def silent(own: Any, usual: Aids) -> Any:
        role = own.role if "belief" in stated(stated(own).get("role", Aids())) else usual
        # A reminder comes before a reply, and there is none.
        return own.model_copy(update={"role": Aids(belief=role.belief)})

    settings = silent(settings, Aids(belief=Rule()))
    agents = tuple(silent(agent, settings.role) for agent in settings.agents)
    return replace(cell, settings=settings.model_copy(update=_SILENT | {"agents": agents}))


def with_each(base: Condition, messages: Mapping[str, str]) -> Iterator[Condition]:
    host = Persona(name=Says.stand_in[1], group=SCRIPT, narrative=f"A {SCRIPT} seat.")
    same = {
        "order": (1,),
        "personas": {SCRIPT: (host,), **base.personas},
        # So that a message too long for the model is refused before the run.
        "reply_tokens": max(map(len, messages.values())) // _CHARACTERS_A_TOKEN + 1,
    }
    for name, text in messages.items():
        says = {Says.name: [text]}
        seat = Seat(group=SCRIPT, models=(Model(backend=SCRIPT),), cast=(host,), **says)
        yield base.model_copy(update=same | {"agents": (seat, *base.agents), "message": name})
