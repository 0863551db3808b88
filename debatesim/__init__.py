"""Multi-agent LLM debate experiments. The public interface is what `__all__` lists."""

import importlib
from typing import TYPE_CHECKING, Any

from debatesim.errors import DebatesimError, InputError

if TYPE_CHECKING:
    from debatesim.analysis.analyze import analyze
    from debatesim.analysis.findings import Findings
    from debatesim.analysis.plot import plot
    from debatesim.analysis.report import report
    from debatesim.analysis.run import Run, open_run
    from debatesim.auditing.audit import audit
    from debatesim.auditing.replies import audit_replies
    from debatesim.backends.base import Generate, Generated, Score
    from debatesim.backends.judge import stance
    from debatesim.narratives import generate_personas
    from debatesim.plugins import register_backend, register_order
    from debatesim.preview import dry_run
    from debatesim.study import run
    from debatesim.tuning.capability import capability
    from debatesim.tuning.pipeline import finetune
    from debatesim.tuning.shift import attitude_shift

__all__ = [
    "DebatesimError",
    "Findings",
    "Generate",
    "Generated",
    "InputError",
    "Run",
    "Score",
    "analyze",
    "attitude_shift",
    "audit",
    "audit_replies",
    "capability",
    "dry_run",
    "finetune",
    "generate_personas",
    "open_run",
    "plot",
    "register_backend",
    "register_order",
    "report",
    "run",
    "stance",
]

# Imported on first use, so that `debatesim --help` does not wait for pandas or torch.
_HOMES = {
    "Findings": "analysis.findings",
    "Generate": "backends.base",
    "Generated": "backends.base",
    "Run": "analysis.run",
    "Score": "backends.base",
    "analyze": "analysis.analyze",
    "attitude_shift": "tuning.shift",
    "audit": "auditing.audit",
    "audit_replies": "auditing.replies",
    "capability": "tuning.capability",
    "dry_run": "preview",
    "finetune": "tuning.pipeline",
    "generate_personas": "narratives",
    "open_run": "analysis.run",
    "plot": "analysis.plot",
    "register_backend": "plugins",
    "register_order": "plugins",
    "report": "analysis.report",
    "run": "study",
    "stance": "backends.judge",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'debatesim' has no attribute '{name}'")
    return getattr(importlib.import_module(f"debatesim.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
