"""Everything that is compiled from one ruleset."""

from .._codes import Piles
from ..rules._ruleset import Ruleset
from .dealer import Dealer
from .lister import Lister
from .mover import Mover
from .referee import Referee
from .state import State
from .symmetry import Symmetry
from .tables import Tables


class Engine:
    """The parts that a ruleset's states share. Once built, they change only their caches."""

    __slots__ = ("dealer", "layout", "lister", "mover", "referee", "ruleset", "symmetry", "tables")

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self.layout = ruleset._layout
        self.tables = Tables(ruleset)
        self.dealer = Dealer(ruleset)
        self.lister = Lister(ruleset, self.tables)
        self.mover = Mover(ruleset)
        self.referee = Referee(ruleset)
        self.symmetry = Symmetry(ruleset)

    def open(self, pack: bytes) -> State:
        """The opening position from a pack in dealing order."""
        piles: Piles = self.dealer.lay_out(pack)
        if self.ruleset.effects:
            piles = self.mover.settle(list(piles), self.layout.redeals, None)
        return State(self, piles, self.layout.redeals)
