"""An immutable position."""

from collections.abc import Mapping
from enum import StrEnum
from types import MappingProxyType
from typing import TYPE_CHECKING, Self, cast

from .._codes import Piles
from .._errors import IllegalMoveError, RulesetError, Violation
from .._moves import REDEAL, Move, as_move
from .._piles import Pile
from ..rules._position import Position
from ..rules._ruleset import Ruleset
from .notation import write_position

if TYPE_CHECKING:
    from .._view import View
    from .engine import Engine
    from .lister import Scan


class Status(StrEnum):
    """How a game stands."""

    PLAYING = "playing"
    """There is a legal move, though perhaps no useful one."""
    WON = "won"
    """The goal is met."""
    STUCK = "stuck"
    """There is no legal move."""


class State:
    """An immutable position, with every card known. Get one from `Ruleset.deal` or `State.parse`.

    Two states are equal when their rules, piles and redeals left are. `str()` gives position text.

    Examples:
        >>> from patience_rules import games
        >>> state = games.KLONDIKE.deal(42)
        >>> state.apply("draw")["waste"].cards, state["waste"].cards
        ((Card.parse('QH'),), ())
    """

    __slots__ = ("_engine", "_last_move", "_moves", "_piles", "_redeals_left", "_scan")

    def __init__(
        self,
        engine: "Engine",
        piles: Piles,
        redeals_left: int | None,
        scan: "Scan | None" = None,
        last_move: Move | None = None,
    ) -> None:
        self._engine = engine
        self._piles = piles
        self._redeals_left = redeals_left
        self._scan = scan  # The parent's, until this state lists its own moves.
        self._last_move = last_move
        self._moves: tuple[Move, ...] | None = None

    @staticmethod
    def parse(text: str, ruleset: Ruleset | None = None) -> "State":
        """Read position text. A game that is not built in needs its `ruleset`."""
        from ..formats._position import read_position  # A door to a layer above.

        return read_position(text, ruleset)

    @property
    def ruleset(self) -> Ruleset:
        """The rules."""
        return self._engine.ruleset

    @property
    def redeals_left(self) -> int | None:
        """How many redeals remain, or `None` for no limit."""
        return self._redeals_left

    @property
    def piles(self) -> Mapping[str, Pile]:
        """Every pile by name, in the ruleset's order."""
        return MappingProxyType({name: self[name] for name in self._engine.layout.names})

    __iter__ = None  # Loop over `piles`.

    def __contains__(self, name: object) -> bool:
        return name in self._engine.layout.names

    def __getitem__(self, name: str) -> Pile:
        """The pile of that name."""
        layout = self._engine.layout
        index = layout.find(name)
        return cast("Pile", layout.pile(index, self._piles[index]))

    @property
    def is_won(self) -> bool:
        """Whether the goal is met."""
        return self._engine.lister.is_won(self._piles, self._redeals_left)

    @property
    def status(self) -> Status:
        """Playing, won or stuck."""
        if self.legal_moves():
            return Status.PLAYING
        return Status.WON if self.is_won else Status.STUCK

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move. There is none once the game is won."""
        moves = self._moves
        if moves is None:
            lister, piles = self._engine.lister, self._piles
            if lister.is_won(piles, self._redeals_left):
                moves = ()
            else:
                scan = self._scan = lister.scan(piles, self._scan, self._last_move)
                moves = lister.moves(piles, self._redeals_left, scan)
            self._moves = moves
        return moves

    def distinct_moves(self) -> tuple[Move, ...]:
        """The legal moves, using only the first of interchangeable empty piles.

        A move that just shifts a whole pile to an interchangeable empty one is left out.
        """
        return self._engine.symmetry.distinct(self._piles, self.legal_moves())

    def check(self, move: Move | str) -> Violation | None:
        """Why a move is illegal, or `None` if it is legal. No face-down card affects the answer."""
        return self._engine.referee.check(self._position(), as_move(move))

    def apply(self, move: Move | str) -> "State":
        """The state after a move and all that it sets off. Raises `IllegalMoveError`."""
        if type(move) is not Move or move not in (self._moves or ()):
            move = self._admit(move)
        engine, redeals_left = self._engine, self._redeals_left
        if redeals_left and move is REDEAL:
            redeals_left -= 1
        piles = engine.mover.play(self._piles, move, redeals_left)
        return State(engine, piles, redeals_left, self._scan, move)

    def key(self) -> bytes:
        """Bytes for a transposition table.

        Within one ruleset, keys are equal exactly when the positions differ only in the order of
        interchangeable piles. The bytes may change between releases.
        """
        return self._engine.symmetry.key(self._piles, self._redeals_left)

    def view(self) -> "View":
        """What a player sees, with no memory of earlier play."""
        from .._view import View  # A door to a layer above.

        return View._of(self, stock_seen=False)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        return (
            self._piles == other._piles
            and self._redeals_left == other._redeals_left
            and (self._engine is other._engine or self.ruleset == other.ruleset)
        )

    def __hash__(self) -> int:
        return hash((self._piles, self._redeals_left or 0))

    def __str__(self) -> str:
        return write_position(self.ruleset, self._piles, self._redeals_left)

    def __repr__(self) -> str:
        return f"State.parse({str(self)!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self.ruleset, self._piles, self._redeals_left)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _position(self) -> Position:
        return Position(self._engine.layout, self._piles, self._redeals_left)

    def _admit(self, value: Move | str) -> Move:
        """The legal move that some text means. Anything else is refused."""
        move = as_move(value)
        if move in self.legal_moves():
            return move
        if violation := self.check(move):
            raise IllegalMoveError(violation)
        raise RulesetError(
            f"the constraints allow {move}, but the move list lacks it: a rule of "
            f"{self.ruleset.name} has changed its answer or broken a promise"
        )


def _restore(ruleset: Ruleset, piles: Piles, redeals_left: int | None) -> State:
    return State(ruleset._engine, piles, redeals_left)
