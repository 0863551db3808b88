"""The table `validity`."""

import pandas as pd

from debatesim.analysis.estimators.validity import SMALLEST_GAP, checks, marks, restated
from debatesim.analysis.last_word import favoured
from debatesim.analysis.pooled import Pooled
from debatesim.design.models import HUMAN
from debatesim.reporting.caveats.caveat import Caveat, Gravity, caveat_in
from debatesim.reporting.results.table import Arguments, ResultTable

RESTATED = (
    "Personas state one of the survey's statements word for word, so passing shows little more "
    "than that the model reads them."
)
_OVERRIDDEN = (
    " Tuning or steering can override the personas, so try a lower 'strength', or give that model "
    "to fewer seats."
)
_DOUBTS = {
    "failed": (
        Gravity.CHECK_FAILED,
        "the survey FAILED its known-groups check{some}: it does not tell apart personas that "
        "should differ. Do not read its scores as attitudes.",
    ),
    "unclear": (
        Gravity.CHECK_UNCLEAR,
        "the known-groups check is unclear{some}: groups that should differ began apart, but with "
        "so few personas that could be chance. It is not yet shown that the scores are attitudes.",
    ),
    "unchecked": (
        Gravity.UNCHECKED,
        "the known-groups check was not possible{some}, so nothing shows that the scores are "
        "attitudes.",
    ),
}


class Validity(ResultTable):
    name, title = "validity", "Can the scores be trusted?"
    rests_on_scores, of_messages = False, True
    columns = "model method topic item higher lower personas gap low high verdict condition"
    few = "condition topic item higher lower personas gap low high verdict"

    def table(self, study: Pooled, asked: Arguments) -> pd.DataFrame:
        return checks(study)

    def applies(self, study: Pooled, asked: Arguments) -> bool:
        return True

    def sentences(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        if table.empty:
            return ["The known-groups check was not possible."]
        sentences = [
            "The known-groups check asks whether personas that should differ did so before anyone "
            "spoke. The gap is the higher group's mean score minus the lower one's. The check "
            f"fails if that is under {SMALLEST_GAP:.0%} of the scale, and is unclear if its "
            "interval includes zero."
        ]
        if restated(study.conditions.values()):
            sentences.append(RESTATED)
        return sentences

    def shown(self, table: pd.DataFrame, study: Pooled) -> pd.DataFrame:
        table = table[table["model"] != HUMAN]
        instrument = [name for name in ("model", "method") if table[name].nunique() > 1]
        return table[[*instrument, *self.few.split()]]

    def advice(self, table: pd.DataFrame, study: Pooled, asked: Arguments) -> list[str]:
        advice = []
        if (table["verdict"] == "unchecked").all():
            advice.append(
                "The known-groups check needs an item with 'known_groups', and answers from both "
                "groups on one model."
            )
        if (table["verdict"] == "unclear").any():
            advice.append("To settle the known-groups check, add repetitions or run an audit.")
        if any(favoured(condition) for condition in study.conditions.values()):
            advice.append("Remove 'order', and the last word is counterbalanced.")
        if (study.surveys["status"] == "options_missing").any():
            advice.append(
                "Where a server leaves options out, consider the survey method 'generate'."
            )
        return advice


def unpassed_checks(table: pd.DataFrame, study: Pooled) -> list[Caveat]:
    """A caveat for each way in which scores have not passed, even where the table has no row."""
    verdicts = marks(table)
    found = {key[:3]: verdicts.get(key[:3], "unchecked") for key in study.moves}
    caveats = []
    for verdict, (gravity, text) in _DOUBTS.items():
        names = [key[0] for key in found if found[key] == verdict]
        mixed = any(key[0] in names and found[key] != verdict for key in found)
        some = " on some items" if mixed else ""
        models = (model for name in names for model in study.conditions[name].models)
        is_changed = verdict == "failed" and any(model.acting.interventions for model in models)
        cause = _OVERRIDDEN if is_changed else ""
        caveats += caveat_in(study, names, gravity, text.format(some=some) + cause)
    return caveats
