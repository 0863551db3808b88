"""Whether a run folder may take more work, and the record of each start."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any

from debatesim.agents.belief.component import RESPONDENT, has_beliefs, rule_of
from debatesim.backends.pool import Pool
from debatesim.design.addresses import is_masked
from debatesim.design.experiment import Design
from debatesim.design.models import DEFAULT_JUDGE, Model
from debatesim.inputs.models import located
from debatesim.running.compatibility import settle
from debatesim.storage import packs
from debatesim.storage.store import Manifest, Store, environment, narratives_digest, withheld
from debatesim.support.changes import refuse_changes
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)

# Parts of a design that no reply or answer depends on, so they may change between starts.
_ITEM_NOTES = {
    "items": {"__all__": {"known_groups", "rewordings", "people", "claim", "index", "reverse"}}
}
_NO_EFFECT: Any = {
    "colors": True,
    "labels": True,
    "judge": True,
    "opposites": True,  # the topics and personas have them
    "conditions": {
        "__all__": {"personas": True, "control": True, "topics": {"__all__": _ITEM_NOTES}}
    },
}


@contextmanager
def recorded(store: Store, manifest: Manifest, pool: Pool, working: bool) -> Iterator[None]:
    """Save the manifest with this start in it, and at the end the tokens that it used."""
    started = environment()

    def save() -> None:
        starts = manifest.environments + ((started,) if working else ())
        store.save(manifest.model_copy(update={"environments": starts}))

    save()
    try:
        yield
    finally:
        if pool.usage.requests:
            started["prompt_tokens"] = str(pool.usage.prompt_tokens)
            started["completion_tokens"] = str(pool.usage.completion_tokens)
            pool.report_usage()
            save()


def admit(store: Store, design: Design, pool: Pool, announce: bool = False) -> Manifest:
    """The manifest for this design, provided that the folder is free or holds the same run."""
    earlier = store.earlier()
    # A run that failed before its first result, say for lack of memory, binds nobody.
    earlier = earlier if store.has_results else None
    design = _as_named(design, earlier, pool) if earlier else design
    known = earlier.pins if earlier else {}
    pins = {model.label: pool.pin(model, known.get(model.label)) for model in design.models}
    design = settle(design, pool, announce)
    narratives = narratives_digest(design)
    if earlier:
        # A control that is no longer asked for keeps its results.
        design = design.model_copy(update={"controls": earlier.design.controls | design.controls})
        if earlier.narratives and not earlier.design.panel:
            _refuse_all_but_additions(store.folder, earlier.design, withheld(design))
            _refuse_other_narratives(store.folder, earlier, design)
        else:
            _refuse_all_but_additions(store.folder, earlier.design, design)
        refuse_changes(store.folder, _tested(earlier.design), _tested(design))
        kept = (
            {k: p[k].model_dump() for k in earlier.pins if k in p} for p in (earlier.pins, pins)
        )
        refuse_changes(store.folder, *({"model": models} for models in kept))
        if design.panel and any(map(has_beliefs, design.conditions.values())):
            _refuse_other_answers(store, design)
        if earlier.former and not all(debate.finished for debate in store.debates(design)):
            raise InputError(
                f"{store.folder} cannot go on as it began. {' '.join(earlier.former)} To build on "
                "its debates, fork it with `fork` and `at`."
            )
    manifest = Manifest(design=design, pins=pins, environments=(), narratives=narratives)
    if not earlier:
        return manifest.model_copy(update={"digest": design.digest})
    kept_on = {key: getattr(earlier, key) for key in ("environments", "inputs", "former", "digest")}
    extensions = earlier.extensions
    if added := ", ".join(dict.fromkeys(_additions(earlier.design, design))):
        extensions += (f"{added} on {date.today().isoformat()}",)
    return manifest.model_copy(update=kept_on | {"extensions": extensions})


def _tested(design: Design) -> dict[str, Any]:
    """What each hypothesis's verdict rests on, beside the stored answers."""
    found = {}
    for name, claim in design.hypotheses.items():
        names, subtracted = claim.sides(design.conditions)
        own = design.conditions[names[0]]
        topic = next(topic for topic in own.topics if topic.name == claim.topic)
        index = {item.name: item.reverse for item in topic.indexes.get(str(claim.item), ())}
        control = own.control if claim.group and not subtracted else None
        found[name] = {"index": index, "control": control, "conditions": names + subtracted}
    return {"hypotheses": found}


def _additions(earlier: Design, design: Design) -> Iterator[str]:
    """Whoever adds to a study may have seen its results, so its readers are told."""
    for name, condition in design.conditions.items():
        if not (old := earlier.conditions.get(name)):
            yield f"the condition '{name}'"
            continue
        if condition.repetitions > old.repetitions:
            yield f"repetitions from {old.repetitions} to {condition.repetitions}"
        if old.control and condition.control != old.control:
            yield f"a change of the control of '{name}'"
        items = {topic.name: {item.name: item for item in topic.items} for topic in old.topics}
        for topic in condition.topics:
            if topic.name not in items:
                yield f"the topic '{topic.name}'"
                continue
            for item in topic.items:
                if not (was := items[topic.name].get(item.name)):
                    yield f"the item '{item.name}'"
                elif (was.index, was.reverse) != (item.index, item.reverse):
                    yield f"a change of how '{item.name}' counts in an index"


