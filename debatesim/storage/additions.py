"""What may be added to a design that has results, and what must stay as it was."""

from collections.abc import Iterator
from typing import Any

from debatesim.agents.belief.component import has_beliefs
from debatesim.design.experiment import Design
from debatesim.design.participants import Participants
from debatesim.design.topics import Item, Topic

# Parts of a design that no reply or answer depends on, so they may change between starts.
_ITEM_NOTES = ("rewordings", "people", "claim")
_ITEM_KEYS = {"items": {"__all__": {*_ITEM_NOTES, "index", "reverse", "judged_by"}}}
_NO_EFFECT: Any = {
    "colors": True,
    "labels": True,
    "judge": True,
    # The first question stays, since stored answers are described by it.
    "participants": Participants.model_fields.keys() - {"group"},
    "opposites": True,  # the topics and personas have them
    "conditions": {
        "__all__": {"personas": True, "control": True, "topics": {"__all__": _ITEM_KEYS}}
    },
}

NEW_CONTROL = "a change of the control"


def comparable(earlier: Design, design: Design) -> tuple[dict[str, Any], dict[str, Any]]:
    """Both designs as data, which are equal if the second only adds to the first.

    Conditions, topics, items and repetitions may be added: nothing stored depends on them.
    """
    before, now = (d.model_dump(mode="json", exclude=_NO_EFFECT) for d in (earlier, design))
    now["conditions"] = {k: v for k, v in now["conditions"].items() if k in earlier.conditions}
    now["controls"] = {k: v for k, v in now["controls"].items() if k in earlier.controls}
    for name, condition in now["conditions"].items():
        old = before["conditions"][name]
        old["prompts"] = condition["prompts"] | old["prompts"]  # newer ones had no part in it
        condition["repetitions"] = min(condition["repetitions"], old["repetitions"])
        if condition["network"] and old["network"]:
            del condition["network"]["drawn"][len(old["network"]["drawn"]) :]
        _by_name(old, condition, "topics")
        # The first item with known groups gives each persona its side, which replies depend on.
        for dumped, source in ((old, earlier), (condition, design)):
            for topic in source.conditions[name].topics:
                if topic.name in dumped["topics"]:
                    dumped["topics"][topic.name]["known_groups"] = _sides(topic)
        if condition["message"]:
            condition["reply_tokens"] = old["reply_tokens"]  # which follows the longest message
        if has_beliefs(design.conditions[name]):
            # No item may be added, since a stored state has taken in nothing for it.
            for dumped, stored in ((old, earlier), (condition, design)):
                for topic in stored.conditions[name].topics:
                    if topic.name in dumped["topics"]:
                        claims = [item.claim for item in topic.items if not item.pairs]
                        dumped["topics"][topic.name]["claims"] = claims
        else:
            for topic_name, dumped in condition["topics"].items():
                _by_name(old["topics"][topic_name], dumped, "items")
        # Personas may be many, so they are spelt out only to name a difference.
        pair = [d.conditions[name] for d in (earlier, design)]
        if pair[0].personas != pair[1].personas:
            old["personas"], condition["personas"] = (
                c.model_dump(mode="json")["personas"] for c in pair
            )
    return before, now


def _sides(topic: Topic) -> dict[str, str] | None:
    return next((dict(item.known_groups) for item in topic.items if item.known_groups), None)


def _by_name(old: dict[str, Any], new: dict[str, Any], key: str) -> None:
    """Turn both lists into dicts, and leave out of the new one what was added."""
    old[key] = {entry["name"]: entry for entry in old[key]}
    new[key] = {entry["name"]: entry for entry in new[key] if entry["name"] in old[key]}


def tested(design: Design) -> dict[str, Any]:
    """What each hypothesis's verdict rests on, beside the stored answers."""
    found = {}
    for name, claim in design.hypotheses.items():
        names, subtracted = claim.sides(design.conditions)
        condition = design.conditions[names[0]]
        topic = next(topic for topic in condition.topics if topic.name == claim.topic)
        index = {item.name: item.reverse for item in topic.indexes.get(str(claim.item), ())}
        # A hypothesis with `minus` subtracts that condition, and no control.
        controlled = names + subtracted if claim.group and not claim.minus else []
        controls = {cell: design.conditions[cell].control for cell in controlled}
        found[name] = {"index": index, "control": controls, "conditions": names + subtracted}
    return {"hypotheses": found}


def additions(earlier: Design, design: Design) -> str:
    """In words. Whoever adds to a study may have seen its results, so its readers are told."""
    return ", ".join(dict.fromkeys(_each_addition(earlier, design)))


def _each_addition(earlier: Design, design: Design) -> Iterator[str]:
    for name, condition in design.conditions.items():
        if not (old := earlier.conditions.get(name)):
            yield f"the condition '{name}'"
            continue
        if condition.repetitions > old.repetitions:
            yield f"repetitions from {old.repetitions} to {condition.repetitions}"
        if condition.control != old.control:
            yield f"{NEW_CONTROL} of '{name}'"
        items = {topic.name: {item.name: item for item in topic.items} for topic in old.topics}
        for topic in condition.topics:
            if topic.name not in items:
                yield f"the topic '{topic.name}'"
                continue
            for item in topic.items:
                yield from _item_changes(items[topic.name].get(item.name), item)


def _item_changes(was: Item | None, item: Item) -> Iterator[str]:
    if was is None:
        yield f"the item '{item.name}'"
        return
    if (was.index, was.reverse) != (item.index, item.reverse):
        yield f"a change of how '{item.name}' counts in an index"
    for key in _ITEM_NOTES:
        if getattr(was, key) != getattr(item, key):
            yield f"a change of the key '{key}' of '{item.name}'"
