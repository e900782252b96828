"""Canfield."""

from ..rules import (
    AllOn,
    AlternateColor,
    AnyCard,
    BaseRank,
    Down,
    Foundations,
    Refill,
    Reserve,
    Ruleset,
    Run,
    SameSuit,
    Stock,
    Tableau,
    Up,
    Waste,
    factory,
)


@factory()
def canfield() -> Ruleset:
    """Canfield."""
    build = Down(wrap=True) & AlternateColor()
    return Ruleset(
        name="canfield",
        piles=[
            Stock(draw=3, redeals=None),
            Waste(),
            Reserve(deal=13, face_up=1),
            Foundations(
                4, deal=[1, 0, 0, 0], start=BaseRank("f"), build=Up(wrap=True) & SameSuit()
            ),
            Tableau(4, deal=1, start=AnyCard(), build=build, lift=Run(build)),
        ],
        effects=[Refill("t", source="reserve")],
        goal=AllOn("f"),
    )
