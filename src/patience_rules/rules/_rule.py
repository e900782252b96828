"""What constraints, effects, goals and scorings have in common."""

from abc import ABC
from functools import lru_cache
from typing import TYPE_CHECKING, ClassVar

from attrs import fields, has

if TYPE_CHECKING:
    from ._layout import Layout


@lru_cache(maxsize=256)
def _slots(kind: type) -> tuple[str, ...]:
    declared = [vars(base).get("__slots__", ()) for base in reversed(kind.__mro__)]
    names = (name for slots in declared for name in ([slots] if isinstance(slots, str) else slots))
    return tuple(name for name in names if not name.startswith("__"))


def settings(part: object) -> dict[str, object]:
    """The values that an object holds, whether in slots or in its dict."""
    kind: type = type(part)
    held = {name: getattr(part, name, None) for name in _slots(kind)}
    return held | getattr(part, "__dict__", {})


def changed_settings(part: object) -> dict[str, object]:
    """The settings, less any that an attrs class has at its default or does not compare."""
    held, kind = settings(part), type(part)
    for item in fields(kind) if has(kind) else ():
        if item.name in held and (not item.eq or held[item.name] == item.default):
            del held[item.name]
    return held


class Part(ABC):  # noqa: B024 - each kind of part has its own abstract methods.
    """A piece of a declaration. Even a plain subclass compares by value.

    The library's parts use these methods too, as having attrs write them slows the import.
    """

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and settings(other) == settings(self)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        values = ", ".join(f"{name}={value!r}" for name, value in changed_settings(self).items())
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
