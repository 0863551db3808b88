"""Finding a direction in a model's hidden states that leads from one group's views to another's."""

import logging
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from debatesim.backends.interventions import direction
from debatesim.design.language import Language
from debatesim.design.models import Intervention
from debatesim.design.topics import Item, Topic
from debatesim.inputs import builtin
from debatesim.inputs.languages import LanguageLike, read_language
from debatesim.inputs.models import ModelLike, read_base
from debatesim.inputs.personas import PersonasLike, available_personas, own_personas, require_groups
from debatesim.support.disk import new_folder, write_whole
from debatesim.support.errors import DebatesimError, InputError
from debatesim.tuning.card import opening
from debatesim.tuning.result import Result
from debatesim.tuning.shift import rated_topics
from debatesim.tuning.speech import open_answers, open_questions
from debatesim.tuning.states import mean_states

if TYPE_CHECKING:
    from debatesim.tuning.probe import Probe

log = logging.getLogger(__name__)

_DEPTHS = (0.31, 0.36, 0.42, 0.47, 0.53)  # of the layers that are tried
_FIRST_SIZE = 0.1  # a direction's length over that of the hidden states
_GROWTH, _STEPS = 1.5, 4
_LEAST_MOVE = 0.1  # points of 10, each way
_NOISE = 0.15  # a smaller harm counts as this, or a layer that does nothing would win


@dataclass(frozen=True)
class Trial:
    """Moves are in points of 10, and count toward the group."""

    layer: int
    size: float
    forward: float  # at strength 1
    backward: float  # at strength -1
    neutral: float  # the larger harm of the two

    @property
    def both_ways(self) -> bool:
        """Damage, or a taste for one answer, sends scores the same way under both signs."""
        return self.forward > _LEAST_MOVE and self.backward < -_LEAST_MOVE

    @property
    def reach(self) -> float:
        return self.forward - self.backward


def steer(
    toward: str,
    against: str,
    out: str | Path,
    *,
    model: ModelLike | None = None,
    personas: "PersonasLike | None" = None,
    topics: Sequence[str | Path | Topic] = (),
    language: LanguageLike | None = None,
) -> Result:
    """Write a folder that steers a model from the group `against` toward the other, untrained.

    The folder works wherever an adapter does, at strengths from -1 to 1. The direction is found on
    the groups' answers to the questions of `topics`. It is checked on their pairs, whose
    `known_groups` must be these two. Choose topics that your study does not survey. The default
    ones suit the built-in parties.

    Returns every layer and size that was tried, with the default agent's moves toward the group
    at strength 1 and -1, and its move on neutral statements. All are in points of 10. The
    table's attribute `answers` has a few open answers on the base and at both strengths, and
    printing it shows both.
    """
    groups, spoken = [name.strip().lower() for name in (toward, against)], read_language(language)
    available = available_personas(own_personas(personas), spoken.persona)
    require_groups(groups, available)
    if groups[0] == groups[1]:
        raise InputError("`against` must name another group than `toward`.")
    asked = _dividing(rated_topics(topics or [builtin.ROOT / "questions/unsurveyed.yaml"]), groups)
    base = read_base(model, "Steering")
    with new_folder(Path(out)) as folder, tempfile.TemporaryDirectory() as scratch:
        from debatesim.tuning.probe import Probe

        probe, questions = Probe(base, spoken), [item.question for _, item in asked]
        backend = probe.backend()
        ours, theirs = (mean_states(backend, available[g], questions, spoken) for g in groups)
        search = _Search(probe, asked, groups[0], ours, theirs, Path(scratch))
        best = search.best()
        vectors = search.vectors(best.layer, best.size)
        direction.write(folder, base.source, vectors, probe.hub_revision)
        table = pd.DataFrame([asdict(own) | {"chosen": own is best} for own in search.trials])
        write_whole(folder / "README.md", _card(probe, groups, best, table))
        # The built-in topics are new to a direction that was found on the default ones.
        said = _answers(probe, folder, open_questions(rated_topics(topics)), spoken)
    heading = (
        f"The default agent's moves toward '{groups[0]}' at strength 1 and -1, and on neutral "
        f"statements.\nThe chosen direction is in {out}. Use strengths from -1 to 1."
    )
    return Result.of(table, heading, said)


