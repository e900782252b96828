"""Players that see only a view, and a fixed action space."""

from ._actions import ActionSpace
from ._play import Player, play
from ._players import GreedyPlayer, SamplingPlayer

__all__ = ["ActionSpace", "GreedyPlayer", "Player", "SamplingPlayer", "play"]
