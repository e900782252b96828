"""Everything that is compiled from one ruleset."""

from functools import cached_property
from typing import TYPE_CHECKING

from ..rules._ruleset import Ruleset
from .dealer import Dealer
from .state import State

if TYPE_CHECKING:
    from .lister import Lister
    from .mover import Mover
    from .referee import Referee
    from .symmetry import Symmetry
    from .tables import Tables


class Engine:
    """The parts that a ruleset's states share. Each is loaded and compiled on first use."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.layout = ruleset._layout
        self.dealer = Dealer(ruleset)

    def open(self, pack: bytes) -> State:
        """The opening position from a pack in dealing order."""
        piles = self.dealer.lay_out(pack)
        if self.ruleset.effects:
            piles = self.mover.settle(list(piles), self.layout.redeals, None)
        return State(self, piles, self.layout.redeals)

    @cached_property
    def tables(self) -> "Tables":
        from .tables import Tables

        return Tables(self.ruleset)

    @cached_property
    def lister(self) -> "Lister":
        from .lister import Lister

        return Lister(self.ruleset, self.tables)

    @cached_property
    def mover(self) -> "Mover":
        from .mover import Mover

        return Mover(self.ruleset)

    @cached_property
    def referee(self) -> "Referee":
        from .referee import Referee

        return Referee(self.ruleset)

    @cached_property
    def symmetry(self) -> "Symmetry":
        from .symmetry import Symmetry

        return Symmetry(self.ruleset)
