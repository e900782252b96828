"""Draws each game's opening layout, from a real deal, into games/layouts/."""

from collections.abc import Iterator
from pathlib import Path

from patience_rules import Card, Pile, PileKind, Ruleset, games
from patience_rules.rules import Places

DEAL = 1
WIDTH, HEIGHT = 48, 64  # Of a card.
ACROSS, FAN, HIDDEN_FAN, LABEL, MARGIN = 58, 20, 8, 20, 16
ROW_LENGTH = 10
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))

Spot = tuple[Pile[Card | None], float, float]


def offsets(pile: Pile[Card | None]) -> list[int]:
    """How far down each card lies. Only columns are fanned."""
    if pile.kind is not PileKind.TABLEAU:
        return [0] * min(1, len(pile.cards))
    hidden = [min(depth, pile.face_down) for depth in range(len(pile.cards))]
    return [HIDDEN_FAN * under + FAN * (depth - under) for depth, under in enumerate(hidden)]


def overlapping(places: Places) -> dict[int, tuple[float, int]]:
    """Each place's column and row: it lies midway between, and a row above, its covers."""
    covers = dict(places.covered_by)
    free = [place for place in range(1, places.count + 1) if place not in covers]
    spots = {place: (float(column), 0) for column, place in enumerate(free)}
    for place in sorted(covers, reverse=True):
        columns, rows = zip(*(spots[above] for above in covers[place]), strict=True)
        spots[place] = (sum(columns) / len(columns), min(rows) - 1)
    top = min(row for _, row in spots.values())
    return {place: (column, row - top) for place, (column, row) in spots.items()}


def arrange(ruleset: Ruleset) -> Iterator[Spot]:
    piles = list(ruleset.deal(DEAL).view().piles.values())
    below = [pile for pile in piles if pile.kind in (PileKind.TABLEAU, PileKind.HORSESHOE)]
    for column, pile in enumerate(pile for pile in piles if pile not in below):
        yield pile, column * ACROSS, 0
    top = HEIGHT + LABEL + 12
    for group in ruleset.piles:
        if isinstance(group, Places):
            for place, (across, row) in sorted(overlapping(group).items()):
                yield below[place - 1], across * ACROSS, top - LABEL + row * 38
            return
    for start in range(0, len(below), ROW_LENGTH):
        piles = below[start : start + ROW_LENGTH]
        yield from ((pile, column * ACROSS, top) for column, pile in enumerate(piles))
        top += max(offsets(pile)[-1] for pile in piles) + HEIGHT + LABEL + 12


def text(words: str, x: float, y: float, size: int, fill: str) -> str:
    return f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{fill}">{words}</text>'


def draw_pile(pile: Pile[Card | None], x: float, y: float, name_on_card: bool) -> Iterator[str]:
    def box(down: float, style: str) -> str:
        return f'<rect x="{x:g}" y="{down:g}" width="{WIDTH}" height="{HEIGHT}" rx="5" {style}/>'

    if not pile.cards:
        yield box(y, 'fill="none" stroke="#bfe3cb" stroke-dasharray="4 3"')
    downs = offsets(pile)
    for card, down in zip(pile.cards[len(pile.cards) - len(downs) :], downs, strict=True):
        yield box(y + down, f'fill="{"#fff" if card else "#31519b"}" stroke="#13233f"')
        if card:
            face = str(card.rank).replace("T", "10") + SYMBOLS[str(card.suit)] + "\ufe0e"
            yield text(
                face, x + WIDTH / 2, y + down + 16, 15, "#c0182b" if card.suit.is_red else "#111"
            )
    if name_on_card:
        yield text(pile.name, x + WIDTH / 2, y + 32, 13, "#1d6b3f" if pile.top else "#fff")
    else:
        yield text(pile.name, x + WIDTH / 2, y - 6, 13, "#fff")
        if len(pile.cards) > len(downs):
            fill = "#111" if pile.top else "#fff"
            yield text(f"{len(pile.cards)} cards", x + WIDTH / 2, y + HEIGHT - 8, 9, fill)


def draw(ruleset: Ruleset) -> str:
    spots = [(pile, x + MARGIN, y + MARGIN + LABEL - 6) for pile, x, y in arrange(ruleset)]
    width = max(x for _, x, _ in spots) + WIDTH + MARGIN
    height = max(y + max(offsets(pile), default=0) for pile, _, y in spots) + HEIGHT + MARGIN
    overlaps = any(isinstance(group, Places) for group in ruleset.piles)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}" font-family="sans-serif" text-anchor="middle">',
        f"<title>{ruleset.title}, deal {DEAL}</title>",
        '<rect width="100%" height="100%" rx="8" fill="#1d6b3f"/>',
    ]
    for pile, x, y in spots:
        lines += draw_pile(pile, x, y, overlaps and pile.kind is PileKind.TABLEAU)
    return "\n".join([*lines, "</svg>\n"])


if __name__ == "__main__":
    for game in games.ALL:
        path = Path(__file__).parent / "games" / "layouts" / f"{game.name}.svg"
        path.write_text(draw(game), encoding="utf-8")
