"""The built-in games: a ruleset and a factory for each, and a look-up by name."""

from collections.abc import Callable

from .._errors import RulesetError, shown
from ..rules import Ruleset
from ..rules._options import bare_name
from ._aces_up import aces_up
from ._bakers_game import bakers_game
from ._black_hole import black_hole
from ._canfield import canfield
from ._forty_thieves import forty_thieves
from ._freecell import freecell
from ._golf import golf
from ._klondike import klondike, klondike3
from ._metternich import metternich
from ._pyramid import pyramid
from ._robert import robert
from ._spider import spider
from ._tripeaks import tripeaks
from ._yukon import yukon

__all__ = [
    "ACES_UP",
    "ALL",
    "BAKERS_GAME",
    "BLACK_HOLE",
    "CANFIELD",
    "FORTY_THIEVES",
    "FREECELL",
    "GOLF",
    "KLONDIKE",
    "KLONDIKE3",
    "METTERNICH",
    "PYRAMID",
    "ROBERT",
    "SPIDER",
    "TRIPEAKS",
    "YUKON",
    "aces_up",
    "bakers_game",
    "black_hole",
    "canfield",
    "forty_thieves",
    "freecell",
    "get",
    "golf",
    "klondike",
    "klondike3",
    "metternich",
    "pyramid",
    "robert",
    "spider",
    "tripeaks",
    "yukon",
]

KLONDIKE = klondike()
KLONDIKE3 = klondike3()
FREECELL = freecell()
ACES_UP = aces_up()
GOLF = golf()
METTERNICH = metternich()
ROBERT = robert()
SPIDER = spider()
YUKON = yukon()
BAKERS_GAME = bakers_game()
FORTY_THIEVES = forty_thieves()
BLACK_HOLE = black_hole()
CANFIELD = canfield()
PYRAMID = pyramid()
TRIPEAKS = tripeaks()

ALL: tuple[Ruleset, ...] = (
    KLONDIKE,
    KLONDIKE3,
    FREECELL,
    ACES_UP,
    GOLF,
    METTERNICH,
    ROBERT,
    SPIDER,
    YUKON,
    BAKERS_GAME,
    FORTY_THIEVES,
    BLACK_HOLE,
    CANFIELD,
    PYRAMID,
    TRIPEAKS,
)
"""Every built-in game, with its default options."""

_FACTORIES: tuple[Callable[..., Ruleset], ...] = (
    klondike,
    klondike3,
    freecell,
    aces_up,
    golf,
    metternich,
    robert,
    spider,
    yukon,
    bakers_game,
    forty_thieves,
    black_hole,
    canfield,
    pyramid,
    tripeaks,
)


def get(name: str, /, **options: bool | int | str | None) -> Ruleset:
    """A built-in game by name, in any letter case, with spaces or hyphens.

    Examples:
        >>> get("Aces Up") == ACES_UP, get("golf", wrap=True).options["wrap"]
        (True, True)
    """
    if isinstance(name, str):
        for declare in _FACTORIES:
            if bare_name(declare.__name__) == bare_name(name):
                return declare(**options)
    names = ", ".join(game.name for game in ALL)
    raise RulesetError(f"there is no built-in game {shown(name)}; the games are {names}")
