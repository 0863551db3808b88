"""Surveying personas outside any debate, as an audit and tuning do."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from debatesim.backends.base import Backend
from debatesim.design.condition import Survey
from debatesim.design.personas import Persona
from debatesim.design.topics import Item
from debatesim.prompting.forms import view_of
from debatesim.prompting.view import Remark
from debatesim.running.asking import read_all, serve_grouped
from debatesim.survey import poll
from debatesim.survey.method import Reading


@dataclass(frozen=True)
class Question:
    """One item, put to one persona."""

    persona: Persona
    subject: str
    item: Item
    heard: Sequence[Remark] = ()  # what it is told first, and by whom


def poll_personas(
    backend: Backend,
    questions: Sequence[Question],
    survey: Survey,
    *,
    prompts: Mapping[str, str] | None = None,
    title: str | None = None,
) -> list[Reading]:
    """One reading for each question, in order.

    `prompts` has a language's wordings of the templates. Progress is shown under `title`, if any.
    """
    polls = []
    for question in questions:
        view = view_of(question.persona, question.subject, prompts)
        polls.append(poll(replace(view, history=question.heard), question.item, survey))
    if title:
        return read_all(backend, polls, title)
    results = serve_grouped([asked.requests for asked in polls], backend)
    return [asked.read(result) for asked, result in zip(polls, results, strict=True)]
