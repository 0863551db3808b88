"""The file that describes a user's own survey in two waves, for `humans`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import field_validator

from debatesim.design.schema import Line, Name
from debatesim.design.topics import Item
from debatesim.inputs.files import described
from debatesim.inputs.tables import open_table
from debatesim.inputs.validation import validate
from debatesim.people.respondents import Question, Sample, TableKeys, read_respondents
from debatesim.people.scales import Ends, Scale

WavesLike = str | Path | Mapping[str, Any]


class Waves(TableKeys):
    file: Name
    topic: Line
    item: Line | None = None  # needed where the topic has several
    before: Line  # this and the next name columns
    after: Line
    scale: Ends | None = None  # if not the item's

    @field_validator("scale")
    @classmethod
    def _apart(cls, scale: Ends | None) -> Ends | None:
        if scale and scale[0] == scale[1]:
            raise ValueError("the two ends are equal. Correct them.")
        return scale

    def sample(self, item: Item) -> Sample:
        """The people, with their answers on the item's scale."""
        columns = filter(None, [self.group, self.before, self.after, self.weight])
        table = open_table(Path(self.file), list(columns), self.columns)
        scale = Scale(item.ends, item.labels, self.scale, "write scale: [{}, {}]")
        return read_respondents(table, self, {item.name: Question(self.before, self.after, scale)})


def read_waves(source: WavesLike) -> Waves:
    document = described("humans", source)
    waves = validate(Waves, document)
    return waves.model_copy(update={"file": str(document.home / waves.file)})
