"""The tables of `analyze`, in order. To add one, subclass `Estimator` and list it here."""

from debatesim.analysis.estimator import Estimator
from debatesim.analysis.estimators import (
    against_people,
    changes,
    contrasts,
    factors,
    fidelity,
    hypotheses,
    missing,
    power,
    prediction_powered,
    pulls,
    references,
    refusals,
    reliability,
    respondents,
    split,
    validity,
)

ESTIMATORS: tuple[Estimator, ...] = (
    hypotheses.Hypotheses(),
    against_people.AgainstPeople(),
    prediction_powered.PredictionPowered(),
    validity.Validity(),
    fidelity.Fidelity(),
    reliability.Reliability(),
    changes.Changes(),
    changes.Gaps(),
    changes.EchoChambers(),
    pulls.Pulls(),
    factors.Factors(),
    contrasts.Contrasts(),
    split.Split(),
    references.References(),
    respondents.Respondents(),
    respondents.AgainstRespondents(),
    power.Power(),
    missing.Missing(),
    refusals.Refusals(),
)
