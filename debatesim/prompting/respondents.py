"""A respondent's facts and earlier answers, as a narrative."""

from collections.abc import Mapping, Sequence

from debatesim.design.topics import Item
from debatesim.prompting.templates import Template


def _view(name: str, text: str) -> Template:
    return Template(name, text, must=("statement",), may=())


ABOUT = Template("about", "About me: {facts}.", must=("facts",), may=())
# A view is told as what its holder is for. Told "I oppose", a model goes on to oppose everything.
STRENGTHS = (
    (0.7, _view("view_strong", "I strongly believe: {statement}")),
    (0.3, _view("view_plain", "I believe: {statement}")),
    (0.0, _view("view_mild", "I lean slightly toward this: {statement}")),
)
UNDECIDED = _view("view_undecided", "I am undecided about this: {statement}")
PROPOSAL = _view("proposal", 'the proposal "{statement}"')
OPPOSITE = _view(
    "opposite",
    "Here is a proposal:\n\n{statement}\n\nWrite what its opponents want in its place, as one "
    'short sentence in the same style. Say what they are for, without "not" and without reasons.',
)
TEMPLATES = (ABOUT, *(template for _, template in STRENGTHS), UNDECIDED, PROPOSAL, OPPOSITE)


def narrative(
    facts: Sequence[str], answers: Sequence[tuple[Item, float]], wordings: Mapping[str, str]
) -> str:
    lines = [ABOUT.filled(wordings, facts="; ".join(facts))]
    for item, answer in answers:
        (low, high), pair = item.ends, item.pairs[0]
        lean = round(2 * (answer - low) / (high - low) - 1, 9)
        template = next((t for least, t in STRENGTHS if abs(lean) > least), UNDECIDED)
        lines.append(template.filled(wordings, statement=pair.low if lean < 0 else pair.high))
    return "\n".join(lines)
