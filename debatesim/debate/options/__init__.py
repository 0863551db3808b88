"""Options of a seat. To add one, subclass `SeatOption` and list it here."""

from debatesim.debate.options.briefing import Briefing
from debatesim.debate.options.confirmation_bias import ConfirmationBias
from debatesim.debate.options.hold_side import HoldSide
from debatesim.debate.options.may_pass import MayPass
from debatesim.debate.options.option import SeatOption
from debatesim.debate.options.partner import Partner
from debatesim.debate.options.redraw import Redraw
from debatesim.debate.options.respond import Respond
from debatesim.debate.options.role import Role
from debatesim.debate.options.stand_ins import Human, Says

OPTIONS: tuple[SeatOption, ...] = (
    Human(),
    Says(),
    Partner(),
    MayPass(),
    ConfirmationBias(),
    Respond(),
    Role(),  # after the task, or an agent contradicts whatever was said last
    Redraw(),
    HoldSide(),
    Briefing(),
)
