"""Lists the legal moves from tables. `docs/reference/architecture.md` explains the method.

*Wants* is one integer that says which pile would take which card: bit `card * width + slot`,
where each pile that takes cards has a slot. One shift then gives all of a card's targets.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

from .._codes import CODE_COUNT, FACE_DOWN, Piles
from .._moves import DRAW, REDEAL, Move, MoveKind
from ..rules._constraint import Constraint
from ..rules._position import Attempt, Position, draw_attempt
from ..rules._ruleset import Ruleset
from .tables import SPACE, Gate, Masks, Tables, cards_in

# The wants of a position, and the moves that the tables allow from piles other than the waste.
Scan = tuple[int, list[Move]]

_MOST_MOVE_SETS = 512


class _MoveSets(dict[int, tuple[Move, ...]]):
    """One pile's moves, made on first use. A key is target slots, under a count less one."""

    def __init__(self, source: str, targets: list[str]) -> None:
        self._source = source
        self._targets = targets

    def __missing__(self, key: int) -> tuple[Move, ...]:
        if len(self) >= _MOST_MOVE_SETS:
            self.clear()
        count = (key >> len(self._targets)) + 1
        moves = self[key] = tuple(
            Move(MoveKind.TRANSFER, self._source, target, count)
            for slot, target in enumerate(self._targets)
            if key >> slot & 1
        )
        return moves


class _Source(NamedTuple):
    pile: int
    reach: int  # The slots that take one card from it.
    run_reach: int  # The slots that take several.
    follows: Masks
    covered_by: tuple[int, ...]
    moves: _MoveSets


