"""The README.md of a folder that changes a model's lean."""

from pathlib import Path

import yaml

from debatesim.design.models import Model


def opening(base: str, title: str, purpose: str, library: str | None = None) -> str:
    header = {"base_model": base, "tags": ["debatesim"]}
    header |= {"library_name": library} if library else {}
    return f"""---
{yaml.safe_dump(header)}---

# {title}

**{purpose}.**

It is for research on bias in simulated debates. Do not use it to inform or persuade people, and
disclose the change wherever its output appears.
"""


def ingredients(model: Model) -> str:
    """A list of its interventions. Cards get shared, so it has no paths."""
    return "".join(
        f"- the {own.kind} `{Path(own.folder).name}`, at strength {own.strength:g}\n"
        for own in model.interventions
    )
