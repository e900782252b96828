"""The rules of patience (solitaire) games, for apps and bots."""

from . import games, rules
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
from ._events import CardMoved, CardTurned
from ._game import Game
from ._moves import Move, MoveKind
from ._piles import Pile, PileKind
from ._results import Outcome, Result, Statistics, Tally
from ._view import View
from .rules import Ruleset

__all__ = [
    "Card",
    "CardMoved",
    "CardTurned",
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
