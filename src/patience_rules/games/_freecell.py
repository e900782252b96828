"""FreeCell."""

from ..rules import (
    REST,
    AllOn,
    AlternateColor,
    AnyCard,
    Cells,
    Down,
    FitsFreeSpace,
    Foundations,
    Rank,
    RankIs,
    Ruleset,
    Run,
    SameSuit,
    Tableau,
    Up,
    factory,
)


@factory(cells=range(11), columns=range(4, 14))
def freecell(*, cells: int = 4, columns: int = 8) -> Ruleset:
    """FreeCell.

    Args:
        cells: How many cells there are, from 0 to 10.
        columns: How many columns there are, from 4 to 13.
    """
    build = Down() & AlternateColor()
    return Ruleset(
        name="freecell",
        title="FreeCell",
        piles=[
            Cells(cells),
            Foundations(4, start=RankIs(Rank.ACE), build=Up() & SameSuit()),
            Tableau(
                columns, deal=REST, start=AnyCard(), build=build, lift=Run(build) & FitsFreeSpace()
            ),
        ],
        goal=AllOn("f"),
        microsoft_deals=True,
    )
