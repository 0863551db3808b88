"""The probability of each label as the end of a statement."""

from debatesim.design.topics import Item
from debatesim.prompting.templates import AGENT, Template
from debatesim.prompting.view import View
from debatesim.survey.probabilities import Asked, ByProbability, scoring

# Beyond this the model would say none of the labels, and which one wins can be an accident.
MOST_OUTSIDE = 0.9999

FAINT_LABELS = (
    "answers put under 0.01% of their probability on the labels, so their scores may mean nothing; "
    "read some replies, and compare with a run whose survey method is 'numeric'"
)

STATEMENTS = Template("statements", "{question}", may=(*AGENT, "question"))


class Statements(ByProbability):
    name, needs, worded, templates = "statements", "phrases", True, (STATEMENTS,)
    most_outside = 1  # its options are a few of endless wordings

    def ask(self, view: View, item: Item) -> list[Asked]:
        prompt = view.prompt(view.fill(STATEMENTS, question=item.question), prefill=item.stem or "")
        return [(scoring(prompt, item.labels, whole_words=False), item.label_values)]
