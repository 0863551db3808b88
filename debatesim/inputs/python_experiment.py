"""An experiment that is built in Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from debatesim.design.topics import Topic
from debatesim.inputs.files import Document
from debatesim.inputs.keys import ExperimentKeys
from debatesim.inputs.languages import LanguageLike
from debatesim.inputs.models import ModelLike
from debatesim.inputs.personas import PersonasLike
from debatesim.inputs.validation import validate

Keys = Mapping[str, Any]


@dataclass(frozen=True, kw_only=True, repr=False)
class Experiment:
    """The keys of an experiment file, for `run` and `dry_run`. None leaves one at its default.

    Topics may be `Topic` objects, and personas `Persona` objects or a DataFrame with the columns
    name, group and narrative. A condition, or a factor's level, is a dict or an `Experiment` that
    holds what it overrides.
    """

    topics: Sequence[str | Path | Topic] | None = None
    agents: Sequence[str | Keys] | None = None
    personas: "PersonasLike | None" = None
    model: ModelLike | Sequence[ModelLike] | None = None
    crossing: bool | None = None
    form: str | None = None
    repetitions: int | Keys | None = None
    turns: int | None = None
    cycles: int | None = None
    reply_tokens: int | None = None
    temperature: float | None = None
    seed: int | None = None
    language: LanguageLike | None = None
    survey: Keys | None = None
    prompts: Mapping[str, str] | None = None
    role: Keys | None = None
    respond: bool | None = None
    redraw: bool | None = None
    redraw_assent: bool | None = None
    hold_side: bool | None = None
    briefing: str | Path | None = None
    task: str | Path | None = None
    side: str | None = None
    phases: Sequence[Keys] | None = None
    values: Mapping[str, str | Path] | None = None
    moderator: Mapping[int, str | Path] | None = None
    control: str | None = None
    placebo: bool | str | Sequence[str] | None = None
    alone: bool | None = None
    default_attitude: bool | None = None
    order: str | Sequence[int] | None = None
    network: str | Keys | None = None
    memory: int | None = None
    may_pass: bool | None = None
    confirmation_bias: bool | None = None
    continues: str | None = None
    conditions: "Mapping[str, Experiment | Keys | None] | None" = None
    factors: "Mapping[str, Mapping[str, Experiment | Keys | None]] | None" = None
    hypotheses: Mapping[str, Keys] | None = None
    new_debates: bool | None = None
    panel: str | Path | Keys | None = None
    messages: Any = None
    participants: Keys | None = None
    judge: ModelLike | bool | None = None
    colors: Mapping[str, str] | None = None

    def __post_init__(self) -> None:
        validate(ExperimentKeys, Document("Experiment", as_data(self)))

    def __repr__(self) -> str:
        return f"Experiment({', '.join(f'{k}={v!r}' for k, v in as_data(self).items())})"


def as_data(given: Any) -> Any:
    """With every `Experiment` in it as a dict of the keys that it states."""
    if isinstance(given, Experiment):
        given = {key: value for key, value in vars(given).items() if value is not None}
    return {k: as_data(v) for k, v in given.items()} if isinstance(given, Mapping) else given
