"""Robert."""

from ..rules import REDEAL_COUNTS, AllOn, Down, Foundations, Ruleset, Stock, Up, Waste, factory


@factory(redeals=REDEAL_COUNTS)
def robert(*, redeals: int | None = 2) -> Ruleset:
    """Robert.

    Args:
        redeals: How often the waste may be turned back. `None` is no limit.
    """
    return Ruleset(
        name="robert",
        piles=[
            Stock(redeals=redeals),
            Waste(),
            Foundations(1, deal=1, build=Up(wrap=True) | Down(wrap=True)),
        ],
        goal=AllOn("f"),
    )
