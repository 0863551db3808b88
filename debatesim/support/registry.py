"""Named things of one kind: those built in, and those that a user's code adds."""

from collections.abc import Mapping
from typing import TypeVar

from debatesim.support.errors import InputError, suggest

T = TypeVar("T")


class Registry(dict[str, T]):
    def __init__(self, built_in: Mapping[str, T]) -> None:
        super().__init__(built_in)
        self.built_in = tuple(built_in)

    def add(self, name: str, value: T) -> None:
        if name in self.built_in:
            raise InputError(f"The name '{name}' is built in. Choose another.")
        if not (isinstance(name, str) and name[:1].isalpha()):
            raise InputError("Register a name that starts with a letter.")
        self[name] = value

    def unknown(self, kind: str, name: str) -> str:
        own = f"Yours needs register_{kind}, in your script or in a `plugin` file."
        return f"no {kind} is named '{name}'. {suggest(name, self)} {own}"
