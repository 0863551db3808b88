"""The methods text on the analysis, and on what was missing or left out."""

from debatesim.agents.belief.component import rule_of
from debatesim.analysis.estimators import validity
from debatesim.analysis.far_moves import LEAST_MOVE, LEAST_SPREAD
from debatesim.analysis.same_answer import count_two_readings
from debatesim.analysis.tables import Tables
from debatesim.design.experiment import Design
from debatesim.reporting.caveats.of_replies import redraw_sentences
from debatesim.reporting.conditions.people import HOW_ANALYSED
from debatesim.reporting.conditions.survey import asks_agents
from debatesim.reporting.results.validity import RESTATED
from debatesim.reporting.stopping import as_it_ran
from debatesim.reporting.wording import counted, listed
from debatesim.storage.stored_run import StoredRun
from debatesim.survey.paired_written import PairedWritten

_FAR_MOVES = (
    "To allow for rare large moves, an interval was widened on the side of the sample's skew, by "
    "Johnson's correction for the skewness beyond one standard error. An agent's changes were "
    f"taken to have a root mean square of at least {LEAST_MOVE:.0%} of the scale, and a standard "
    f"deviation of at least {LEAST_SPREAD:.0%}."
)


def of_debates(tables: Tables) -> list[str]:
    run = tables.run
    sentences = [*_tests(run.design), *as_it_ran(run), *_hypotheses(run), *_digest(run)]
    sentences += _survey_check(run.design)
    if judges := [label["judge"] for label in run.sides]:
        sentences.append(f"Replies' sides were model-labelled by {listed(judges)}.")
    sentences += _lost_replies(tables) + _lost_scores(tables)
    return [*sentences, "The stored run holds every prompt template, setting, reply and answer."]


def of_messages(run: StoredRun) -> list[str]:
    sentences = [
        "An effect is the mean change after a message, minus that in the control. Intervals are "
        "95% intervals that treat personas as sampled, and allow for any value of a missing score.",
        _FAR_MOVES,
    ]
    for condition in run.design.conditions.values():
        for rule in filter(None, map(rule_of, condition.agents)):
            errors = (
                "For belief agents they add the rule's errors against people: "
                f"{rule.issue_error:.0%} of the effect, and {rule.message_error:.1%} of the scale "
                "for each message."
            )
            if errors not in sentences:
                sentences.append(errors)
    sentences += _digest(run)
    return [*sentences, "The stored run holds every prompt template, setting, message and score."]


def _tests(design: Design) -> list[str]:
    conditions = design.conditions.values()
    if not any(c.turns and topic.measures for c in conditions for topic in c.topics):
        return []
    if design.participants:
        return [
            f"A change is a last score minus the first. {HOW_ANALYSED} Tests were two-sided at the "
            "5% level, with Holm's correction, and intervals are 95% intervals.",
            _FAR_MOVES,
        ]
    sampled = ["debates", "personas"]
    if any(condition.rotation > 1 for condition in conditions):
        sampled.append("models")
    return [
        "A change is a group's last score minus its first, and conditions were compared "
        f"repetition by repetition. Intervals are 95% t intervals that treat {listed(sampled)} "
        "as sampled. Tests were two-sided at the 5% level, with Holm's correction.",
        _FAR_MOVES,
    ]


def _hypotheses(run: StoredRun) -> list[str]:
    design = run.design
    primary = [claim for name, claim in design.hypotheses.items() if name not in design.post_hoc]
    if not primary:
        return []
    margins = listed(f"{h.margin:g} {'points' if h.group else 'for a pull'}" for h in primary)
    stated = f"The {len(primary)} hypotheses were" if len(primary) > 1 else "One hypothesis was"
    when = "before the debates ran"
    if not run.manifest.digest_checked:
        when = "with the run, at a time that no digest confirms"
    return [
        f"{stated} stored {when}, and corrected apart from all other tests. "
        f"The least effect of interest was {margins}."
    ]


def _digest(run: StoredRun) -> list[str]:
    if not (digest := run.manifest.digest):
        return []
    if not run.manifest.digest_checked:
        return [f"The run states the digest {digest}, which cannot be recomputed from its files."]
    return [f"The design with which the run began has the digest {digest}."]


def _survey_check(design: Design) -> list[str]:
    conditions = design.conditions.values()
    topics = [topic for c in conditions if asks_agents(c) for topic in c.topics]
    if not any(item.known_groups for topic in topics for item in topic.items):
        return []
    sentences = [
        "The survey was checked by whether groups that were meant to differ did so before anyone "
        "spoke."
    ]
    if validity.restated(conditions):
        sentences.append(RESTATED)
    return sentences


def _lost_replies(tables: Tables) -> list[str]:
    status = tables.turns["status"]
    taken = status[~status.isin(["left", "withdrawn"])]
    if taken.empty:
        return []
    cut_off, lost = (status == "cut_off").sum(), status.isin(["empty", "refused"]).sum()
    sentences = [
        "Speakers' labels were trimmed from replies, as was a sentence that had been cut off.",
        *redraw_sentences(tables),
        f"Of {len(taken):,} {'reply' if len(taken) == 1 else 'replies'}, {_were(cut_off)} cut "
        f"off and {_were(lost)} empty or refused.",
    ]
    spoken = tables.turns["text"][status.isin(["ok", "cut_off"])]
    if words := [len(text.split()) for text in spoken]:
        sentences.append(f"Their mean length was {sum(words) / len(words):.0f} words.")
    return sentences


def _lost_scores(tables: Tables) -> list[str]:
    scores = tables.surveys.query("method != 'open'")["score"]
    if scores.empty:
        return []
    missing = scores.isna().sum()
    allowed = "; the intervals of changes allow for any value of those" if missing else ""
    sentences = [f"Of {counted(len(scores), 'score')}, {_were(missing)} missing{allowed}."]
    # Written letters count every pair.
    weighed = tables.scores[tables.scores["method"] != PairedWritten.name]
    if partial := count_two_readings(weighed):
        sentences.append(
            f"From {counted(partial, 'score')}, a pair of statements was left out, because it got "
            "one firm answer in both orders. A change rests on the pairs that count in both "
            "surveys, and its interval allows for the agent being undecided on the others."
        )
    return sentences


def _were(count: int) -> str:
    return f"{count:,} were" if count > 1 else f"{count or 'none'} was"
