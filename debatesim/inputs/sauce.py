"""A SAUCE config as a design. Whatever cannot be honoured is refused or named in a warning."""

import logging
import re
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, ConfigDict, Field

from debatesim.design.condition import MAX_TURNS, Condition, Seat, Survey
from debatesim.design.experiment import Design
from debatesim.design.models import DEFAULT_MODEL, HUMAN, SCRIPT, Model
from debatesim.design.personas import Persona
from debatesim.design.schema import FOR_AGENTS, Key, Line, Prose, ProseLine, repeated
from debatesim.design.topics import MAX_SCALE_POINTS, Item, Topic
from debatesim.inputs.files import Document, Place
from debatesim.inputs.keys import MAX_SEATS, Prompts
from debatesim.inputs.models import ModelLike, located, read_model
from debatesim.inputs.validation import validate
from debatesim.prompting.forms.block import Block
from debatesim.prompting.forms.chat import Chat

log = logging.getLogger(__name__)

_REPLY_TOKENS = {Block.name: 70, Chat.name: 100}  # as SAUCE has them
_WORDINGS = {
    "persona": "Your name is {name}.\n\n{narrative}",
    "introduction": "Your name is {name}. {narrative}",
    "opening": "{subject}",
    "block_task": "{subject}\nWrite the next thing that you say. Keep it short, and true to who "
    "you are.",
    "block_first": "You are the first to speak.",
    "cue": "{name}, it is your turn.",
    "instruction": "",
    "rating": "{question}",
    "rating_prefill": "",
}
_HUMANS = {"human", "async_human", "asynchronous_human"}
_DECIDING = {
    "async_human",
    "asynchronous_human",
    "async_group_discussant",
    "first_decides_then_generates",
    "first_generates_then_decides",
    "group_discussant",
}
_LOCAL = {
    "person_hugging_face",
    "batch_hugging_face",
    "batchPersonHuggingFace",
    "PersonHuggingFace",
    *_DECIDING,
}
_GPT = {"name": "gpt-3.5-turbo", "server": "https://api.openai.com/v1"}
_RANGE = re.compile(r"(?<![\w.])(-?\d+)(?: ?[-\u2013] ?| to | and )(\d+)(?![\w%]|\.\d)")
_RATING = re.compile(r"\b(scale|rate|rating|number|score)\b", re.IGNORECASE)


_Words = Annotated[str, FOR_AGENTS]  # which may be empty


class _Part(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, protected_namespaces=())


class _Person(_Part):
    kind: Line = Field(alias="class")
    name: ProseLine | None = None
    background_story: _Words = ""
    opinion: _Words = ""
    speaking_personality: _Words = ""
    model_path: Line | None = Field(
        None, validation_alias=AliasChoices("model_path", "generation_model_name")
    )
    things_to_say: tuple[Prose, ...] = ()
    tag: Key | None = None  # this and the rest are for batch mode
    names: tuple[ProseLine, ...] = ()
    background_stories: tuple[_Words, ...] = ()


class _Host(_Part):
    kind: Literal["Round Robin Host", "random"] = Field(alias="class")
    start_person_index: int = 0
    skip: int = 1


class _End(_Part):
    kind: Literal["iteration"] = Field(alias="class")
    max_num_msgs: Annotated[int, Field(ge=0, le=MAX_TURNS)]


class _Question(_Part):
    id: Line
    question: Prose
    iterations: Any


class _Experiment(_Part):
    scenario: Prose
    survey_questions: tuple[_Question, ...] = ()


class _Config(_Part):
    persons: Annotated[tuple[_Person, ...], Field(min_length=1, max_length=MAX_SEATS)]
    host: _Host
    end: _End = Field(alias="endType")
    experiment: _Experiment


def is_config(document: Document) -> bool:
    return isinstance(document.data, dict) and bool({"persons", "endType"} & document.data.keys())


def read_config(document: Document, model: ModelLike | None) -> Design:
    config, notes = validate(_Config, document), list[str]()
    override = read_model(model) if model else None
    seats = tuple(
        _seat(person, document, ("persons", n), override, notes)
        for n, person in enumerate(config.persons)
    )
    if len({len(seat.cast) for seat in seats}) > 1:
        raise document.error(("persons",), "give every person the same number of 'names'.")
    turns, questions = config.end.max_num_msgs, config.experiment.survey_questions
    if twice := repeated(question.id for question in questions):
        raise document.error(("experiment",), f"two questions have the id '{twice}'. Rename one.")
    items = tuple(_item(question, notes) for question in questions)
    # SAUCE holds a chat with OpenAI's chat models, and gives any other model one message.
    kinds = {person.kind for person in config.persons} - _HUMANS - {"fake_person"}
    form = Chat.name if kinds == {"person_gpt3_5"} else Block.name
    condition = Condition(
        form=form,
        agents=seats,
        topics=(Topic(name="scenario", subject=config.experiment.scenario, items=items),),
        personas={
            s.group: tuple(p for t in seats if t.group == s.group for p in t.cast) for s in seats
        },
        repetitions=len(seats[0].cast),
        turns=turns,
        reply_tokens=_REPLY_TOKENS[form],
        temperature=1,
        seed=0,
        survey=Survey(
            every=_survey_turns(config, document, notes), method="generate", context="chat"
        ),
        prompts=Prompts().model_dump() | _WORDINGS,
        order=_order(config.host, len(seats), notes),
    )
    parts = [config, config.host, config.end, config.experiment, *config.persons, *questions]
    if ignored := sorted({key for part in parts for key in part.model_extra or ()}):
        notes.append(f"these keys are ignored: {', '.join(ignored)}.")
    notes.append(
        f"the prompts have SAUCE's form, a {form}, in debatesim's words. Replies have up to "
        f"{_REPLY_TOKENS[form]} tokens, at temperature 1 with no top-p. See them with `dry_run`."
    )
    for note in dict.fromkeys(notes):
        log.warning("%s: %s", document.name, note)
    return Design(conditions={"main": condition}, colors={})


