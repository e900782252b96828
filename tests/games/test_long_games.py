"""Spider, Yukon, Forty Thieves and Canfield."""

from collections import Counter

import pytest

from patience_rules import Game, games
from tests.support import after, cards, code, homes, position, suit_up_to

KING_TO_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"


@pytest.mark.parametrize(("suits", "letters"), [(1, "S"), (2, "HS"), (4, "CDHS")])
def test_spider_packs(suits, letters):
    pack = games.spider(suits=suits).pack.cards
    assert Counter(str(card.suit) for card in pack) == dict.fromkeys(letters, 104 // suits)


def test_spider_builds_in_any_suit_but_lifts_in_one():
    state = position(games.SPIDER, "stock", t1="5H 4S", t2="6D", t3="5C")
    assert (code(state, "t1-t3"), code(state, "t1-t2x2")) == (None, "not_a_run")
    assert code(state, "draw") == "empty_pile"
    assert code(state, "t3-f1") == "not_accepted"


def test_a_spider_run_clears_itself_in_the_same_move():
    game = Game.from_state(position(games.SPIDER, "stock", t1=f"<3D> {KING_TO_TWO}", t2="AS"))
    game.play("t2-t1")
    assert (cards(game.state, "f1"), cards(game.state, "t1")) == (f"{KING_TO_TWO} AS", "3D")
    game.undo()
    assert (cards(game.state, "f1"), cards(game.state, "t2"), game.can_undo) == ("", "AS", False)


@pytest.mark.parametrize(
    "column", [KING_TO_TWO.replace("KS", "<KS>"), KING_TO_TWO.replace("7S", "7H")]
)
def test_a_face_down_king_or_another_suit_completes_no_run(column):
    state = position(games.SPIDER, "stock", t1=column, t2="AS")
    assert cards(state.apply("t2-t1"), "f1") == ""


def test_a_spider_draw_can_finish_a_run():
    others = {f"t{n}": f"{n}H" for n in range(2, 10)}
    state = position(games.SPIDER, "stock", stock="<AS>", t1=KING_TO_TWO, t10="TH", **others)
    assert cards(state.apply("draw"), "t1") == ""


def test_a_spider_win():
    done = {f"f{n}": f"{KING_TO_TWO} AS" for n in range(1, 8)}
    assert position(games.spider(suits=1), t1=KING_TO_TWO, t2="AS", **done).apply("t2-t1").is_won


def test_yukon_lifts_any_face_up_card_with_its_load():
    assert [games.YUKON.deal(1)[f"t{n}"].face_down for n in range(1, 8)] == list(range(7))
    state = position(games.YUKON, "t7", t1="<2C> 8H KD 3S", t2="9S", f1="AD", t3="2S")
    assert (code(state, "t1-t2x3"), code(state, "t1-t4x2")) == (None, None)
    assert (code(state, "t1-t4x3"), code(state, "f1-t3")) == ("wrong_rank", "cannot_leave")
    assert position(games.YUKON, t1="KS", **homes("KKKQ")).apply("t1-f4").is_won


def test_forty_thieves_moves_one_card_in_suit():
    state = position(
        games.FORTY_THIEVES, "stock", waste="9D", t1="5H 4H", t2="6H", t3="5H", t4="5D"
    )
    assert (code(state, "t1-t3"), code(state, "waste-t9")) == (None, None)
    assert (code(state, "t1-t4"), code(state, "t1-t2x2")) == ("wrong_suit", "too_many_cards")
    assert code(state, "redeal") == "no_redeals_left"
    done = {f"f{n}": suit_up_to(suit, "K") for n, suit in enumerate("CDHSCDH", 1)}
    assert (
        position(games.FORTY_THIEVES, waste="KS", f8=suit_up_to("S", "Q"), **done)
        .apply("waste-f8")
        .is_won
    )


def canfield(**piles):
    return position(
        games.CANFIELD, "stock", **({"t1": "2C", "t2": "2D", "t3": "2H", "t4": "2S"} | piles)
    )


def test_canfield_deals_the_reserve_then_the_columns_then_the_base():
    state = games.CANFIELD.deal_from(games.CANFIELD.pack.cards)
    assert (state["reserve"].face_down, str(state["reserve"].top)) == (12, "KC")
    assert [cards(state, pile) for pile in ("t1", "t4", "f1")] == ["AD", "4D", "5D"]
    assert (cards(state.apply("draw"), "waste"), state.redeals_left) == ("6D 7D 8D", None)


def test_canfield_foundations_start_from_the_base_rank_and_wrap():
    state = canfield(f1="QH KH", t1="AH", t2="QS", t3="AS")
    assert (code(state, "t1-f1"), code(state, "t2-f2"), code(state, "t3-f2")) == (
        None,
        None,
        "wrong_rank",
    )


def test_canfield_columns_wrap_and_part_of_a_run_moves():
    state = canfield(f1="5H", t1="AH KS QD", t2="AD")
    assert code(state, "t1-t2x2") is None


def test_a_canfield_space_fills_from_the_reserve_and_then_takes_anything():
    state = canfield(f1="5H", reserve="<9C> 8C", t1="6H", t2="7H", t3="4S 3D").apply("t1-f1")
    assert (cards(state, "t1"), cards(state, "reserve")) == ("8C", "9C")
    state = after(state, "t2-f1")
    assert (cards(state, "t2"), cards(state, "reserve")) == ("9C", "")
    assert code(canfield(f1="5H", t1="", t3="4S 3D"), "t3-t1x2") is None


def test_the_canfield_reserve_plays_but_takes_nothing():
    state = canfield(f1="5H", reserve="<9C> 6H", t1="7S", t2="5S")
    assert (code(state, "reserve-f1"), code(state, "reserve-t1")) == (None, None)
    assert code(state, "t2-reserve") == "not_accepted"
    assert position(games.CANFIELD, t1="KS", **homes("KKKQ")).apply("t1-f4").is_won
