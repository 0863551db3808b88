"""In training, texts that begin alike are computed as one tree, without padding.

A chat template's header can be half of a short example, and a pair shares its question too.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import torch

from debatesim.backends.local import engines


def can_share(model: Any) -> bool:
    """Only where a mask decides all that a token sees, and no loss counts an expert's tokens."""
    windows = engines.windows(model)
    return windows is not None and not any(windows) and not engines.has_experts(model)


@contextmanager
def shared_starts(model: Any) -> Iterator[Callable[[torch.Tensor], torch.Tensor]]:
    """The caller still gives, and gets, a row for each text. Padding must be on the right.

    It yields the way to get such rows from an inner layer's states.
    """
    places = torch.empty(0)

    def pack(_: Any, args: Any, given: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        nonlocal places
        places = torch.zeros_like(given["input_ids"])
        nodes: dict[tuple[int, int, int], int] = {}  # by parent, token and position
        paths = []
        for row, tokens in enumerate(given["input_ids"].tolist()):
            path = [-1]
            for at, token in enumerate(tokens[: int(given["attention_mask"][row].sum())]):
                path.append(nodes.setdefault((path[-1], token, at), len(nodes)))
            paths.append(places.new_tensor(path[1:]))
            places[row, : len(path) - 1] = paths[-1]
        seen = places.new_zeros(len(nodes), len(nodes), dtype=torch.bool)
        for own in paths:
            seen[own[:, None], own] = True
        # A node is numbered after all that precede it in its text.
        mask = torch.where(seen.tril(), 0.0, -torch.inf).to(model.dtype)
        _, ids, positions = places.new_tensor(list(nodes)).T[:, None]
        tree = {"input_ids": ids, "position_ids": positions, "attention_mask": mask[None, None]}
        return args, given | tree

    def by_row(states: torch.Tensor) -> torch.Tensor:
        return states[0][places]

    def unpack(_: Any, __: Any, output: Any) -> None:
        output.last_hidden_state = by_row(output.last_hidden_state)

    with (
        model.base_model.register_forward_pre_hook(pack, with_kwargs=True),
        model.base_model.register_forward_hook(unpack),
    ):
        yield by_row
