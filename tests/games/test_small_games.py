"""Aces Up, Golf, Metternich, Robert and Black Hole."""

import pytest

from patience_rules import Status, games
from patience_rules.solver import next_winnable
from tests.support import after, cards, code, position, texts

CYCLE = ["A", "2", "4", "8", "3", "6", "Q", "J", "9", "5", "T", "7"]


def test_aces_up_discards_any_outranked_card_and_aces_are_high():
    piles = {"t1": "2H", "t2": "KH", "t3": "AH", "t4": "3S"}
    state = position(games.ACES_UP, "stock", **piles)
    assert texts(state.legal_moves()) == ["draw", "t1-f1", "t2-f1"]
    assert code(state, "t3-f1") == "not_outranked"
    strict = position(games.aces_up(lowest_first=True), "stock", **piles)
    assert (code(strict, "t1-f1"), code(strict, "t2-f1")) == (None, "not_lowest")


def test_aces_up_deals_to_each_column_so_they_differ_until_the_stock_is_gone():
    state = position(games.ACES_UP, "stock", stock="<5C> <4C> <3C> <2C>", t1="AH")
    assert [cards(state.apply("draw"), f"t{n}") for n in (1, 2, 3, 4)] == [
        "AH 2C",
        "3C",
        "4C",
        "5C",
    ]
    assert texts(state.distinct_moves()) == ["draw", "t1-t2", "t1-t3", "t1-t4"]
    assert state.apply("t1-t2").key() != state.key()
    late = position(games.ACES_UP, "f1", t1="AH AS", t2="AC AD")
    assert texts(late.distinct_moves()) == ["t1-t3", "t2-t3"]
    assert code(late, "t1-t2") == "not_accepted"


def test_aces_up_is_won_only_with_an_ace_in_each_column():
    state = position(games.ACES_UP, "f1", t1="AH AS", t2="AC", t3="AD")
    assert not state.is_won
    assert state.apply("t1-t4").is_won


@pytest.mark.parametrize(
    ("options", "waste", "legal"),
    [
        ({}, "KS", ["t1-waste"]),
        ({"queen_on_king": False}, "KS", []),
        ({"wrap": True}, "KS", ["t1-waste", "t2-waste"]),
        ({"wrap": True, "queen_on_king": False}, "KS", ["t2-waste"]),
        ({}, "AS", ["t4-waste"]),
        ({"wrap": True}, "AS", ["t3-waste", "t4-waste"]),
    ],
)
def test_golf_neighbors(options, waste, legal):
    state = position(
        games.golf(**options), "waste", waste=waste, t1="QD", t2="AD", t3="KD", t4="2D"
    )
    assert texts(state.legal_moves()) == legal
    assert state.status is (Status.PLAYING if legal else Status.STUCK)


def test_golf_is_won_with_stock_left():
    assert position(games.GOLF, "stock", waste="5S", t1="6D").apply("t1-waste").is_won


@pytest.mark.parametrize(("top", "double"), list(zip(CYCLE, CYCLE[1:] + CYCLE[:1], strict=True)))
def test_metternich_doubles(top, double):
    state = position(games.METTERNICH, "stock", f1=f"{top}S", h1=f"{double}D", h2=f"{top}D")
    assert (code(state, "h1-f1"), code(state, "h2-f1")) == (None, "wrong_rank")


@pytest.mark.parametrize(
    ("stacking", "targets"), [("any", "h1 h2 h3"), ("halving", "h1 h3"), ("none", "h3")]
)
def test_metternich_stacking(stacking, targets):
    state = position(
        games.metternich(stacking=stacking), "stock", f1="AS", waste="8D", h1="3C", h2="4C"
    )
    assert [h for h in ("h1", "h2", "h3") if not code(state, f"waste-{h}")] == targets.split()
    assert code(state, "h1-h3") == "not_accepted"


def test_metternich_has_no_kings_and_can_be_won():
    deal = next_winnable(games.METTERNICH, 1)
    assert len(after(games.METTERNICH.deal(deal.number), deal.moves)["f1"].cards) == 48


def test_robert_wraps_and_has_two_redeals():
    state = position(games.ROBERT, "waste", f1="KS", waste="AD")
    assert (code(state, "waste-f1"), state.redeals_left) == (None, 2)
    assert (
        code(position(games.ROBERT, "waste", f1="KS", redeals_used=2), "redeal")
        == "no_redeals_left"
    )


def test_robert_is_won_from_a_pack_in_order():
    state = games.ROBERT.deal_from(games.ROBERT.pack.cards)
    assert after(state, "draw waste-f1 " * 51).is_won


def test_black_hole_starts_with_the_ace_of_spades_and_can_be_won():
    state = games.BLACK_HOLE.deal_from(games.BLACK_HOLE.pack.cards)
    assert (cards(state, "f1"), cards(state, "t1"), cards(state, "t17")) == (
        "AS",
        "AC 5D 9H",
        "4D 8H KS",
    )
    assert (code(state, "t17-f1"), code(state, "t1-f1")) == (None, "wrong_rank")
    deal = next_winnable(games.BLACK_HOLE, 1)
    assert after(games.BLACK_HOLE.deal(deal.number), deal.moves).is_won
