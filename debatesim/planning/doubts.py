"""What would make a study's results useless, as far as its design shows."""

from collections.abc import Iterator

from debatesim.design.condition import Condition
from debatesim.design.experiment import Design
from debatesim.survey import name_for


def doubts(design: Design) -> list[str]:
    found = [doubt for own in design.conditions.values() for doubt in _of_topics(own)]
    talks = [own for own in design.conditions.values() if own.turns]
    if talks and not any(own.control for own in talks):
        found.append("No condition has a control, so no change will count as an effect.")
    if any(own.repetitions < 2 for own in talks):
        found.append("One repetition gives no interval and no verdict. Raise 'repetitions'.")
    return [*design.without_view, *dict.fromkeys(found)]


def _of_topics(condition: Condition) -> Iterator[str]:
    for topic in condition.topics:
        if topic.subject.endswith("?"):
            yield (
                f'The subject "{topic.subject}" is put inside sentences. Give a few words that '
                "can follow 'about'."
            )
        rated = [item for item in topic.items if item.scale]
        for item in rated:
            if name_for(item, condition.survey) in ("numeric", "generate") and not item.labels:
                yield (
                    f"The item '{item.name}' of {topic.name} is a bare rating, which small models "
                    "answer alike for everyone. Give it 'pairs'."
                )
        if rated and not (condition.tables or any(item.known_groups for item in rated)):
            yield (
                f"No item of {topic.name} has 'known_groups', so nothing will show that its scores "
                "are attitudes."
            )
