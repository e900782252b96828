"""Pyramid."""

from ..rules import (
    REDEAL_COUNTS,
    Cleared,
    Foundations,
    Places,
    Rank,
    RankIs,
    Ruleset,
    Stock,
    Totals,
    Waste,
    factory,
)


@factory(redeals=REDEAL_COUNTS)
def pyramid(*, redeals: int | None = 2) -> Ruleset:
    """Pyramid.

    Args:
        redeals: How often the waste may be turned back. `None` is no limit.
    """
    rows = [row for row in range(1, 7) for _ in range(row)]
    covered_by = {place: (place + row, place + row + 1) for place, row in enumerate(rows, 1)}
    king = RankIs(Rank.KING)
    return Ruleset(
        name="pyramid",
        piles=[
            Stock(redeals=redeals),
            Waste(),
            Foundations(1, start=king, build=king, pairs=Totals(13)),
            Places(28, covered_by=covered_by),
        ],
        goal=Cleared("t"),
    )
