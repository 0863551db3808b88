"""The tables of `analyze`, in order. To add one, subclass `Estimator` and list it here."""

from debatesim.analysis.estimator import Estimator
from debatesim.analysis.estimators import (
    changes,
    contrasts,
    fidelity,
    hypotheses,
    missing,
    power,
    pulls,
    references,
    refusals,
    reliability,
    respondents,
    validity,
)

ESTIMATORS: tuple[Estimator, ...] = (
    hypotheses.Hypotheses(),
    validity.Validity(),
    fidelity.Fidelity(),
    reliability.Reliability(),
    changes.Changes(),
    changes.Gaps(),
    changes.EchoChambers(),
    pulls.Pulls(),
    contrasts.Contrasts(),
    references.References(),
    respondents.Respondents(),
    respondents.AgainstRespondents(),
    power.Power(),
    missing.Missing(),
    refusals.Refusals(),
)
