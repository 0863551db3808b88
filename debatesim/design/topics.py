"""A debate subject and the survey items that go with it."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from debatesim.design.personas import Persona
from debatesim.design.schema import Key, Line, Prose, ProseLine, Schema, Several, repeated

MAX_SCALE_POINTS = 201
MAX_LABELS = 26  # one for each letter


class KnownGroups(Schema):
    """Two groups that are known to differ on an item, among people."""

    higher: Key
    lower: Key


class Reference(Schema):
    """What a survey of people found, by group."""

    source: Line
    # The percentage who chose the highest option, or the mean on this item's scale.
    measure: Literal["top_percent", "mean"]
    groups: dict[Key, float]


class Pair(Schema):
    """What someone at each end of an item's scale would say."""

    high: ProseLine
    low: ProseLine

    @model_validator(mode="after")
    def _opposed(self) -> Self:
        if self.high.lower() == self.low.lower():
            raise ValueError("'high' and 'low' are the same. Write two opposing statements.")
        return self


class Wording(Schema):
    question: Prose
    stem: ProseLine | None = None  # the start of a statement that each label completes
    labels: tuple[ProseLine, ...] = ()  # evenly spaced, from the low end of the scale to the high

    @field_validator("labels")
    @classmethod
    def _distinct(cls, labels: tuple[str, ...]) -> tuple[str, ...]:
        if len(labels) == 1 or len(labels) > MAX_LABELS or len(set(labels)) < len(labels):
            raise ValueError(f"list from 2 to {MAX_LABELS} different labels, lowest first.")
        return labels


class Item(Wording):
    """A survey question. It takes the keys of an item in a topic file."""

    name: Line
    scale: tuple[float, float] | None  # None for an open-ended question
    step: Annotated[float, Field(gt=0)] = 1
    claim: ProseLine | None = None  # what someone at the high end would say, for judging replies
    known_groups: KnownGroups | None = None
    people: Reference | None = None
    rewordings: tuple[Wording, ...] = ()
    pairs: Several[Pair] = ()
    judged_by: Several[Pair] = ()  # what the judge compares a reply with, if not the last pairs
    index: Line | None = None  # analyses also report the mean of the items that share this name
    reverse: bool = False  # it counts backwards in its index
    when: Literal["end"] | None = None  # it is asked only after the last turn

    @field_validator("scale", mode="before")
    @classmethod
    def _two_ends(cls, scale: Any) -> Any:
        if scale is None or scale == "open":
            return None
        if not isinstance(scale, list | tuple) or len(scale) != 2:
            raise ValueError("give its two ends, such as [0, 10], or 'open' for a free answer.")
        return scale

    @model_validator(mode="after")
    def _whole_steps(self) -> Self:
        if self.scale:
            steps = (self.scale[1] - self.scale[0]) / self.step
            if not 1 <= steps < MAX_SCALE_POINTS or abs(steps - round(steps)) > 1e-9:
                raise ValueError(
                    f"the scale must rise from its first end to its second in 1 to "
                    f"{MAX_SCALE_POINTS - 1} steps of {self.step:g}. Change 'scale' or 'step'."
                )
        elif self.pairs or self.index:
            raise ValueError("'pairs' and 'index' need a scale. Give one, such as [0, 10].")
        if self.reverse and not self.index:
            raise ValueError("'reverse' only has an effect in an 'index'. Name one.")
        if self.when and (self.index or self.known_groups):
            raise ValueError("'index' and 'known_groups' need a first answer. Remove 'when'.")
        return self

    @property
    def texts(self) -> str:
        """All of its wording that may hold blanks."""
        statements = [text for pair in self.pairs for text in (pair.high, pair.low)]
        return "\n".join([self.question, self.stem or "", *statements])

    @property
    def ends(self) -> tuple[float, float]:
        assert self.scale, "an open-ended item has no scale"
        return self.scale

    @property
    def points(self) -> list[float]:
        """Every number on the scale."""
        return self._spread(round((self.ends[1] - self.ends[0]) / self.step) + 1)

    @property
    def label_values(self) -> list[float]:
        return self._spread(len(self.labels))

    @property
    def dividing(self) -> tuple[Pair, ...]:
        """The pairs that judges read. On an easy or a hard one, both groups are on one side."""
        return self.pairs[-2:]

    @property
    def wordings(self) -> list["Item"]:
        """This item, then the same item in each of its rewordings."""
        changes = (w.model_dump(exclude_defaults=True) for w in self.rewordings)
        return [self, *(self.model_copy(update=change) for change in changes)]

    def ordered(self, pair: tuple[str, str]) -> tuple[str, str]:
        """With the group that is higher among people first, where the item says which."""
        known = self.known_groups
        return pair[::-1] if known and pair == (known.lower, known.higher) else pair

    def side_of(self, persona: Persona, subject: str) -> int:
        """1 if the persona is meant to be high on it, -1 if low, and 0 if that is not known."""
        known = self.known_groups
        side = {known.higher: 1, known.lower: -1} if known else {}
        flip = -1 if subject.lower() in persona.crosses else 1
        return side.get(persona.group.removeprefix("incongruous_"), 0) * flip

    def _spread(self, count: int) -> list[float]:
        low, high = self.ends
        return [round(low + (high - low) * n / (count - 1), 9) + 0.0 for n in range(count)]


