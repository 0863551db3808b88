"""What every kind of intervention offers. Its file imports torch only inside its methods."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, ClassVar

from debatesim.design.models import Intervention
from debatesim.support.errors import InputError

VOCABULARIES = ("tokenizer.json", "tokenizer.model", "vocab.json")
TOKENIZER_FILES = (
    *VOCABULARIES,
    "merges.txt",
    "added_tokens.json",
    "special_tokens_map.json",
    "tokenizer_config.json",
    "chat_template.jinja",
    "chat_template.json",
)


class Kind(ABC):
    """One object serves all interventions of its kind on one loaded network."""

    # What its folder holds. The first file marks the kind, and all of them are pinned.
    files: ClassVar[tuple[str, ...]]
    # What it may hold besides, if it can be trained on another tokenizer than its base's.
    tokenizer_files: ClassVar[tuple[str, ...]] = ()

    def __init__(self, network: Any) -> None:
        self.network = network

    @staticmethod
    @abstractmethod
    def base_of(folder: Path) -> str:
        """The hub id or full path of the model that it was made for. Empty if it has none."""

    @staticmethod
    def revision_of(folder: Path) -> str | None:
        """The revision of that model on the hub, if it is recorded."""
        return None

    @staticmethod
    def vocabulary_size(folder: Path) -> int | None:
        """The rows of its embeddings, if it has its own."""
        return None

    @classmethod
    def tokenizer_in(cls, folder: Path) -> list[Path]:
        return [folder / name for name in cls.tokenizer_files if (folder / name).is_file()]

    @classmethod
    def files_in(cls, folder: Path) -> list[Path]:
        """All that decides what it does, and so is pinned and packed."""
        return [*(folder / name for name in cls.files), *cls.tokenizer_in(folder)]

    @abstractmethod
    def applied(self, interventions: Sequence[Intervention]) -> AbstractContextManager[object]:
        """Change the network by their sum inside the block, and leave it as it was afterwards."""

    def save_sum(
        self, interventions: Sequence[Intervention], base: str, revision: str | None, folder: Path
    ) -> None:
        """Write the files of one that does at strength 1 what these do together."""
        raise InputError(f"A '{interventions[0].kind}' cannot be saved at another strength.")

    @staticmethod
    def needs_own_weights(folder: Path) -> bool:
        """If so, it gets a copy of the base, and `build_in` is used in place of `applied`."""
        return False

    def build_in(self, intervention: Intervention) -> None:
        """Change the network for good, before its weights are rounded."""
        raise NotImplementedError
