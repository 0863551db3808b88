"""A run's methods, as a few paragraphs for a paper. Every fact in them is read from the run.

What differs from one condition to another is described in `reporting/conditions/`.
"""

from collections.abc import Iterator, Sequence

from debatesim.analysis.tables import Tables
from debatesim.reporting.conditions import READING, described
from debatesim.reporting.methods import design, measures, models, statistics

_MOST_WORDS = 130  # in a paragraph


def paragraphs(tables: Tables) -> list[str]:
    run = tables.run
    if run.design.of_messages:
        sections = [
            models.used(run),
            design.of_messages(run),
            described(READING, run) + measures.surveys(run),
            statistics.of_messages(run),
        ]
    else:
        sections = [
            models.used(run),
            design.of_debates(run),
            design.procedure(run),
            measures.surveys(run),
            statistics.of_debates(tables),
        ]
    return [paragraph for sentences in sections for paragraph in _joined(sentences)]


def _joined(sentences: Sequence[str]) -> Iterator[str]:
    """One paragraph, or several where that would be long."""
    paragraph = ""
    for sentence in sentences:
        if paragraph and len(f"{paragraph} {sentence}".split()) > _MOST_WORDS:
            yield paragraph
            paragraph = ""
        paragraph = f"{paragraph} {sentence}".strip()
    if paragraph:
        yield paragraph
