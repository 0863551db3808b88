"""A partner's scripts, spelled out for each topic: as written, or replayed from a stored run."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from debatesim.agents.belief.component import has_beliefs
from debatesim.agents.partner import Part, Replay
from debatesim.design.topics import Topic
from debatesim.inputs.files import note_read, text_of
from debatesim.storage.store import Store
from debatesim.support.errors import InputError, suggest


def scripts_of(
    given: Replay | Sequence[Part], topics: Sequence[Topic], home: Path
) -> list[dict[str, Any]]:
    if isinstance(given, Replay):
        parts = list(_replayed(home / given.run, given.condition, topics))
    else:
        parts = [_with_texts(part, home) for part in given]
    known, scripts = {topic.name: topic for topic in topics}, []
    for part in parts:
        name = part.topic or (topics[0].name if len(topics) == 1 else "")
        if name not in known:
            raise InputError(f"give each script its 'topic'. {suggest(name, known)}")
        items = {item.name: item for item in known[name].measures}
        stances = (
            part.stance if isinstance(part.stance, dict) else {next(iter(items), ""): part.stance}
        )
        for item, stance in stances.items():
            if item not in items:
                raise InputError(
                    f"{name} has no item '{item}' with a scale. {suggest(item, items)}"
                )
            if not items[item].ends[0] <= stance <= items[item].ends[1]:
                raise InputError(f"the stance {stance:g} is off the scale of '{item}'. Correct it.")
        scripts.append({"topic": name, "stance": stances, "says": list(part.says)})
    for name in known:
        if len({str(script["stance"]) for script in scripts if script["topic"] == name}) < 2:
            raise InputError(f"a partner needs scripts of two or more stances on {name}. Add some.")
    return scripts


def _with_texts(part: Part, home: Path) -> Part:
    return part.model_copy(update={"says": [text_of(said, home) for said in part.says]})


def _replayed(folder: Path, condition: str | None, topics: Sequence[Topic]) -> Iterator[Part]:
    store = Store(folder)
    manifest = store.manifest()
    design = manifest.design
    note_read(folder)
    talks = [name for name, stored in design.conditions.items() if not stored.placebo]
    if condition and condition not in talks:
        raise InputError(
            f"{folder} has no debates named '{condition}'. {suggest(condition, talks)}"
        )
    chosen = [condition] if condition else talks
    if manifest.narratives and any(has_beliefs(design.conditions[name]) for name in chosen):
        raise InputError(
            f"in {folder}, belief agents began at their respondents' answers, which would be "
            "stored in this run as stances. Name a run or a 'condition' without belief agents, or "
            "write the scripts."
        )
    scales = {(t.name, item.name): item.scale for t in topics for item in t.items if item.scale}
    for debate in store.debates(design):
        name, topic, _ = debate.key
        if not (debate.finished and name in chosen):
            continue
        for agent in debate.agents:
            says = tuple(r.text for r in debate.replies if r.seat == agent.seat and r.text)
            stance = {
                item.name: answer.score
                for item in debate.topic.items
                if item.scale == scales.get((topic, item.name))
                and (answer := debate.answers.get((0, agent.seat, item.name)))
                and answer.score is not None
            }
            if says and stance:
                yield Part(stance=stance, says=says, topic=topic)
