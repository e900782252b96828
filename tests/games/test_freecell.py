import itertools

import pytest

from patience_rules import games
from tests.support import after, cards, code, homes, position

RUN = ["KS", "QH", "JS", "TH", "9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]
SPARE = ["AC", "2C", "3C", "4C", "5C", "6C", "7C", "8C", "9C", "TC", "JC", "QC", "KC"]


def test_deal_1_is_microsofts():
    assert cards(games.FREECELL.deal(1), "t1") == "JD KD 2S 4C 3S 6D 6S"
    assert games.BAKERS_GAME.deal(1).piles == games.FREECELL.deal(1).piles


def with_room(cells, spaces, count, onto_card):
    """A run of `count` cards on t1, whose target is t2."""
    filler = iter(SPARE)
    piles = {"t1": " ".join(RUN[-count:]), "t8": ""}
    if onto_card:
        piles["t2"] = RUN[-count - 1]
    piles |= {f"c{n}": next(filler) for n in range(1 + cells, 5)}
    piles |= {f"t{n}": next(filler) for n in range(3 + spaces, 8)}
    return position(games.FREECELL, "t8", **piles)


@pytest.mark.parametrize(("cells", "spaces"), list(itertools.product(range(5), range(5))))
@pytest.mark.parametrize("onto_card", [True, False])
def test_the_run_limit_passes_and_one_more_fails(cells, spaces, onto_card):
    limit, longest = (cells + 1) * 2**spaces, 13 - onto_card
    for count in {min(limit, longest), min(limit + 1, longest)}:
        move = "t1-t2" + (f"x{count}" if count > 1 else "")
        expected = None if count <= limit else "too_many_cards"
        assert code(with_room(cells, spaces, count, onto_card), move) == expected


def test_cells_and_foundations():
    state = position(games.FREECELL, "t8", c1="2D", f1="AC", t1="5H 4S", t2="2H")
    assert code(state, "c1-c2") is None
    assert code(state, "t1-c1") == "pile_full"
    assert code(state, "t1-c2x2") == "too_many_cards"
    assert code(state, "f1-t2") == "cannot_leave"
    assert code(state, "draw") == "unknown_pile"


def test_bakers_game_builds_in_suit():
    state = position(games.BAKERS_GAME, "t8", t1="5H 4H", t2="6H", t3="6S")
    assert (code(state, "t1-t2x2"), code(state, "t1-t3x2")) == (None, "wrong_suit")


@pytest.mark.parametrize("ruleset", [games.FREECELL, games.BAKERS_GAME])
def test_a_win(ruleset):
    assert after(position(ruleset, c1="KS", t1="QS", **homes("KKKJ")), "t1-f4 c1-f4").is_won
