"""The components of agents. To add one, subclass `Component` and list it here."""

from debatesim.agents.belief.component import Belief
from debatesim.agents.briefing import Briefing
from debatesim.agents.component import Component
from debatesim.agents.confirmation_bias import ConfirmationBias
from debatesim.agents.hold_side import HoldSide
from debatesim.agents.may_pass import MayPass
from debatesim.agents.partner import Partner
from debatesim.agents.redraw import Redraw
from debatesim.agents.redraw_assent import RedrawAssent
from debatesim.agents.reminder import Reminder
from debatesim.agents.respond import Respond
from debatesim.agents.stand_ins import Human, Says
from debatesim.agents.task import Side, Task

COMPONENTS: tuple[Component, ...] = (
    Human(),
    Says(),
    Partner(),
    MayPass(),
    ConfirmationBias(),
    Respond(),
    Reminder(),  # after the task, or an agent contradicts whatever was said last
    Belief(),
    Side(),  # after the two above, which it overrules
    Task(),
    Redraw(),
    RedrawAssent(),
    HoldSide(),
    Briefing(),
)