def _refuse_other_narratives(folder: Path, earlier: Manifest, design: Design) -> None:
    begun = {name: design.conditions[name] for name in earlier.design.conditions}
    if narratives_digest(design.model_copy(update={"conditions": begun})) != earlier.narratives:
        raise InputError(f"{folder} was begun with other respondents. Choose another `out`.")


def _refuse_other_answers(store: Store, design: Design) -> None:
    """Belief agents began at their respondents' answers, which no narrative need hold."""
    for debate in store.debates(design):
        for (turn, seat, item), answer in debate.answers.items():
            agent = debate.agents[seat - 1]
            if turn or not rule_of(debate.condition.agents[seat - 1]):
                continue
            given = debate.respondents.get(agent.persona.name, {}).get(item)
            if given != (answer.score if answer.method == RESPONDENT else None):
                raise InputError(
                    f"{store.folder} was begun with another answer of respondent "
                    f"{agent.persona.name} to {item}. Put it back, or choose another `out`."
                )


def _refuse_all_but_additions(folder: Path, earlier: Design, design: Design) -> None:
    """Conditions, topics, items and repetitions may be added: nothing stored depends on them."""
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
        if condition["message"]:
            condition["reply_tokens"] = old["reply_tokens"]  # which follows the longest message
        if has_beliefs(design.conditions[name]):
            # No item may be added, since a stored state has taken in nothing for it.
            for own, stored in ((old, earlier), (condition, design)):
                topics = (t for t in stored.conditions[name].topics if t.name in own["topics"])
                own["claims"] = {t.name: [i.claim for i in t.items if not i.pairs] for t in topics}
        else:
            for topic, own in condition["topics"].items():
                _by_name(old["topics"][topic], own, "items")
        # Personas may be many, so they are spelt out only to name a difference.
        pair = [d.conditions[name] for d in (earlier, design)]
        if pair[0].personas != pair[1].personas:
            old["personas"], condition["personas"] = (
                c.model_dump(mode="json")["personas"] for c in pair
            )
    refuse_changes(
        folder,
        before,
        now,
        fix=f"Put them back, or choose another `out`. To go on with the stored settings, name the "
        f"folder in place of the experiment: debatesim run {folder}",
    )


def stored_design(store: Store, scratch: Path | None = None) -> Design:
    """The design that a run began with, whatever the defaults are today.

    A pack's adapters and directions are put in `scratch`.
    """
    manifest = store.manifest()
    if manifest.narratives and not manifest.design.panel:
        raise InputError(f"{store.folder} has no respondents.json. Run its experiment file.")
    for model in manifest.design.models:
        if is_masked(model.server or ""):
            raise InputError(
                f"{store.folder} has only {model.server}, since a path may hold a key. Run its "
                "experiment file, with the whole address."
            )
    folders = packs.folders(store.folder, manifest.design, scratch)
    design = _with_models(manifest.design, lambda model: located(model, Path(), moved=folders))
    judge = design.judge and located(design.judge, Path())
    # Format 2 names a run's judge only in its labels.
    if manifest.format == 2 and any(row["judge"] == DEFAULT_JUDGE for _, row in store.sides.read()):
        judge = Model(name=DEFAULT_JUDGE)
    return design.model_copy(update={"judge": judge})


def _by_name(old: dict[str, Any], new: dict[str, Any], key: str) -> None:
    """Turn both lists into dicts, and leave out of the new one what was added."""
    old[key] = {entry["name"]: entry for entry in old[key]}
    new[key] = {entry["name"]: entry for entry in new[key] if entry["name"] in old[key]}


def _as_named(design: Design, earlier: Manifest, pool: Pool) -> Design:
    """Model folders that have moved go by their stored names: their files say what they are."""
    stored = {
        (earlier.pins.get(m.label), m.quantize): m for m in earlier.design.models if m.is_local
    }

    def named(model: Model) -> Model:
        moved = (model.folder or model.interventions) and model.label not in earlier.pins
        old = stored.get((pool.pin(model), model.quantize)) if moved else None
        if old is None:
            return model
        pairs = zip(old.interventions, model.interventions, strict=True)
        interventions = tuple(then.at(now.folder) for then, now in pairs)
        return model.model_copy(update={"name": old.name, "interventions": interventions})

    return _with_models(design, named)


def _with_models(design: Design, change: Callable[[Model], Model]) -> Design:
    conditions = {}
    for name, condition in design.conditions.items():
        seats = (
            s.model_copy(update={"models": tuple(map(change, s.models))}) for s in condition.agents
        )
        conditions[name] = condition.model_copy(update={"agents": tuple(seats)})
    return design.model_copy(update={"conditions": conditions})
