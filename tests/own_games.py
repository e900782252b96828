"""Games that the library does not have, declared only with names from patience_rules.rules."""

from patience_rules.rules import (
    REST,
    AllOn,
    AlternateColor,
    AnyCard,
    BuildConstraint,
    Cells,
    Constraint,
    Down,
    Effect,
    FitsFreeSpace,
    Foundations,
    Goal,
    Move,
    MoveKind,
    Pack,
    Rank,
    RankIs,
    Ruleset,
    Run,
    SameSuit,
    Stock,
    Tableau,
    Up,
    Waste,
    factory,
)


class SameColor(BuildConstraint):
    code = "wrong_color"

    def fits(self, card, onto):
        return card.suit.is_red == onto.suit.is_red

    def describe(self):
        return "it is of the same color"


class NoTallerThan(Constraint):
    """Tells piles apart, and reads the whole position."""

    code = "too_tall"

    def __init__(self, pile):
        self.pile = pile

    def allows(self, attempt):
        return len(attempt.target.cards) <= len(attempt.position[self.pile].cards)

    def describe(self):
        return f"its new column is no taller than {self.pile}"


class AcesRise(Effect):
    def next_move(self, position):
        for name, card in {**position.tops("waste"), **position.tops("t")}.items():
            if card.rank is Rank.ACE:
                return Move(MoveKind.TRANSFER, name, position.spaces("f")[0])
        return None

    def describe(self):
        return "An uncovered ace goes to a foundation by itself."


class OneSuitHome(Goal):
    def __init__(self, size):
        self.size = size

    def is_met(self, position):
        return any(len(pile.cards) == self.size for pile in position.group("f"))

    def describe(self):
        return "one foundation is complete"


@factory(ranks=range(4, 14))
def terraces(*, ranks=13):
    build = Down() & SameColor()
    return Ruleset(
        name="terraces",
        pack=Pack(ranks=range(1, ranks + 1)),
        piles=[
            Stock(redeals=1),
            Waste(),
            Foundations(4, start=RankIs(Rank.ACE), build=Up() & SameSuit()),
            Tableau(
                3,
                deal=3,
                face_up=2,
                start=AnyCard(),
                build=build & NoTallerThan("t1"),
                lift=Run(build),
            ),
        ],
        effects=[AcesRise()],
        goal=OneSuitHome(ranks),
    )


POCKET = Ruleset(
    name="pocket",
    pack=Pack(ranks=range(1, 5)),
    piles=[
        Cells(1),
        Foundations(4, start=RankIs(Rank.ACE), build=Up() & SameSuit()),
        Tableau(
            3,
            deal=REST,
            start=AnyCard(),
            build=Down() & AlternateColor(),
            lift=Run(Down() & AlternateColor()) & FitsFreeSpace(),
        ),
    ],
    goal=AllOn("f"),
)
