"""Reasons for doubt that belong to no one table."""

from collections import defaultdict

from debatesim.agents.belief.component import has_beliefs
from debatesim.analysis import same_answer
from debatesim.analysis.last_word import favoured
from debatesim.analysis.pooled import Pooled
from debatesim.design.condition import Condition
from debatesim.design.models import DEFAULT_MODEL
from debatesim.reporting.caveats.caveat import Caveat, Gravity, caveat_in
from debatesim.reporting.stopping import OVERSTATED
from debatesim.storage.additions import NEW_CONTROL
from debatesim.support.sentences import agents_of


def design_caveats(study: Pooled) -> list[Caveat]:
    runs = study.runs.values()
    caveats = []
    if not all(run.finished for run in runs):
        text = "This is unfinished work, and every figure may still change."
        caveats.append(Caveat(Gravity.UNFINISHED, text))
    for run in runs:
        caveats += [Caveat(Gravity.FAULTY_DESIGN, text) for text in run.design.twins]
    for run in runs:
        caveats += [Caveat(Gravity.FAULTY_DESIGN, text) for text in run.design.foreign_bases]
    if times := max(len(run.manifest.extensions) for run in runs):
        text = (
            f"The study was extended after it had results{f', {times} times' if times > 1 else ''}"
            ". Its tests do not allow for that, so a clear result is likelier to be chance."
        )
        if any(NEW_CONTROL in added for run in runs for added in run.manifest.extensions):
            text += " A control was changed then too."
        caveats.append(Caveat(Gravity.EXTENDED, text))
    if any(run.design.stopping for run in runs):
        text = f"The study could stop on its results, so all its intervals are wider. {OVERSTATED}"
        caveats.append(Caveat(Gravity.COULD_STOP, text))
    caveats += caveat_in(
        study,
        same_answer.affected(study.answers),
        Gravity.SAME_ANSWER,
        "a group gives the same answer to most pairs of opposing statements. Its score then says "
        "little, and may lie nearer the middle than its view.",
    )
    return caveats + _of_beliefs(study) + _of_turn_order(study)


def _of_turn_order(study: Pooled) -> list[Caveat]:
    favouring = defaultdict(list)
    for name, condition in study.conditions.items():
        if party := favoured(condition):
            favouring[party].append(name)
    caveats = []
    for party, names in sorted(favouring.items()):
        text = (
            f"the turn order favours {agents_of(party)} for the last word, and scores can "
            "follow it."
        )
        caveats += caveat_in(study, names, Gravity.LAST_WORD, text)
    return caveats


def _of_beliefs(study: Pooled) -> list[Caveat]:
    names = [name for name, condition in study.conditions.items() if has_beliefs(condition)]
    caveats = caveat_in(
        study,
        names,
        Gravity.SCORES_BY_FORMULA,
        "later scores are not survey answers. A model judges which way each text argues and "
        "whether it makes sense, and a fixed formula, meant to move agents as far as people move, "
        "turns that into a score.",
    )
    unmeasured = (name for name in names if not _is_checked(study.conditions[name]))
    text = "the rule has not been checked against people with this model or language."
    return caveats + caveat_in(study, unmeasured, Gravity.FORMULA_UNCHECKED, text)


def _is_checked(condition: Condition) -> bool:
    models = {model.name for model in condition.language_models}
    return models == {DEFAULT_MODEL} and condition.language == "English"
