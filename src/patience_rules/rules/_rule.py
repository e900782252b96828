"""What constraints, effects, goals and scorings have in common."""

from abc import ABC
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from ._layout import Layout


def settings(part: object) -> dict[str, object]:
    """The values that an object holds, whether in slots or in its dict."""
    slots = (
        name
        for kind in type(part).__mro__
        for name in _as_names(vars(kind).get("__slots__", ()))
        if not name.startswith("__") and hasattr(part, name)
    )
    return {name: getattr(part, name) for name in slots} | getattr(part, "__dict__", {})


def _as_names(slots: str | tuple[str, ...]) -> tuple[str, ...]:
    return (slots,) if isinstance(slots, str) else slots


class Part(ABC):  # noqa: B024 - each kind of part has its own abstract methods.
    """A piece of a declaration. Even a plain subclass compares by value."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and settings(other) == settings(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in settings(self).items())
        return f"{type(self).__name__}({values})"


class Rule(Part):
    """A part that decides something about a position, and may promise how little it reads."""

    __slots__ = ()

    _deciding_method: ClassVar[str]
    _unpromised: ClassVar[dict[str, object]]

    def __init_subclass__(cls) -> None:
        # A promise covers the code that made it, not a subclass's or a mixin's override.
        super().__init_subclass__()
        decider = _distance(cls, cls._deciding_method)
        for name, default in cls._unpromised.items():
            if decider < _distance(cls, name):
                setattr(cls, name, default)

    def reads(self) -> tuple[str, ...] | None:
        """The pile groups that this rule looks at, or `None` (the default) for anything at all.

        Naming groups is a promise. The rule looks at no other pile, except the source and target
        of an attempt, nor at the redeals left; and it treats the piles of a group alike, whatever
        their names or order. In return those piles stay interchangeable, and searches are faster.
        """
        return None

    def _check_fits(self, layout: "Layout") -> None:
        """Refuse a layout that this rule cannot work on."""
        for group in self.reads() or ():
            layout.span(group)


def _distance(kind: type, name: str) -> int:
    return next((i for i, base in enumerate(kind.__mro__) if name in vars(base)), len(kind.__mro__))
