"""Yukon."""

from ..rules import (
    AllOn,
    AlternateColor,
    AnyCard,
    Down,
    Foundations,
    Rank,
    RankIs,
    Ruleset,
    SameSuit,
    Tableau,
    Up,
    factory,
)


@factory()
def yukon() -> Ruleset:
    """Yukon."""
    return Ruleset(
        name="yukon",
        piles=[
            Foundations(4, start=RankIs(Rank.ACE), build=Up() & SameSuit()),
            Tableau(
                7,
                deal=[1, 6, 7, 8, 9, 10, 11],
                face_up=5,
                start=RankIs(Rank.KING),
                build=Down() & AlternateColor(),
                lift=AnyCard(),
            ),
        ],
        goal=AllOn("f"),
    )
