"""What earlier runs left unsaid, because there was only one way."""

from typing import Any

from debatesim.agents.briefing import Briefing
from debatesim.agents.redraw import Redraw
from debatesim.agents.redraw_assent import RedrawAssent
from debatesim.agents.reminder import Reminder
from debatesim.agents.respond import BEGIN, MODERATED
from debatesim.debate.controls import matching_control
from debatesim.design.experiment import Design

_PLACEBO_IN_SURVEYS = "Surveys in a placebo named the subject of its small talk."
_BRIEFED_SMALL_TALK = "Agents in a placebo had their briefing before them as they talked."
_WHOLE_LETTERS = "On a server, a letter counted only if no word went on from it."
_WHOLE_NARRATIVE = "A persona that stated no view was reminded of its whole narrative."


def migrated(data: dict[str, Any]) -> dict[str, Any]:
    """A manifest as run.json has it, with today's keys."""
    data.pop("defaults", None)  # format 2's; the design spells them out
    former = list(data.get("former", ()))
    for condition in data["design"]["conditions"].values():
        if condition.pop("placebo_in_surveys", data["format"] < 2) and condition.get("placebo"):
            former.append(_PLACEBO_IN_SURVEYS)
    if data["format"] < 4:
        former += _from_format_3(data["design"])
    for claim in data["design"].get("hypotheses", {}).values():
        claim["margin"] = claim.get("margin") or (0.5 if claim.get("group") else 0.05)
    if data["format"] < 3 and _read_whole_letters(data):
        former.append(_WHOLE_LETTERS)
    if "former" not in data:
        design = Design.model_validate(data["design"])
        data["design"] = _from_format_2(design) if data["format"] < 3 else design
        for condition in design.conditions.values():
            aided = {seat.group for seat in condition.agents if seat.option(Reminder.name)}
            if any(party in aided for _, party, _ in condition.without_view()):
                former.append(_WHOLE_NARRATIVE)
    return data | {"former": tuple(dict.fromkeys(former))}


def _from_format_3(design: dict[str, Any]) -> list[str]:
    """Says in today's keys what its aids did. Returns what the methods must disclose."""
    former = []
    talked_small = {c["of"] for c in design.get("controls", {}).values() if c.get("placebo")}
    for name, condition in design["conditions"].items():
        prompts = condition["prompts"]
        if BEGIN.name in prompts:  # after a moderator's line, a speaker began anew
            prompts.setdefault(MODERATED.name, prompts[BEGIN.name])
        for seat in condition["agents"]:
            if seat.get(Redraw.name):
                seat[RedrawAssent.name] = True
            if seat.get(Briefing.name) and (condition.get("placebo") or name in talked_small):
                former.append(_BRIEFED_SMALL_TALK)
    return former


def _read_whole_letters(data: dict[str, Any]) -> bool:
    servers = [pin["abilities"] for pin in data["pins"].values() if pin.get("abilities")]
    methods = {c["survey"].get("method") for c in data["design"]["conditions"].values()}
    return "choices" in methods and any(not server.get("lone_letters") for server in servers)


def _from_format_2(design: Design) -> Design:
    """Their surveys were asked inside the chat, and their controls were not named."""
    conditions = {
        name: own.model_copy(
            update={
                "survey": own.survey.model_copy(update={"context": "chat"}),
                "control": matching_control(own, design.conditions),
            }
        )
        for name, own in design.conditions.items()
    }
    # A fork that adds no turn took any hypothesis.
    old = {name for name, c in conditions.items() if c.fork and c.fork.at == c.turns}
    post_hoc = tuple(name for name, claim in design.hypotheses.items() if claim.condition in old)
    return design.model_copy(update={"conditions": conditions, "post_hoc": post_hoc})
