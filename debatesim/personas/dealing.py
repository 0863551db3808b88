"""Drawing each persona's traits and views. Every group gets the same draws, so they match."""

from collections.abc import Sequence
from typing import Literal

from debatesim.inputs.groups import Group, Position
from debatesim.support import seeds
from debatesim.support.errors import InputError

Kind = Literal["strong", "firm", "moderate", "opposite"]


def draw_traits(group: Group, count: int, seed: int) -> list[dict[str, str]]:
    traits = group.traits
    firsts, lasts = (
        seeds.shuffled(list(dict.fromkeys(names)), seed, group.name, kind)
        for kind, names in (("first", traits.first_names), ("last", traits.last_names))
    )
    if not 1 <= count <= len(firsts) * len(lasts):
        raise InputError(
            f"`count` must be from 1 to {len(firsts) * len(lasts)}, the number of different "
            "names. For more, list more under 'traits' in the group file."
        )
    lists = {
        "age": traits.ages,
        "place": traits.places,
        "job": traits.jobs,
        "conviction": traits.convictions,
    }
    cast, decks = [], {}
    for index in range(count):
        lap, first = divmod(index, len(firsts))
        person = {"name": f"{firsts[first]} {lasts[(first + lap) % len(lasts)]}"}
        for trait, values in lists.items():
            # Dealt like cards, and without the group's name: groups match in these traits.
            deck, card = divmod(index, len(values))
            if not card:
                decks[trait] = seeds.shuffled(values, seed, trait, deck)
            person[trait] = decks[trait][card]
        cast.append(person)
    return cast


def deal_views(
    group: Group, own: Position, opposed: Sequence[Position], count: int, seed: int
) -> list[tuple[Position, Kind]]:
    """Each persona's position on one subject, in the group's shares.

    Those who cross over take theirs from `opposed`, the opposite group's positions.
    """
    shares = group.shares
    theirs = next((p for p in opposed if p.subject == own.subject), own)

    def temper(n: int) -> int:
        # Half of it is the persona's own, so whoever is mild on one subject tends to be on others.
        return seeds.derive(seed, "temper", n) + seeds.derive(seed, own.subject, n)

    dealt: dict[int, tuple[Position, Kind]] = {}
    for rank, n in enumerate(sorted(range(count), key=temper)):
        place = (rank + 0.5) / count
        if place < shares.opposite and theirs != own:
            dealt[n] = _mild(theirs), "opposite"
        elif place < shares.opposite + shares.moderate and own.moderate:
            dealt[n] = _mild(own), "moderate"
        elif place > 1 - shares.strong and own.strong:
            dealt[n] = own.model_copy(update={"views": own.strong}), "strong"
        else:
            dealt[n] = own, "firm"
    return [dealt[n] for n in range(count)]


def _mild(position: Position) -> Position:
    return position.model_copy(update={"views": position.moderate or position.views})
