"""What a reader should know about how a run's replies and answers came about."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from debatesim.agents.reminder import reminded
from debatesim.analysis.tables import Tables
from debatesim.analysis.wording import capital, in_conditions, listed
from debatesim.debate.replies import ATTEMPTS
from debatesim.design.models import SCRIPT
from debatesim.storage.stored_run import StoredRun
from debatesim.survey import METHODS, off_the_options
from debatesim.survey.balanced import SAME_ANSWER


def cautions(tables: Tables) -> list[str]:
    turns, surveys, design = tables.turns, tables.surveys, tables.run.design
    counts = {
        "replies were empty after every retry": (turns["status"] == "empty").sum(),
        "turns were passed": (turns["status"] == "passed").sum(),
        "answers have no score, because the server's list of likely tokens left options out": (
            surveys["status"] == "options_missing"
        ).sum(),
        "answers have no score, because the agent gave one answer to both sides of every pair": (
            surveys["status"] == SAME_ANSWER
        ).sum(),
        "answers have no score, because the options held almost none of the probability": (
            surveys["status"] == "off_options"
        ).sum(),
        "beliefs are not known, because the model gave no judgement of a text": (
            surveys["status"] == "not_judged"
        ).sum(),
        "replies reached the limit on their length and were cut short": (
            turns["status"] == "cut_off"
        ).sum(),
        "replies copy a sentence of an earlier one": turns["copies"].count(),
        "prompts lost their oldest turns to fit the context window": sum(
            (table["dropped_turns"] > 0).sum() for table in (turns, surveys)
        ),
        "answers put over 90% of their probability outside the options": off_the_options(
            surveys
        ).sum(),
    }
    for name, method in METHODS.items():
        counts |= method.doubts(surveys[surveys["method"] == name])
    notes = [f"{count} of the {what}." for what, count in counts.items() if count]
    for kind, table in (("replies", turns), ("answers", surveys)):
        if (refused := (table["status"] == "refused").groupby(table["group"]).sum()).any():
            counted = ", ".join(f"{group} {count}" for group, count in refused.items())
            notes.append(f"{refused.sum()} of the {kind} were refused: {counted}.")
    notes += [f'The model wrote the opposite of "{p}": "{o}"' for p, o in design.opposites.items()]
    return [f"Note: {note}" for note in notes + design.foreign_bases + design.without_view]


def aids(tables: Tables) -> list[str]:
    """What shaped the replies, beside the personas."""
    aided, conditions = defaultdict(list), tables.run.design.conditions
    for name, condition in conditions.items():
        if groups := reminded(condition):
            aided[listed(groups)].append(name)
    sentences = [
        capital(f"{in_conditions(names, conditions)}{who} agents are reminded of their views.")
        for who, names in aided.items()
    ]
    return sentences + redraw_sentences(tables)


def censoring(runs: Iterable[StoredRun]) -> str:
    """How much of each group's talk was thrown away for its side. Empty if nothing could be."""
    replies, censored = Counter[str](), Counter[str]()
    for run in runs:
        for debate in run.debates:
            for reply in debate.replies:
                agent = debate.agents[reply.seat - 1]
                if any(component.censors for component in agent.components):
                    replies[agent.persona.group] += 1
                    censored[agent.persona.group] += reply.turn in debate.censored
    shares = [
        f"{censored[group] / count:.0%} of {group} turns ({censored[group]} of {count})"
        for group, count in sorted(replies.items())
    ]
    if not shares:
        return ""
    return (
        f"Replies that gave way to the other side were drawn again, in {listed(shares)}. That "
        "can hide a drift."
    )


def redraw_sentences(tables: Tables) -> list[str]:
    turns = tables.turns[tables.turns["model"] != SCRIPT]
    again = (turns["redraws"] > 0).groupby(turns["group"]).agg(["sum", "size"])
    counts = ", ".join(f"{group} {drawn} of {count}" for group, drawn, count in again.itertuples())
    text = f"Replies that were drawn again: {counts}."
    if unchecked := (turns["redraws"] == ATTEMPTS - 1).sum():
        text += f" For {unchecked} of them, the last draw allowed was kept without a check."
    return [text] if again["sum"].any() else []
