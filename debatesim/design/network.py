"""Who hears whom in a population."""

from typing import Any

from debatesim.design.schema import Schema

Link = tuple[int, int]


class Network(Schema):
    """The links are stored, so that a run does not depend on how a library draws them."""

    settings: dict[str, Any]
    drawn: tuple[str, ...]  # such as "1-2 2-5": one for each repetition, one for all, or none

    def links(self, repetition: int) -> list[Link] | None:
        """None where everyone hears everyone."""
        if not self.drawn:
            return None
        pairs = (pair.split("-") for pair in self.drawn[(repetition - 1) % len(self.drawn)].split())
        return [(int(one), int(other)) for one, other in pairs]