def _seat(
    person: _Person, document: Document, place: Place, override: Model | None, notes: list[str]
) -> Seat:
    names = person.names or tuple(filter(None, [person.name]))
    stories = person.background_stories or (person.background_story,) * len(names)
    if not names or len(stories) != len(names):
        raise document.error(place, "give a 'name', or as many 'names' as 'background_stories'.")
    group = person.tag or names[0]
    cast = []
    for name, story in zip(names, stories, strict=True):
        parts = (part.strip() for part in (story, person.opinion, person.speaking_personality))
        narrative = "\n".join(filter(None, parts)) or f"You are {name}."
        cast.append(Persona(name=name, group=group, narrative=narrative))
    kind = person.kind
    if kind in _DECIDING:
        notes.append(
            f"a '{kind}' is asked in private whether to speak, before it writes. A pass counts "
            "toward 'max_num_msgs'."
        )
    if kind == "fake_person":
        if not person.things_to_say:
            raise document.error(place, "a fake person needs 'things_to_say'. Add some.")
        notes.append("a 'fake_person' is not surveyed, and passes once it has said everything.")
        named = Model(backend=SCRIPT)
    elif kind in _HUMANS:
        named = Model(backend=HUMAN)
    elif override:
        named = override
        if kind not in {*_LOCAL, "person_gpt3_5", "person_openai_completion"}:
            notes.append(f"the class '{kind}' is unknown, and runs as an ordinary agent.")
    elif kind == "person_gpt3_5":
        named = Model.model_validate(_GPT)
    elif kind in _LOCAL:
        named = located(Model(name=person.model_path or DEFAULT_MODEL), document.home)
        if not person.model_path:
            notes.append(f"a person without 'model_path' runs on {named.name}.")
    else:
        why = "names a retired model" if kind == "person_openai_completion" else "is unknown"
        raise document.error(place, f"the class '{kind}' {why}. Name a model for it with `model`.")
    says = person.things_to_say if kind == "fake_person" else ()
    return Seat(
        group=cast[0].group,
        models=(named,),
        cast=tuple(cast),
        may_pass=kind in _DECIDING,
        says=says,
    )


def _item(question: _Question, notes: list[str]) -> Item:
    """A rating where the question states one range for its answer, and otherwise open-ended."""
    ranges = {(int(low), int(high)) for low, high in _RANGE.findall(question.question)}
    scale = None
    if len(ranges) == 1 and _RATING.search(question.question):
        low, high = ranges.pop()
        if 1 <= high - low < MAX_SCALE_POINTS:
            scale = (low, high)
            notes.append(f"answers to '{question.id}' are read as ratings from {low} to {high}.")
    return Item(name=question.id, question=question.question, scale=scale)


def _survey_turns(config: _Config, document: Document, notes: list[str]) -> tuple[int, ...]:
    last, wanted = config.end.max_num_msgs, []
    for n, question in enumerate(config.experiment.survey_questions):
        given = question.iterations
        given = range(last + 1) if given in ("always", ["always"]) else given
        if not isinstance(given, list | range) or not all(
            re.fullmatch(r"-1|\d+", str(t)) for t in given
        ):
            place = ("experiment", "survey_questions", n, "iterations")
            raise document.error(place, "list message counts, with -1 for the end, or 'always'.")
        turns = {last if int(turn) < 0 else int(turn) for turn in given}
        if late := sorted(turn for turn in turns if turn > last):
            notes.append(f"'{question.id}' is not asked at {late}, past the last message.")
        wanted.append(turns - set(late))
    asked = {0, last}.union(*wanted)
    if any(turns != asked for turns in wanted):
        notes.append(f"every question is asked, in private, after {sorted(asked)} messages.")
    return tuple(sorted(asked))


def _order(host: _Host, seats: int, notes: list[str]) -> str | tuple[int, ...]:
    if host.kind == "Round Robin Host":
        return tuple((host.start_person_index + n * host.skip) % seats + 1 for n in range(seats))
    if "start_person_index" in host.model_fields_set:
        notes.append(
            "the random host draws its first speaker too: 'start_person_index' is ignored."
        )
    return "random"