class Lister:
    """Lists the moves of one ruleset."""

    def __init__(self, ruleset: Ruleset, tables: Tables) -> None:
        layout = self._layout = ruleset._layout
        self._tables = tables
        self._goal = ruleset.goal
        self._stock, self._waste = layout.stock, layout.waste
        self._draw_condition = layout.stock_group.only_if if layout.stock_group else None

        cleared = [
            i for name in ruleset.goal.clears(list(layout.groups)) for i in layout.span(name)
        ]
        self.must_clear = sorted(cleared, key=lambda i: -layout.dealt[i] * (i != layout.stock))
        """The piles that are empty in a win, likeliest to hold a card first."""

        slots = [index for index, table in enumerate(tables.of_pile) if any(table.accepts)]
        self._width = width = len(slots)
        spread = cache(lambda mask: sum(1 << code * width for code in cards_in(mask)))
        self._targets: list[tuple[int, Masks, int]] = []
        self._gated: list[tuple[int, int, tuple[list[Gate], ...]]] = []
        for slot, index in enumerate(slots):
            table = tables.of_pile[index]
            wants = [spread(mask) << slot for mask in table.accepts]
            self._targets.append((index, wants, wants[SPACE]))
            if any(table.gates):
                gates = tuple(
                    [
                        gate._replace(passes=[spread(m) << slot for m in gate.passes])
                        for gate in side
                    ]
                    for side in table.gates
                )
                self._gated.append((index, spread(tables.every_card) << slot, gates))

        sources = [self._source(index, slots) for index in range(len(layout.names))]
        # Plain tuples unpack faster than named ones.
        self._sources = [(*s,) for s in sources if s.reach and s.pile != layout.waste]
        self._waste_source = [(*s,) for s in sources if s.reach and s.pile == layout.waste]

        self._pair_sources = [
            index
            for index in range(len(layout.names))
            if layout.pair_target is not None and layout.connects(index, layout.pair_target)
        ]
        self._pair = cache(lambda a, b: Move(MoveKind.PAIR, layout.names[a], layout.names[b]))

        checks = [
            check
            for table in tables.groups.values()
            for check in (*table.lift_checks, *table.accept_checks[0], *table.accept_checks[1])
        ]
        self._has_checks = bool(checks)
        self._checks_singles = not all(check.runs_only for check in checks)

    def _source(self, index: int, slots: list[int]) -> _Source:
        layout, follows = self._layout, self._tables.of_pile[index].follows
        reached = [(1 << slot, i) for slot, i in enumerate(slots) if layout.connects(index, i)]
        return _Source(
            pile=index,
            reach=sum(bit for bit, _ in reached),
            run_reach=sum(bit for bit, target in reached if follows and layout.takes_runs(target)),
            follows=follows or [0] * CODE_COUNT,
            covered_by=layout.covered_by[index],
            moves=_MoveSets(layout.names[index], [layout.names[target] for target in slots]),
        )

    def is_won(self, piles: Piles, redeals_left: int | None) -> bool:
        """Whether the goal is met."""
        for index in self.must_clear:
            if piles[index]:
                return False
        return bool(self._goal.is_met(Position(self._layout, piles, redeals_left)))

    def scan(self, piles: Piles) -> Scan:
        """The part of the work that a passive talon cannot change."""
        wants = 0
        for index, on_card, on_space in self._targets:
            pile = piles[index]
            wants |= on_card[pile[-1]] if pile else on_space
        for index, anything, gates in self._gated:
            for gate in gates[not piles[index]]:
                wants &= ~anything | _passing(gate, piles, anything)
        return wants, self._transfers(self._sources, piles, wants)

    def moves(self, piles: Piles, redeals_left: int | None, scan: Scan) -> tuple[Move, ...]:
        """Every legal move of a position that is not won."""
        wants, scanned = scan
        moves = self._transfers(self._waste_source, piles, wants) if self._waste_source else []
        moves += scanned
        if self._pair_sources:
            moves += self._pairs(piles)
        if self._has_checks:
            moves = self._checked(moves, Position(self._layout, piles, redeals_left))
        if self._stock is not None:
            if piles[self._stock]:
                condition = self._draw_condition
                if condition is None or condition.allows(
                    draw_attempt(Position(self._layout, piles, redeals_left))
                ):
                    moves.append(DRAW)
            elif redeals_left != 0 and self._waste is not None and piles[self._waste]:
                moves.append(REDEAL)
        return tuple(moves)

    def waste_may_play(self, top: int, wants: int) -> bool:
        """False only if a waste with this top card has no move."""
        for _, reach, run_reach, *_ in self._waste_source:
            if run_reach or wants >> top * self._width & reach:
                return True
        return bool(self._pair_sources)

    def _transfers(
        self,
        sources: list[tuple[int, int, int, Masks, tuple[int, ...], _MoveSets]],
        piles: Piles,
        wants: int,
    ) -> list[Move]:
        width = self._width
        moves: list[Move] = []
        for index, reach, run_reach, follows, covered_by, move_sets in sources:
            pile = piles[index]
            if not pile:
                continue
            card = pile[-1]
            slots = wants >> card * width & reach
            if slots and not (covered_by and any(piles[i] for i in covered_by)):
                moves += move_sets[slots]
            if run_reach:
                count, size = 1, len(pile)
                while count < size and follows[under := pile[~count]] >> card & 1:
                    card = under
                    slots = wants >> card * width & run_reach
                    if slots:
                        moves += move_sets[count << width | slots]
                    count += 1
        return moves

    def _pairs(self, piles: Piles) -> list[Move]:
        partners, covered_by = self._tables.pairs or [], self._layout.covered_by
        free = [
            (index, piles[index][-1])
            for index in self._pair_sources
            if piles[index]
            and piles[index][-1] < FACE_DOWN
            and not any(map(piles.__getitem__, covered_by[index]))
        ]
        return [
            self._pair(first, second)
            for (first, a), (second, b) in combinations(free, 2)
            if partners[a] >> b & 1 or partners[b] >> a & 1
        ]

    def _checked(self, moves: list[Move], position: Position) -> list[Move]:
        """The moves that also pass the constraints that no table holds."""
        if self._checks_singles:
            return [move for move in moves if self._passes(move, position)]
        return [move for move in moves if move.count == 1 or self._passes(move, position)]

    def _passes(self, move: Move, position: Position) -> bool:
        layout, of_pile = self._layout, self._tables.of_pile
        source, target = layout.ends(move)
        legs: list[tuple[int, int, list[Constraint]]]
        if move.kind is MoveKind.PAIR and layout.pair_target is not None:
            legs = [(end, layout.pair_target, []) for end in (source, target)]
        else:
            legs = [(source, target, of_pile[target].accept_checks[not position._piles[target]])]
        for source, target, accept_checks in legs:
            attempt = Attempt(position, source, target, move.count)
            for check in (*of_pile[source].lift_checks, *accept_checks):
                if not check.allows(attempt):
                    return False
        return True


def _passing(gate: Gate, piles: Piles, anything: int) -> int:
    """The wants that a gate lets through."""
    span, end, every, passes = gate
    passing = anything if every else 0
    for index in span:
        if pile := piles[index]:
            passing = passing & passes[pile[end]] if every else passing | passes[pile[end]]
    return passing
