"""A network as users describe it, and drawing its links."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from debatesim.design.condition import Condition
from debatesim.design.network import Link, Network
from debatesim.design.schema import Name, Schema
from debatesim.inputs.tables import open_table
from debatesim.support import seeds
from debatesim.support.errors import InputError

MAX_LINKS = 2_000_000  # over all repetitions

Share = Annotated[float, Field(ge=0, le=1)]
_SETTINGS = {
    "complete": set(),
    "small_world": {"neighbours", "rewire"},
    "homophilous": {"neighbours", "homophily"},
    "edges": {"file"},
}


class Shape(Schema):
    """A network as users describe it."""

    kind: Literal["complete", "small_world", "homophilous", "edges"]
    neighbours: Annotated[int, Field(ge=1)] = 4  # of an agent, on average
    rewire: Share = 0.1
    homophily: Share = 0.8  # the share of an agent's links that stay in its group
    file: Name | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, data: Any) -> Any:
        if isinstance(data, str | Path):
            data = {"file": data} if Path(data).suffix else {"kind": data}
        return {"kind": "edges", **data} if isinstance(data, dict) and "file" in data else data

    @model_validator(mode="after")
    def _fitting(self) -> Self:
        if unused := self.model_fields_set - {"kind"} - _SETTINGS[self.kind]:
            raise ValueError(f"'{min(unused)}' has no effect on '{self.kind}'. Remove it.")
        if self.kind == "edges" and not self.file:
            raise ValueError("name the edge list with 'file'.")
        if self.kind == "small_world" and self.neighbours % 2:
            raise ValueError(
                "a small world has as many neighbours to each side. Give an even number."
            )
        return self


def draw(shape: Shape, condition: Condition, home: Path) -> Network:
    """The network for the condition's seats."""
    groups = [seat.group for seat in condition.agents]
    repetitions, seed = condition.repetitions, condition.seed
    graphs = [_read_links(home / shape.file, len(groups))] if shape.file else []
    if "neighbours" in _SETTINGS[shape.kind]:
        if shape.neighbours >= len(groups):
            raise InputError(
                f"{len(groups)} agents cannot have {shape.neighbours} neighbours each."
            )
        if len(groups) * shape.neighbours // 2 * repetitions > MAX_LINKS:
            raise InputError(f"over {MAX_LINKS:,} links in all. Split the experiment.")
        make = _small_world if shape.kind == "small_world" else _homophilous
        graphs = [make(shape, groups, seeds.derive(seed, "network", n)) for n in range(repetitions)]
    ordered = (sorted({(min(link), max(link)) for link in links}) for links in graphs)
    return Network(
        settings=shape.model_dump(include={"kind", *_SETTINGS[shape.kind]} - {"file"}),
        drawn=tuple(" ".join(f"{one}-{other}" for one, other in links) for links in ordered),
    )


def _small_world(shape: Shape, groups: Sequence[str], seed: int) -> list[Link]:
    import networkx

    ring = networkx.watts_strogatz_graph(len(groups), shape.neighbours, shape.rewire, seed)
    # In seat order, each group would have a stretch of the ring to itself.
    seats = seeds.shuffled(range(1, len(groups) + 1), seed)
    return [(seats[one], seats[other]) for one, other in ring.edges]


def _homophilous(shape: Shape, groups: Sequence[str], seed: int) -> list[Link]:
    import networkx

    blocks = [[s for s, g in enumerate(groups, 1) if g == group] for group in dict.fromkeys(groups)]
    sizes, count = [len(block) for block in blocks], len(groups)
    if len(blocks) < 2:
        raise InputError("homophily needs two groups. Use 'small_world'.")
    across = (
        count * shape.neighbours * (1 - shape.homophily) / (count**2 - sum(n * n for n in sizes))
    )
    within = [shape.neighbours * shape.homophily / (n - 1) if n > 1 else 0 for n in sizes]
    if max(across, *within) > 1:
        raise InputError("a group is too small for so many neighbours. Lower 'neighbours'.")
    chances = [
        [own if a == b else across for b in range(len(sizes))] for a, own in enumerate(within)
    ]
    graph = networkx.stochastic_block_model(sizes, chances, seed=seed)
    seats = [seat for block in blocks for seat in block]
    return [(seats[one], seats[other]) for one, other in graph.edges]


def _read_links(path: Path, seats: int) -> list[Link]:
    table, links = open_table(path, ["source", "target"]), []
    columns = table.cells("source"), table.cells("target")
    for line in table.rows:
        one, other = (cells[line].removesuffix(".0") for cells in columns)
        for cell in (one, other):
            if not (cell.isdecimal() and len(cell) < 9 and 1 <= int(cell) <= seats):
                raise table.error(f"'{cell}' is not a seat. They count from 1 to {seats}.", line)
        if int(one) == int(other):
            raise table.error(f"seat {one} is linked to itself. Remove the row.", line)
        links.append((int(one), int(other)))
    if not links:
        raise table.error("no links. List one pair of seats on each row.")
    return links
