"""An agent that is asked to answer the last speaker, and to bring a point of its own."""

from debatesim.agents.component import Component
from debatesim.agents.turn import Turn
from debatesim.prompting.templates import AGENT, Template
from debatesim.support import seeds


def _to_other(name: str, text: str) -> Template:
    return Template(name, text, may=(*AGENT, "other"))


BEGIN = Template("respond_first", "Say what you believe about {subject} and why.")
MODERATED = Template(
    "respond_moderator", "Answer the moderator, and keep to what has been said so far."
)
OPPONENT = _to_other(
    "respond_opponent",
    # Told to say what is wrong, an agent contradicts even a point for its own side.
    'You disagree with {other}. Answer {other} as "you", and defend your own view against that '
    "last point.",
)
ALLY = _to_other(
    "respond_ally",
    'You are on {other}\'s side. Answer {other} as "you", and build on that last point.',
)
ANYONE = _to_other(
    "respond_anyone", 'Answer {other} as "you", and reply to that last point from your own view.'
)
POINT = Template(
    "respond_point",
    "Give a reason that nobody has given, drawn from {angle}.",
    may=(*AGENT, "angle"),
    optional=True,
)
ANGLES = Template(
    "respond_angles",
    "money or jobs; fairness; your own life; the years ahead; your town",
    may=(),
)


class Respond(Component):
    name, templates = "respond", (BEGIN, MODERATED, OPPONENT, ALLY, ANYONE, POINT, ANGLES)
    needs_model = True
    method = (
        "were asked to answer the last speaker and to add a new reason, and were told whether that "
        "speaker was on their side where the groups' sides were known"
    )

    def before_reply(self, turn: Turn) -> str:
        view, other = turn.view, turn.last_speaker
        if other is None:
            interrupted = view.is_under_way and view.after_moderator
            return view.fill(MODERATED if interrupted else BEGIN)
        task = view.fill({-1: OPPONENT, 0: ANYONE, 1: ALLY}[turn.accord], other=turn.called(other))
        if view.placebo:  # money and fairness would lead small talk to politics
            return task
        # Without a new angle at each turn, agents soon say the same again.
        angles = seeds.shuffled(view.fill(ANGLES).split(";"), *turn.seeds, "angles")
        angle = angles[turn.place["turn"] % len(angles)].strip()
        return f"{task} {view.fill(POINT, angle=angle)}".strip()
