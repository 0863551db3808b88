"""The tables of `analyze`, in order. To add one, subclass `Estimator` and list it here."""

from debatesim.analysis.estimators import (
    changes,
    contrasts,
    missing,
    power,
    pulls,
    references,
    respondents,
    validity,
)

ESTIMATORS = (
    validity.Validity(),
    changes.Changes(),
    changes.Gaps(),
    changes.EchoChambers(),
    pulls.Pulls(),
    contrasts.Contrasts(),
    references.References(),
    respondents.Respondents(),
    power.Power(),
    missing.Missing(),
)
