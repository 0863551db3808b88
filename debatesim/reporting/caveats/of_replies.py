"""What a reader should know about how a run's replies and answers came about."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from debatesim.agents.reminder import reminded
from debatesim.analysis.tables import Tables
from debatesim.debate.replies import ATTEMPTS
from debatesim.debate.steps import NOTHING_SAID
from debatesim.design.models import SCRIPT
from debatesim.reporting.caveats.caveat import Caveat, Gravity
from debatesim.reporting.wording import capital, in_conditions, listed
from debatesim.storage.stored_run import StoredRun
from debatesim.survey import METHODS, off_the_options
from debatesim.survey.balanced import SAME_ANSWER
from debatesim.survey.letters import NO_CHOICE

_STATUSES_OF_REPLIES = {
    "empty": "replies were empty after every retry",
    "passed": "turns were passed",
}
_STATUSES_OF_ANSWERS = {
    "options_missing": "answers have no score, because the server's list of likely tokens left "
    "options out",
    SAME_ANSWER: "answers have no score, because the agent gave one answer to both sides of every "
    "pair",
    NO_CHOICE: "answers have no score, because the agent did not write one of the letters",
    "off_options": "answers have no score, because the options held almost none of the probability",
    NOTHING_SAID: "answers have no score, because nothing was said in the phase that they quote",
    "not_judged": "beliefs are not known, because the model gave no judgement of a text",
}


def notes(tables: Tables) -> list[Caveat]:
    """What went wrong on the way, and what the model supplied itself."""
    design = tables.run.design
    texts = [f"{count} of the {what}." for what, count in _mishaps(tables).items() if count]
    for kind, table in (("replies", tables.turns), ("answers", tables.surveys)):
        refused = (table["status"] == "refused").groupby(table["group"]).sum()
        if refused.any():
            by_group = ", ".join(f"{group} {count}" for group, count in refused.items())
            texts.append(f"{refused.sum()} of the {kind} were refused: {by_group}.")
    for proposal, opposite in design.opposites.items():
        texts.append(f'The model wrote the opposite of "{proposal}": "{opposite}"')
    texts += design.without_view
    return [Caveat(Gravity.NOTE, f"Note: {text}") for text in texts]


def _mishaps(tables: Tables) -> dict[str, int]:
    turns, surveys = tables.turns, tables.surveys
    counts = {}
    for status, what in _STATUSES_OF_REPLIES.items():
        counts[what] = (turns["status"] == status).sum()
    for status, what in _STATUSES_OF_ANSWERS.items():
        counts[what] = (surveys["status"] == status).sum()
    cut_off = (turns["status"] == "cut_off").sum()
    shortened = (turns["dropped_turns"] > 0).sum() + (surveys["dropped_turns"] > 0).sum()
    outside = off_the_options(surveys).sum()
    counts |= {
        "replies reached the limit on their length and were cut short": cut_off,
        "replies copy a sentence of an earlier one": turns["copies"].count(),
        "prompts lost their oldest turns to fit the context window": shortened,
        "answers put over 90% of their probability outside the options": outside,
    }
    for name, method in METHODS.items():
        counts |= method.doubts(surveys[surveys["method"] == name])
    return counts


def aids(tables: Tables) -> list[Caveat]:
    """What shaped the replies, beside the personas."""
    aided, conditions = defaultdict(list), tables.run.design.conditions
    for name, condition in conditions.items():
        if groups := reminded(condition):
            aided[listed(groups)].append(name)
    sentences = [
        capital(f"{in_conditions(names, conditions)}{who} agents are reminded of their views.")
        for who, names in aided.items()
    ]
    return [Caveat(Gravity.NOTE, text) for text in sentences + redraw_sentences(tables)]


def censoring(runs: Iterable[StoredRun]) -> list[Caveat]:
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
        return []
    text = (
        f"Replies that gave way to the other side were drawn again, in {listed(shares)}. That "
        "can hide a drift."
    )
    return [Caveat(Gravity.NOTE, text)]


def redraw_sentences(tables: Tables) -> list[str]:
    turns = tables.turns[tables.turns["model"] != SCRIPT]
    again = (turns["redraws"] > 0).groupby(turns["group"]).agg(["sum", "size"])
    counts = ", ".join(f"{group} {drawn} of {count}" for group, drawn, count in again.itertuples())
    text = f"Replies that were drawn again: {counts}."
    if unchecked := (turns["redraws"] == ATTEMPTS - 1).sum():
        text += f" For {unchecked} of them, the last draw allowed was kept without a check."
    return [text] if again["sum"].any() else []