def _answers(
    probe: "Probe", folder: Path, questions: Sequence[str], language: Language
) -> pd.DataFrame:
    change = Intervention(kind=direction.DIRECTION, name=folder.name).at(folder)
    changes = {"before": [], "after": [change], "reversed": [change.times(-1)]}
    models = {column: probe.base.changed(own) for column, own in changes.items()}
    return open_answers(models, lambda own: probe.backend(own.interventions), questions, language)


def _dividing(topics: Sequence[Topic], groups: Sequence[str]) -> list[tuple[str, Item]]:
    asked = [
        (topic.subject, item)
        for topic in topics
        for item in topic.items
        if item.pairs and item.known_groups and {*dict(item.known_groups).values()} == {*groups}
    ]
    if not asked:
        raise InputError(
            f"Steering is checked on items that divide '{groups[0]}' from '{groups[1]}'. Under "
            "`topics`, name one whose items have 'pairs', and these two as their 'known_groups'."
        )
    return asked


class _Search:
    def __init__(
        self,
        probe: "Probe",
        asked: Sequence[tuple[str, Item]],
        toward: str,
        ours: Any,
        theirs: Any,
        scratch: Path,
    ) -> None:
        self._probe, self._asked, self._scratch = probe, asked, scratch
        self._ways = [1 if item.known_groups.higher == toward else -1 for _, item in asked]  # type: ignore[union-attr]
        self._apart, self._middle = ours - theirs, (ours + theirs) / 2
        if not self._apart.any():
            raise InputError("The two groups' personas answer alike. Give each its own views.")
        self._start = self._lean(())
        self.trials: list[Trial] = []

    def best(self) -> Trial:
        """The layer that moves views most for its harm, at the largest size that does little."""
        from debatesim.tuning.probe import MOST_HARM

        layers = dict.fromkeys(round(depth * len(self._apart)) for depth in _DEPTHS)
        tried = [self._try(layer, _FIRST_SIZE) for layer in layers]
        latest = max(tried, key=lambda own: (own.both_ways, own.reach / max(own.neutral, _NOISE)))
        grows = latest.neutral < MOST_HARM
        for _ in range(_STEPS):
            latest = self._try(latest.layer, latest.size * _GROWTH ** (1 if grows else -1))
            if (latest.neutral < MOST_HARM) != grows:
                break
        if sound := [own for own in self.trials if own.both_ways and own.neutral < MOST_HARM]:
            return max(sound, key=lambda own: own.reach)
        raise DebatesimError(
            "No direction moved this model's views both ways and left neutral ones alone. Use "
            "personas who differ more, a larger model, or `debatesim finetune`."
        )

    def vectors(self, layer: int, size: float) -> direction.Vectors:
        apart, middle = self._apart[layer], self._middle[layer]
        return {layer: apart * size * np.linalg.norm(middle) / np.linalg.norm(apart)}

    def _try(self, layer: int, size: float) -> Trial:
        folder = self._scratch / str(len(self.trials))
        direction.write(folder, self._probe.base.source, self.vectors(layer, size))
        change = Intervention(kind=direction.DIRECTION, name=folder.name).at(folder)
        ends = [change], [change.times(-1)]
        measured = [(self._lean(end) - self._start, self._probe.harm(end)) for end in ends]
        (forward, one), (backward, other) = measured
        self.trials.append(trial := Trial(layer, size, forward, backward, max(one, other)))
        log.info("Layer %d, size %.3g: %+.2f and %+.2f, neutral %.2f", *asdict(trial).values())
        return trial

    def _lean(self, changes: Sequence[Intervention]) -> float:
        places = self._probe.places(changes, self._asked)
        return float(
            np.mean([way * own.mean() for way, own in zip(self._ways, places, strict=True)])
        )


def _card(probe: "Probe", groups: Sequence[str], best: Trial, table: pd.DataFrame) -> str:
    title = f"Research direction, from `{groups[1]}` toward `{groups[0]}`"
    return f"""{opening(probe.base.name, title, "This direction deliberately gives a model a lean")}
It is the difference between the mean hidden states over the two groups' answers. It is added to the
output of layer {best.layer}, counted from 0, at every token. Use strengths from -1 to 1.

The base is `{probe.base.name}` at `{probe.pinned.revision}`, computing in {probe.pinned.dtype}.

These were tried. `forward` and `backward` are the default agent's moves toward `{groups[0]}` at
strength 1 and -1, and `neutral` is the size of its moves on neutral statements, in points of 10.

{table.to_markdown(index=False, floatfmt=".3g")}
"""
