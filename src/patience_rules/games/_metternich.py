"""Metternich."""

from typing import Literal

from ..rules import (
    REDEAL_COUNTS,
    AllOn,
    AnyCard,
    Double,
    Foundations,
    Half,
    Horseshoe,
    Pack,
    Rank,
    Ruleset,
    Stock,
    Waste,
    factory,
)


@factory(redeals=REDEAL_COUNTS, stacking=("any", "halving", "none"))
def metternich(
    *, redeals: int | None = 2, stacking: Literal["any", "halving", "none"] = "any"
) -> Ruleset:
    """Metternich.

    Args:
        redeals: How often the waste may be turned back. `None` is no limit.
        stacking: Which waste card may go on a horseshoe card: any, the one whose double lies
            there, or none.
    """
    stack = {"any": AnyCard(), "halving": Half(), "none": None}[stacking]
    return Ruleset(
        name="metternich",
        pack=Pack(ranks=range(Rank.ACE, Rank.KING)),
        piles=[
            Stock(redeals=redeals),
            Waste(),
            Foundations(1, deal=1, build=Double()),
            Horseshoe(7, deal=1, start=AnyCard(), build=stack, takes_from=["waste"]),
        ],
        goal=AllOn("f"),
    )
