"""What every check of an audit offers."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from debatesim.auditing.sample import Sample
from debatesim.backends.base import Backend
from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.models import Model
from debatesim.design.schema import Schema, Several
from debatesim.reporting.findings import Section


class Options(Schema):
    """The arguments of `audit` that checks read."""

    count: Annotated[int, Field(ge=2)]
    wordings: Annotated[int, Field(ge=1)]
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    methods: Several[str]
    group: str | Path
    compare: Any
    respondents: Any
    judge: Any


@dataclass
class Audit:
    """One audit under way."""

    model: Model
    sample: Sample
    pool: Pool
    options: Options
    journal: Path | None  # where answers are kept until it ends
    facts: dict[str, Any] = field(default_factory=dict)

    def backend(self, model: Model | None = None) -> Backend:
        model = model or self.model
        return Journal(self.journal, self.pool, model) if self.journal else self.pool.backend(model)


class Check(ABC):
    """Its constructor checks its inputs, before any model loads."""

    name: str | None = None  # under `include`; one without a name always runs
    argument: str | None = None  # of `audit`, which only this check uses

    def __init__(self, audit: Audit) -> None:
        self.audit = audit

    @abstractmethod
    def ask(self) -> list[Section]:
        """The part that needs the audited model."""

    def conclude(self) -> list[Section]:
        """The part that needs another model, such as a judge, once the first is unloaded."""
        return []
