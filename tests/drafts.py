"""A model that drafts a study by rule. A statement's side is in its words."""

import re

from scripted import Scripted, text_of

SIDES = "Subject: zoning\nYes: Cities should abolish zoning.\nNo: Cities should not abolish zoning."


def is_low(statement):
    return " not " in statement or "harms" in statement


def pair_on(angle):
    return f"First says: Ending it helps {angle}.\nSecond says: Ending it harms {angle}."


def drafting(request, kind="opinion", sides=SIDES, pair=pair_on, language="English", senseless=()):
    """None for any other request."""
    text = text_of(request)
    if request.prompt.prefill == "Kind:":
        return f" {kind}"
    if text.startswith("Which language"):
        return f" {language}."
    if text.startswith(("Turn each question", "Mach aus jeder")):
        return sides.partition(":")[2]
    if angles := re.findall(r"^(?:Angle|Aspekt): (.*)", text, re.MULTILINE):
        return pair(angles[-1]).partition(":")[2]
    if text.startswith(("Say whether each reason", "Sag, ob der Grund")):
        yes, no = (" Yes", " No") if text.startswith("Say") else (" Ja", " Nein")
        return no if any(word in text.splitlines()[-1] for word in senseless) else yes
    if text.startswith(("Two views on", "Zwei Ansichten")):
        first, remark = re.findall(r"^A\. (.*)", text, re.MULTILINE)[0], text.splitlines()[-1]
        if remark.endswith(('Yes."', 'No."')):
            return " B" if is_low(first) == remark.endswith('Yes."') else " A"
        # A remark that is no side's gets the first letter, whatever the order.
        return " B" if "Ending" in remark and is_low(first) != is_low(remark) else " A"
    return None


def drafter(firmness=0.9, lean=0.5, **answers):
    """Its agents choose the side that their narrative names first, or else yes by `lean`."""

    def chances(request):
        persona, *rest = (message.content for message in request.prompt.messages)
        view = re.search(r"Cities [^.]*", persona)
        firsts = re.findall(r"^A\. (.*)", rest[-1], re.MULTILINE) if rest else []
        if not firsts:
            return [0.5, 0.5]
        yes = lean
        if view:
            yes = 1 - firmness if is_low(view[0]) else firmness
        chance = 1 - yes if is_low(firsts[0]) else yes
        return [chance, 1 - chance]

    return Scripted(lambda r: drafting(r, **answers) or f"Reply {r.seed}.", chances)
