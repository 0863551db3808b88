"""A stored run's debates, as they were at the moment that it was opened."""

from pathlib import Path

from debatesim.storage.store import Store


class Opened:
    def __init__(self, folder: Path) -> None:
        store = Store(folder)
        self.folder = folder
        self._manifest = store.manifest()
        self._design = self._manifest.design
        self._sides = [label for _, label in store.sides.read()]
        stored = store.debates(self._design)
        order = [*self._design.conditions, *self._design.controls]
        self._baselines = [debate for debate in stored if debate.key[0] not in order]
        held = sorted(
            (debate for debate in stored if debate.key[0] in order),
            key=lambda d: (order.index(d.key[0]), d.condition.topics.index(d.topic), d.repetition),
        )
        self._debates = [debate for debate in held if debate.key[0] in self._design.conditions]
        self._controls = [debate for debate in held if debate.key[0] in self._design.controls]

    def __repr__(self) -> str:
        return f"<Run {self.folder}: {self._progress}>"

    @property
    def finished(self) -> bool:
        return all(debate.finished for debate in self._debates + self._controls + self._baselines)

    @property
    def _progress(self) -> str:
        text = f"{sum(d.finished for d in self._debates)} of {len(self._debates)} debates finished"
        if left := sum(not debate.finished for debate in self._controls):
            text += f", and {len(self._controls) - left} of their {len(self._controls)} controls"
        return text
