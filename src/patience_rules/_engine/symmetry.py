"""Which piles can swap places without changing the game."""

from .._codes import SEPARATOR, Piles
from .._moves import Move
from ..rules._groups import Places
from ..rules._ruleset import Ruleset


class Symmetry:
    """The interchangeable piles of one ruleset. One rule that makes no promise leaves none."""

    def __init__(self, ruleset: Ruleset) -> None:
        layout = self._layout = ruleset._layout
        promised = all(rule.reads() is not None for rule in ruleset._rules)
        spans = [
            layout.span(name)
            for name, group in layout.groups.items()
            if promised and group.count > 1 and not isinstance(group, Places)
        ]
        self._after_stock = [slice(span.start, span.stop) for span in spans]
        # Piles that the stock has yet to deal to will each get a different card.
        self._with_stock = [
            slice(span.start, span.stop) for span in spans if span != layout.draw_targets
        ]

    def interchangeable(self, piles: Piles) -> list[slice]:
        """The runs of piles that can swap places in this position."""
        stock = self._layout.stock
        return self._with_stock if stock is not None and piles[stock] else self._after_stock

    def key(self, piles: Piles, redeals_left: int | None) -> bytes:
        """The same bytes for every order of the interchangeable piles."""
        parts = list(piles)
        for part in self.interchangeable(piles):
            parts[part] = sorted(piles[part])
        if redeals_left:
            parts.append(b"%d" % redeals_left)
        return SEPARATOR.join(parts)

    def distinct(self, piles: Piles, moves: tuple[Move, ...]) -> tuple[Move, ...]:
        """The moves, less those that differ only in the choice of a space or achieve nothing."""
        names = self._layout.names
        first_spaces: set[str | None] = set()
        other_spaces: set[str | None] = set()
        for part in self.interchangeable(piles):
            if b"" in piles[part]:
                first, *others = (names[i] for i in range(part.start, part.stop) if not piles[i])
                first_spaces.add(first)
                other_spaces.update(others)
        if not first_spaces:
            return moves
        return tuple(
            [
                move
                for move in moves
                if move.target not in other_spaces
                and not (move.target in first_spaces and self._only_shifts(piles, move))
            ]
        )

    def _only_shifts(self, piles: Piles, move: Move) -> bool:
        source, target = self._layout.ends(move)
        group_of = self._layout.group_of
        return group_of[source] is group_of[target] and move.count == len(piles[source])