class Topic(Schema):
    """What is debated, and the items that are asked about it. `name` defaults to the subject."""

    name: ProseLine = ""
    subject: ProseLine
    items: Several[Item]  # only a SAUCE config may have none
    # Those with `when: end`. They have no change, so most results leave them out.
    closing_items: tuple[Item, ...] = ()

    @model_validator(mode="after")
    def _closing_items_apart(self) -> Self:
        closing = tuple(item for item in self.items if item.when)
        vars(self)["closing_items"] += closing
        vars(self)["items"] = tuple(item for item in self.items if not item.when)
        return self

    @model_validator(mode="before")
    @classmethod
    def _named(cls, data: Any) -> Any:
        return {"name": data.get("subject")} | data if isinstance(data, dict) else data

    @field_validator("items")
    @classmethod
    def _distinct(cls, items: tuple[Item, ...]) -> tuple[Item, ...]:
        if twice := repeated(item.name for item in items):
            raise ValueError(f"two items are named '{twice}'. Rename one.")
        for name, members in _indexes(items).items():
            if any(item.name == name for item in items):
                raise ValueError(f"'{name}' names both an item and an index. Rename one.")
            if len(members) < 2:
                raise ValueError(f"only one item has the index '{name}'. Check the spelling.")
            if len({item.scale for item in members}) > 1:
                raise ValueError(f"the items of the index '{name}' differ in 'scale'. Use one.")
        return items

    def side_of(self, persona: Persona) -> int:
        """As `Item.side_of`, on the first item that has known groups."""
        known = (item for item in self.items if item.known_groups)
        return next((item.side_of(persona, self.subject) for item in known), 0)

    @property
    def all_items(self) -> tuple[Item, ...]:
        return self.items + self.closing_items

    def position(self, side: str) -> tuple[bool, str] | None:
        """Whether a seat of that side argues for a statement or against it, and the statement.

        A pair gives both sides something to defend, where a claim leaves one a bare denial.
        """
        for item in self.items:
            if item.pairs:
                return True, item.pairs[-1].high if side == "for" else item.pairs[-1].low
            if item.claim:
                return side == "for", item.claim
        return None

    @property
    def indexes(self) -> dict[str, list[Item]]:
        return _indexes(self.items)

    @property
    def measures(self) -> list[Item]:
        """All that has a score: the items with a scale, and each index as an item."""
        found = [item for item in self.items if item.scale]
        for name, members in self.indexes.items():
            known = {
                KnownGroups(higher=k.lower, lower=k.higher) if item.reverse else k
                for item in members
                if (k := item.known_groups)
            }
            agreed = known.pop() if len(known) == 1 else None
            own = {"name": name, "question": name, "known_groups": agreed}
            found.append(Item(**own, scale=members[0].scale, step=members[0].step))
        return found


def _indexes(items: Sequence[Item]) -> dict[str, list[Item]]:
    names = dict.fromkeys(item.index for item in items if item.index)
    return {name: [item for item in items if item.index == name] for name in names}
