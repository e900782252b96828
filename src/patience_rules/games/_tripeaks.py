"""TriPeaks."""

from ..rules import Cleared, Down, Places, Ruleset, Stock, Up, Waste, factory


@factory()
def tripeaks() -> Ruleset:
    """TriPeaks."""
    # For places 1 to 18, the left one of the two neighbors that lie on each.
    left_covers = [4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)]
    covered_by = {place: (left, left + 1) for place, left in enumerate(left_covers, 1)}
    return Ruleset(
        name="tripeaks",
        title="TriPeaks",
        piles=[
            Stock(),
            Waste(deal=1, build=Up(wrap=True) | Down(wrap=True)),
            Places(28, covered_by=covered_by, hide_covered=True),
        ],
        goal=Cleared("t"),
    )
