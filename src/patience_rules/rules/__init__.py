"""The vocabulary for declaring games."""

from typing import TYPE_CHECKING

from .. import _lazy
from .._cards import Card, Rank, Suit
from .._errors import Violation
from .._moves import Move, MoveKind
from ._building import (
    AlternateColor,
    AnyCard,
    BaseRank,
    Double,
    Down,
    Half,
    LowestShowing,
    NeverOn,
    Outranked,
    RankIs,
    SameSuit,
    Totals,
    Up,
)
from ._constraint import BuildConstraint, CardConstraint, Constraint, GroupConstraint
from ._effect import Effect
from ._factory import REDEAL_COUNTS, factory
from ._goals import AllOn, Cleared, Goal, OneEach
from ._groups import (
    REST,
    Foundations,
    PileGroup,
    Stock,
    Tableau,
    Waste,
)
from ._lifting import FitsFreeSpace, NoSpaces, OneCard, Run
from ._pack import Pack
from ._position import Attempt, Position
from ._ruleset import Ruleset
from ._scoring import GolfScoring, KlondikeScoring, ProgressScoring, Scoring, VegasScoring

if TYPE_CHECKING:
    from ._effects import ClearRuns, Refill
    from ._side_groups import Cells, Horseshoe, Places, Reserve

__all__ = [
    "REDEAL_COUNTS",
    "REST",
    "AllOn",
    "AlternateColor",
    "AnyCard",
    "Attempt",
    "BaseRank",
    "BuildConstraint",
    "Card",
    "CardConstraint",
    "Cells",
    "ClearRuns",
    "Cleared",
    "Constraint",
    "Double",
    "Down",
    "Effect",
    "FitsFreeSpace",
    "Foundations",
    "Goal",
    "GolfScoring",
    "GroupConstraint",
    "Half",
    "Horseshoe",
    "KlondikeScoring",
    "LowestShowing",
    "Move",
    "MoveKind",
    "NeverOn",
    "NoSpaces",
    "OneCard",
    "OneEach",
    "Outranked",
    "Pack",
    "PileGroup",
    "Places",
    "Position",
    "ProgressScoring",
    "Rank",
    "RankIs",
    "Refill",
    "Reserve",
    "Ruleset",
    "Run",
    "SameSuit",
    "Scoring",
    "Stock",
    "Suit",
    "Tableau",
    "Totals",
    "Up",
    "VegasScoring",
    "Violation",
    "Waste",
    "factory",
]

_lazy.provide_from(
    __name__,
    _effects=("ClearRuns", "Refill"),
    _side_groups=("Cells", "Horseshoe", "Places", "Reserve"),
)
