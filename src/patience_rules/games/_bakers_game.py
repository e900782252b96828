"""Baker's Game."""

from ..rules import Down, FitsFreeSpace, Ruleset, Run, SameSuit, factory
from ._freecell import freecell


@factory()
def bakers_game(*, cells: int = 4, columns: int = 8) -> Ruleset:
    """Baker's Game: FreeCell, but columns build down in suit.

    Args:
        cells: How many cells there are, from 0 to 10.
        columns: How many columns there are, from 4 to 13.
    """
    game = freecell(cells=cells, columns=columns)
    build = Down() & SameSuit()
    return game.replace(
        game.group("t").replace(build=build, lift=Run(build) & FitsFreeSpace()),
        name="bakers_game",
        title="Baker's Game",
    )
