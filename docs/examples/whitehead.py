"""A new game, with a constraint of its own: Whitehead, an open relative of Klondike."""

from patience_rules.rules import (
    AllOn,
    AnyCard,
    BuildConstraint,
    Card,
    Down,
    Foundations,
    Rank,
    RankIs,
    Ruleset,
    Run,
    SameSuit,
    Stock,
    Tableau,
    Up,
    Waste,
)
from patience_rules.testing import check_ruleset


class SameColor(BuildConstraint):
    code = "wrong_color"

    def fits(self, card: Card, onto: Card) -> bool:
        return card.suit.is_red == onto.suit.is_red

    def describe(self) -> str:
        return "it is of the same color"


WHITEHEAD = Ruleset(
    name="whitehead",
    piles=[
        Stock(),
        Waste(),
        Foundations(4, start=RankIs(Rank.ACE), build=Up() & SameSuit()),
        Tableau(
            7,
            deal=range(1, 8),
            start=AnyCard(),
            build=Down() & SameColor(),
            lift=Run(Down() & SameSuit()),
        ),
    ],
    goal=AllOn("f"),
)

if __name__ == "__main__":
    check_ruleset(WHITEHEAD)
    print(WHITEHEAD.describe())
