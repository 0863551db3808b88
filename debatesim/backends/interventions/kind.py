"""What every kind of intervention offers. Its file imports torch only inside its methods."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, ClassVar

from debatesim.design.models import Intervention


class Kind(ABC):
    """One object serves all interventions of its kind on one loaded network."""

    # What its folder holds. The first file marks the kind, and all of them are pinned.
    files: ClassVar[tuple[str, ...]]
    settings: ClassVar[dict[str, float]] = {}  # with their defaults

    def __init__(self, network: Any) -> None:
        self.network = network

    @staticmethod
    @abstractmethod
    def base_of(folder: Path) -> str:
        """The hub id or full path of the model that it was made for."""

    @abstractmethod
    def applied(self, intervention: Intervention) -> AbstractContextManager[object]:
        """Change the network inside the block, and leave it as it was afterwards."""

    @staticmethod
    def needs_own_weights(folder: Path) -> bool:
        """If so, it gets a copy of the base, and `build_in` is used in place of `applied`."""
        return False

    def build_in(self, intervention: Intervention) -> None:
        """Change the network for good, before its weights are rounded."""
        raise NotImplementedError
