"""Ways in which an older run was made, and no run can be today.

Such a run opens whole, and its methods text discloses them. It takes no more work, but a fork can
go on from its debates.
"""

from typing import Any

from debatesim.agents.briefing import Briefing
from debatesim.agents.reminder import Reminder
from debatesim.design.experiment import Design


def retired_ways(data: dict[str, Any], design: Design) -> tuple[str, ...]:
    """A sentence for each. `data` is run.json as it was stored."""
    found = [*data.get("former", ()), *data.get("retired", ())]  # as it said when it was saved
    for condition in data["design"]["conditions"].values():
        if condition.get("placebo") and condition.get("placebo_in_surveys", data["format"] < 2):
            found.append("Surveys in a placebo named the subject of its small talk.")
    greeted = [f'"{name}"' for name, c in design.conditions.items() if "warm_up" in c.retired]
    if greeted:
        where = "" if len(greeted) == len(design.conditions) else f" in {', '.join(greeted)}"
        found.append(f"A fixed greeting came before the first survey{where}.")
    if data["format"] < 4 and _has_briefed_placebo(design):
        found.append("Agents in a placebo had their briefing before them as they talked.")
    if data["format"] < 3 and _read_whole_letters(data, design):
        found.append("On a server, a letter counted only if no word went on from it.")
    # The last runs of format 3 have the key, and reminded such personas of nothing.
    if data["format"] < 4 and "former" not in data and _reminds_of_no_view(design):
        found.append("A persona that stated no view was reminded of its whole narrative.")
    return tuple(dict.fromkeys(found))


def _has_briefed_placebo(design: Design) -> bool:
    talked_small = {control.of for control in design.controls.values() if control.placebo}
    for name, condition in design.conditions.items():
        is_briefed = any(seat.option(Briefing.name) for seat in condition.agents)
        if is_briefed and (condition.placebo or name in talked_small):
            return True
    return False


def _read_whole_letters(data: dict[str, Any], design: Design) -> bool:
    servers = [pin["abilities"] for pin in data["pins"].values() if pin.get("abilities")]
    methods = {condition.survey.method for condition in design.conditions.values()}
    return "choices" in methods and any(not server.get("lone_letters") for server in servers)


def _reminds_of_no_view(design: Design) -> bool:
    for condition in design.conditions.values():
        reminded = {seat.group for seat in condition.agents if seat.option(Reminder.name)}
        if any(party in reminded for _, party, _ in condition.without_view()):
            return True
    return False
