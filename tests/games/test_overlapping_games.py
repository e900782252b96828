"""Pyramid and TriPeaks."""

from itertools import pairwise

import pytest

from patience_rules import Card, CardMoved, CardTurned, Game, games
from tests.support import after, cards, code, position

PYRAMID_ROWS = [range(row * (row - 1) // 2 + 1, row * (row + 1) // 2 + 1) for row in range(1, 8)]
PYRAMID = {
    place: (below[i], below[i + 1])
    for row, below in pairwise(PYRAMID_ROWS)
    for i, place in enumerate(row)
}
PEAKS = {1: (4, 5), 2: (6, 7), 3: (8, 9), 4: (10, 11), 5: (11, 12), 6: (13, 14), 7: (14, 15)}
PEAKS |= {8: (16, 17), 9: (17, 18)} | {place: (place + 9, place + 10) for place in range(10, 19)}


@pytest.mark.parametrize(
    ("ruleset", "covers", "move"),
    [(games.PYRAMID, PYRAMID, "f1"), (games.TRIPEAKS, PEAKS, "waste")],
)
def test_each_place_is_covered_by_just_its_two(ruleset, covers, move):
    for place, above in covers.items():
        for other in range(place + 1, 29):
            state = position(ruleset, "stock", waste="QD", **{f"t{place}": "KS", f"t{other}": "2C"})
            assert code(state, f"t{place}-{move}") == ("covered" if other in above else None)


def test_pyramid_pairs_total_13_and_land_lower_place_first():
    state = position(games.PYRAMID, "stock", waste="4D", t9="9S", t22="4C", t23="KH", t24="5H")
    assert cards(state.apply("t22+t9"), "f1") == "9S 4C"
    assert cards(state.apply("waste+t9"), "f1") == "9S 4D"
    assert cards(state.apply("t23-f1"), "f1") == "KH"
    assert (code(state, "t22+t24"), code(state, "t22-f1")) == ("wrong_rank", "wrong_rank")
    assert (code(state, "t22+t22"), code(state, "t1+t22")) == ("same_pile", "not_enough_cards")
    assert code(state, "t22+stock") == "face_down"
    assert code(state, "t22-t1") == "not_accepted"


def test_a_pyramid_card_does_not_pair_with_the_one_that_covers_it():
    assert code(position(games.PYRAMID, "stock", t1="9S", t2="4C"), "t1+t2") == "covered"


def test_pyramid_is_won_when_the_pyramid_is_gone():
    state = position(games.PYRAMID, "stock", stock="<4D>", t1="9S")
    assert (after(state, "draw t1+waste").is_won, state.redeals_left) == (True, 2)


def test_no_two_places_are_interchangeable():
    one, other = (
        position(games.PYRAMID, "stock", t22=a, t23=b) for a, b in (["2C", "3C"], ["3C", "2C"])
    )
    assert one.key() != other.key()


def test_tripeaks_turns_a_card_up_when_its_last_cover_goes():
    assert [games.TRIPEAKS.deal(1)[f"t{n}"].face_down for n in range(1, 29)] == [1] * 18 + [0] * 10
    game = Game.from_state(
        position(games.TRIPEAKS, "stock", waste="QD", t1="<2S>", t4="KC", t5="AC")
    )
    assert code(game.state, "t1-waste") == "face_down"
    assert code(game.state, "t5-waste") == "wrong_rank"
    assert len(game.play("t4-waste")) == 1
    assert game.play("t5-waste") == (
        CardMoved(Card.parse("AC"), "t5", "waste"),
        CardTurned(Card.parse("2S"), "t1", face_up=True),
    )
    assert code(game.state, "redeal") == "no_redeals_left"
    game.play("t1-waste")
    assert game.is_won
