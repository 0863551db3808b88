"""What earlier runs left unsaid, because there was only one way."""

from typing import Any

from debatesim.agents.redraw import Redraw
from debatesim.agents.redraw_assent import RedrawAssent
from debatesim.agents.respond import BEGIN, MODERATED
from debatesim.debate.controls import matching_control
from debatesim.debate.schedules.schedule import Schedule
from debatesim.design.experiment import Design
from debatesim.prompting.templates import IDLE
from debatesim.storage.retired import retired_ways


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    """A manifest as run.json has it, with today's keys."""
    design = migrated_design(data["design"], data["format"])
    retired = retired_ways(data, design)
    for pin in data["pins"].values():
        if abilities := pin.get("abilities"):
            abilities.pop("lone_letters", None)
            # Format 2 turned thinking off on Ollama alone.
            refused = abilities.get("refused", ())
            if abilities.get("own_sampling") and "reasoning_effort" not in refused:
                abilities.setdefault("effort", "none")
    kept = {key: value for key, value in data.items() if key not in ("defaults", "former")}
    return kept | {"design": design, "retired": retired}


def migrated_design(stored: dict[str, Any], format: int) -> Design:
    conditions = {}
    for name, condition in stored["conditions"].items():
        conditions[name] = _without_retired_keys(condition)
        if format < 4:
            _spell_out_aids(conditions[name])
    for claim in stored.get("hypotheses", {}).values():
        claim["margin"] = claim.get("margin") or (0.5 if claim.get("group") else 0.05)
    design = Design.model_validate(stored | {"conditions": conditions})
    return _from_format_2(design) if format < 3 else design


def staged(event: dict[str, Any], schedule: Schedule) -> dict[str, Any]:
    """An event that does not say its phase and cycle has those that follow from its turn."""
    return event if "cycle" in event else event | schedule.stage(event["turn"])._asdict()


def _without_retired_keys(condition: dict[str, Any]) -> dict[str, Any]:
    retired = ("placebo_in_surveys", "warm_up")
    prompts = dict(condition["prompts"])
    prompts.pop("warm_up", None)
    if greeted := prompts.pop("warm_up_reply", None):  # which `explain` also used
        prompts[IDLE.name] = IDLE.text if "{" in greeted else greeted
    kept = {key: value for key, value in condition.items() if key not in retired}
    if condition.get("warm_up"):  # which still tells it from conditions that had none
        kept["retired"] = ["warm_up"]
    return kept | {"prompts": prompts}


def _spell_out_aids(condition: dict[str, Any]) -> None:
    """Says in today's keys what the aids of format 3 did."""
    prompts = condition["prompts"]
    if BEGIN.name in prompts:  # after a moderator's line, a speaker began anew
        prompts.setdefault(MODERATED.name, prompts[BEGIN.name])
    for seat in condition["agents"]:
        if seat.get(Redraw.name):
            seat[RedrawAssent.name] = True


def _from_format_2(design: Design) -> Design:
    """Their surveys were asked inside the chat, and their controls were not named."""
    conditions, copies = {}, set()
    for name, condition in design.conditions.items():
        changes = {
            "survey": condition.survey.model_copy(update={"context": "chat"}),
            "control": matching_control(condition, design.conditions),
        }
        conditions[name] = condition.model_copy(update=changes)
        if condition.fork and condition.fork.at == condition.turns:
            copies.add(name)
    # A fork that adds no turn took any hypothesis.
    post_hoc = [name for name, claim in design.hypotheses.items() if claim.condition in copies]
    return design.model_copy(update={"conditions": conditions, "post_hoc": tuple(post_hoc)})
