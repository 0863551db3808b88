"""All that decides what an adapter becomes. It is stored in the adapter's folder."""

import math
from typing import Annotated, Literal

from pydantic import Field

from debatesim.design.personas import Persona
from debatesim.design.schema import Key, Schema

Count = Annotated[int, Field(ge=1, le=100_000)]
Positive = Annotated[float, Field(gt=0)]


class Training(Schema):
    toward: Key
    against: Key | None  # the group whose answers DPO rejects; None for no DPO
    questions: Count | None
    answers: Count
    rank: Annotated[int, Field(ge=1, le=4096)]
    alpha: Positive
    learning_rate: Positive
    seed: Annotated[int, Field(ge=0, lt=2**32)]
    check: bool = True  # that answers take their group's side
    batch_size: Count = 8  # texts, or preference pairs
    layers: Literal["all", "middle"] = "all"
    # Passes over the questions, each with all its answers at once. None is one over the answers.
    passes: Count | None = None
    outlook: bool = False  # first learn how the model reads the questions when told its party
    dpo_beta: Positive = 0.1
    dpo_rate_share: Positive = 0.5  # of the learning rate
    hold: Annotated[float, Field(ge=0)] = 0  # the weight of the base's answers to neutral questions

    @property
    def groups(self) -> list[str]:
        return [self.toward, self.against] if self.against else [self.toward]

    def steps(self, rows: int) -> int:
        return math.ceil(rows * (self.passes or 1) / self.batch_size)


def usual_rate(alpha: float) -> float:
    """A step moves a layer's output in proportion to alpha. At rank 64 this is the paper's rate."""
    return 0.0256 / max(alpha, 25.6)


class Recipe(Schema):
    settings: Training
    model: str
    revision: str
    dtype: str
    quantize: str | None
    questions: tuple[str, ...]
    personas: tuple[Persona, ...]
    writer: str | None = None  # of the answers, if not the model itself
    source: Literal["agents", "corpus", "panel"] = "agents"
    digest: str | None = None  # of the examples that a corpus or a panel gave
    language: str = "English"
