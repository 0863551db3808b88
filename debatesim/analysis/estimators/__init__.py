"""The tables of `analyze`, in order. To add one, subclass `Estimator` and list it here."""

from debatesim.analysis.estimators import (
    changes,
    contrasts,
    fidelity,
    missing,
    power,
    pulls,
    references,
    reliability,
    respondents,
    validity,
)

ESTIMATORS = (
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
    power.Power(),
    missing.Missing(),
)
