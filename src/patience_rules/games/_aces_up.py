"""Aces Up."""

from ..rules import (
    AnyCard,
    Foundations,
    LowestShowing,
    OneEach,
    Outranked,
    Rank,
    Ruleset,
    Stock,
    Tableau,
    factory,
)


@factory()
def aces_up(*, lowest_first: bool = False) -> Ruleset:
    """Aces Up.

    Args:
        lowest_first: Whether only the lowest card that shows of a suit may be discarded.
    """
    discard = Outranked("t") & LowestShowing("t") if lowest_first else Outranked("t")
    return Ruleset(
        name="aces_up",
        piles=[
            Stock(to="t"),
            Foundations(1, start=discard, build=discard),
            Tableau(4, deal=1, start=AnyCard()),
        ],
        goal=OneEach("t", Rank.ACE, rest_on="f"),
    )
