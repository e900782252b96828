import pytest

from patience_rules import Game, Status, games
from tests.support import after, cards, code, homes, position, texts

K = games.KLONDIKE


def test_the_deal():
    state = K.deal(1)
    columns = [state[f"t{n}"] for n in range(1, 8)]
    assert [(len(c.cards), c.face_down) for c in columns] == [(n, n - 1) for n in range(1, 8)]
    assert (state["stock"].face_down, state["waste"].cards, state.redeals_left) == (24, (), None)


def test_only_draw_three_is_named_klondike3():
    assert games.klondike(draw=3) == games.KLONDIKE3
    assert games.klondike3(draw=1) == K
    assert str(games.klondike3(draw=2).deal(1)).startswith("game: klondike draw=2\n")
    assert str(games.klondike(draw=3, redeals=2).deal(1)).startswith("game: klondike3 redeals=2\n")


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("t1-t2x3", None),
        ("t1-t3x2", None),
        ("t1-t2x4", "face_down"),
        ("t1-t2x5", "not_enough_cards"),
        ("t1-t2", "wrong_rank"),
        ("t1-t4x3", "wrong_color"),
        ("t1-t7x3", "wrong_rank"),
        ("t5-t7", None),
        ("t6-t3x2", "not_a_run"),
        ("t1-f1x2", "too_many_cards"),
        ("waste-f1", None),
        ("t6-f1", "wrong_suit"),
        ("f1-f2", "not_accepted"),
        ("t1-waste", "not_accepted"),
        ("stock-t1", "face_down"),
        ("t1-t1", "same_pile"),
        ("t1-c1", "unknown_pile"),
        ("t1+t2", "not_accepted"),
        ("redeal", "stock_not_empty"),
    ],
)
def test_refusals(move, expected):
    state = position(
        K,
        "stock",
        waste="2C",
        f1="AC",
        t1="<3D> 9H 8S 7D",
        t2="TC",
        t3="9D",
        t4="TH",
        t5="KS",
        t6="8C 2H",
    )
    assert code(state, move) == expected


def test_an_uncovered_card_turns_up_and_one_undo_takes_both_back():
    game = Game.from_state(position(K, "stock", t1="<3D> AH"))
    game.play("t1-f3")
    assert cards(game.state, "t1") == "3D"
    game.undo()
    assert (cards(game.state, "t1"), game.can_undo) == ("<3D> AH", False)


@pytest.mark.parametrize(("worry_back", "expected"), [(True, None), (False, "cannot_leave")])
def test_worry_back(worry_back, expected):
    state = position(games.klondike(worry_back=worry_back), "stock", f1="AC", t1="2D")
    assert code(state, "f1-t1") == expected


@pytest.mark.parametrize(
    ("stock", "waste"),
    [
        ("<AC>", "AC"),
        ("<AC> <2C>", "2C AC"),
        ("<AC> <2C> <3C>", "3C 2C AC"),
        ("<AC> <2C> <3C> <4C>", "4C 3C 2C"),
    ],
)
def test_a_packet_is_drawn_card_by_card_and_undone_in_order(stock, waste):
    game = Game.from_state(position(games.KLONDIKE3, "t7", stock=stock))
    game.play("draw")
    assert cards(game.state, "waste") == waste
    game.undo()
    assert cards(game.state, "stock") == stock
    assert code(game.state, "stock-f1") == "face_down"


def test_a_redeal_keeps_the_order_and_is_counted_once_through_undo_and_redo():
    opening = games.klondike(draw=3, redeals=1).deal(7)
    game = Game.from_state(after(opening, ["draw"] * 8))
    game.play("redeal")
    game.undo()
    assert game.state.redeals_left == 1
    game.redo()
    assert (game.state["stock"], game.state.redeals_left) == (opening["stock"], 0)
    assert code(game.state, "redeal") == "not_enough_cards"
    spent = after(game.state, ["draw"] * 8)
    assert (code(spent, "redeal"), code(spent, "draw")) == ("no_redeals_left", "not_enough_cards")


def test_distinct_moves_use_one_space_and_shift_no_lone_king():
    state = position(K, "stock", t1="KS", t2="<2D> KH", t3="AC")
    assert len(state.legal_moves()) == 13
    assert texts(state.distinct_moves()) == ["draw", "t2-t4", "t3-f1"]


def test_a_win_ends_the_game():
    state = after(position(K, t1="KS", **homes("KKKQ")), "t1-f4")
    assert (state.status, state.legal_moves()) == (Status.WON, ())
    assert code(state, "f1-t1") == code(state, "t9-t1") == "game_over"
