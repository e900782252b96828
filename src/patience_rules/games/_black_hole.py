"""Black Hole."""

from ..rules import AllOn, Down, Foundations, Ruleset, Tableau, Up, factory


@factory()
def black_hole() -> Ruleset:
    """Black Hole."""
    return Ruleset(
        name="black_hole",
        piles=[
            Foundations(1, first_card="AS", build=Up(wrap=True) | Down(wrap=True)),
            Tableau(17, deal=3),
        ],
        goal=AllOn("f"),
    )
