"""The rules of patience (solitaire) games, for apps and bots."""

from typing import TYPE_CHECKING

from . import _lazy, games, rules
from ._cards import Card, Rank, Suit
from ._engine import State, Status
from ._errors import (
    HistoryError,
    IllegalMoveError,
    ParseError,
    PatienceError,
    RulesetError,
    Violation,
)
from ._moves import Move, MoveKind
from ._piles import Pile, PileKind
from .rules import Ruleset

if TYPE_CHECKING:
    from ._events import CardMoved, CardTurned, Event
    from ._game import Game
    from ._results import Outcome, Result, Statistics, Tally
    from ._view import View

__all__ = [
    "Card",
    "CardMoved",
    "CardTurned",
    "Event",
    "Game",
    "HistoryError",
    "IllegalMoveError",
    "Move",
    "MoveKind",
    "Outcome",
    "ParseError",
    "PatienceError",
    "Pile",
    "PileKind",
    "Rank",
    "Result",
    "Ruleset",
    "RulesetError",
    "State",
    "Statistics",
    "Status",
    "Suit",
    "Tally",
    "View",
    "Violation",
    "games",
    "rules",
]

_lazy.provide_from(
    __name__,
    _events=("CardMoved", "CardTurned", "Event"),
    _game=("Game",),
    _results=("Outcome", "Result", "Statistics", "Tally"),
    _view=("View",),
)
