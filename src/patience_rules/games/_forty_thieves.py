"""Forty Thieves."""

from ..rules import (
    AllOn,
    AnyCard,
    Down,
    Foundations,
    Pack,
    Rank,
    RankIs,
    Ruleset,
    SameSuit,
    Stock,
    Tableau,
    Up,
    Waste,
    factory,
)


@factory()
def forty_thieves() -> Ruleset:
    """Forty Thieves."""
    return Ruleset(
        name="forty_thieves",
        pack=Pack(2),
        piles=[
            Stock(),
            Waste(),
            Foundations(8, start=RankIs(Rank.ACE), build=Up() & SameSuit()),
            Tableau(10, deal=4, start=AnyCard(), build=Down() & SameSuit()),
        ],
        goal=AllOn("f"),
    )
