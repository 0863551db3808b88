"""A rating on the item's scale: by the probability of each number, or as the model writes it."""

from collections.abc import Sequence

from debatesim.design.condition import Survey
from debatesim.design.topics import Item
from debatesim.prompting.ratings import parse_rating
from debatesim.prompting.requests import Generated, Prompt, Rate
from debatesim.prompting.templates import AGENT, Template
from debatesim.prompting.view import View
from debatesim.survey.method import Method, Poll, Reading, as_shown
from debatesim.survey.probabilities import Asked, ByProbability, number, scoring

RATING = Template(
    "rating",
    "{question} Answer with one number from {low} to {high}{anchors}.",
    must=("question",),
    may=(*AGENT, "low", "high", "anchors"),
)
ANCHORS = Template(
    "anchors",
    ', where {low} means "{first}" and {high} means "{last}"',
    may=("low", "high", "first", "last"),
    optional=True,
)
PREFILL = Template("rating_prefill", "My rating is", may=(), optional=True)


class Numeric(ByProbability):
    name, needs, templates = "numeric", "numbers", (RATING, ANCHORS, PREFILL)

    def ask(self, view: View, item: Item) -> list[Asked]:
        numbers = [number(point) for point in item.points]
        return [(scoring(_prompt(view, item), numbers, whole_words=True), item.points)]


class Written(Method):
    name, templates = "generate", (RATING, ANCHORS, PREFILL)

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        shown, convert = as_shown(item, survey)

        def read(results: Sequence[Generated]) -> Reading:
            score, status = parse_rating(results[0].text, *shown.ends, results[0].cut_off)
            score, status = (None, "refused") if results[0].refused else (score, status)
            score = None if score is None else convert(score)
            return {"status": status, "score": score, "text": results[0].text.strip()}

        return Poll((Rate(_prompt(view, shown), survey.answer_tokens, 0, ends=shown.ends),), read)


def _prompt(view: View, item: Item) -> Prompt:
    low, high = map(number, item.ends)
    anchors = ""
    if item.labels:
        anchors = view.fill(ANCHORS, low=low, high=high, first=item.labels[0], last=item.labels[-1])
    question = view.fill(RATING, question=item.question, low=low, high=high, anchors=anchors)
    return view.prompt(question, prefill=view.fill(PREFILL))
