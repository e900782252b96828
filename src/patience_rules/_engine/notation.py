"""Writes position text."""

from .._codes import Piles, write_code
from ..rules._ruleset import Ruleset


def write_position(ruleset: Ruleset, piles: Piles, redeals_left: int | None) -> str:
    """The position, one pile a line."""
    layout = ruleset._layout
    lines = [f"game: {ruleset._label}"]
    if used := layout.redeals_used(redeals_left):
        lines.append(f"redeals_used: {used}")
    for name, pile in zip(layout.names, piles, strict=True):
        lines.append(" ".join([f"{name}:", *map(write_code, pile)]))
    return "\n".join(lines)
