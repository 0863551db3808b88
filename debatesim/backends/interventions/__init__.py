"""The ways to change a base model. To add one, subclass `Kind` and list it here."""

from debatesim.backends.interventions.adapter import Adapter
from debatesim.backends.interventions.direction import DIRECTION, Direction
from debatesim.backends.interventions.kind import Kind
from debatesim.design.models import ADAPTER

KINDS: dict[str, type[Kind]] = {ADAPTER: Adapter, DIRECTION: Direction}
