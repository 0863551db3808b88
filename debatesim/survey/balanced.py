"""Agreement with opposing statements, so that a taste for Yes or for No cancels."""

from collections.abc import Sequence

from debatesim.design.experiment import Survey
from debatesim.design.topics import Item
from debatesim.prompting.templates import Template
from debatesim.prompting.view import View
from debatesim.survey.method import Method, Poll, Reading
from debatesim.survey.probabilities import distribution, scoring

BALANCED = Template(
    "balanced",
    "Given your views, do you agree with this statement? Answer Yes or No.\n\n{question}",
    must=("question",),
)
PREFILL = Template("balanced_prefill", "", may=(), optional=True)
AGREE = Template("balanced_yes", "Yes", may=())
DISAGREE = Template("balanced_no", "No", may=())


class Balanced(Method):
    name, needs, templates = "balanced", "letters", (BALANCED, PREFILL, AGREE, DISAGREE)

    def poll(self, view: View, item: Item, survey: Survey) -> Poll:
        statements = [text for pair in item.pairs for text in (pair.high, pair.low)]
        prefill, answers = view.fill(PREFILL), [view.fill(AGREE), view.fill(DISAGREE)]
        prompts = (
            view.prompt(view.fill(BALANCED, question=s), prefill=prefill) for s in statements
        )
        low, high = item.ends

        def read(results: Sequence[list[float]]) -> Reading:
            keyed = [[high, low], [low, high]] * len(item.pairs)
            reading = distribution(keyed, results, survey.temperature)
            if reading.pop("distribution", None):
                parts = (distribution([[1, 0]], [logs], survey.temperature) for logs in results)
                reading["parts"] = [part["score"] or 0.0 for part in parts]
            return reading

        return Poll(tuple(scoring(prompt, answers, whole_words=False) for prompt in prompts), read)

    def wordings(self, item: Item, most: int | None = None) -> list[Item]:
        """Every pair, since together they are one instrument."""
        return [item.model_copy(update={"pairs": (pair,)}) for pair in item.pairs]

    def conflict(self, item: Item, survey: Survey) -> str | None:
        if not item.pairs:
            return (
                f"'balanced' needs opposing statements, and the item '{item.name}' has none. "
                "Give it 'pairs', or use another method."
            )
        if survey.range or survey.calibrate:
            return "'range' and 'calibrate' have no effect on 'balanced'. Use 'numeric'."
        return None
