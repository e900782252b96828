"""Golf."""

from ..rules import (
    Cleared,
    Down,
    GolfScoring,
    NeverOn,
    Rank,
    Ruleset,
    Stock,
    Tableau,
    Up,
    Waste,
    factory,
)


@factory()
def golf(*, wrap: bool = False, queen_on_king: bool = True) -> Ruleset:
    """Golf.

    Args:
        wrap: Whether king and ace are neighbors.
        queen_on_king: Whether a queen may go on a king.
    """
    build = Up(wrap=wrap) | Down(wrap=wrap)
    if not queen_on_king:
        build &= NeverOn(Rank.QUEEN, Rank.KING)
    return Ruleset(
        name="golf",
        piles=[
            Stock(),
            Waste(deal=1, build=build),
            Tableau(7, deal=5),
        ],
        goal=Cleared("t"),
        scoring=[GolfScoring()],
    )
