"""States, and the tables that are compiled from a ruleset to run them."""

from .engine import Engine
from .state import State, Status

__all__ = ["Engine", "State", "Status"]
