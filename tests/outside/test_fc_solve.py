"""Freecell Solver reads our boards, and we read its answers."""

import random
import subprocess

import pytest

from patience_rules import games
from patience_rules.formats import read_fc_solve, read_standard_moves, write_fc_solve
from patience_rules.solver import solve


def answer(state, notation, *arguments):
    command = ["fc-solve", *arguments, "-m", notation, "-sel", "-mi", "500000", "-"]
    board = write_fc_solve(state)
    assert read_fc_solve(board, state.ruleset) == state
    return subprocess.run(command, input=board, capture_output=True, text=True, timeout=120).stdout


def assert_wins(state, text):
    assert "This game is solveable" in text
    for move in read_standard_moves(state, text):
        state = state.apply(move)
    assert state.is_won


@pytest.mark.parametrize("number", range(101, 151))
def test_its_answer_to_our_board_wins(number):
    state = games.FREECELL.deal(number)
    if number % 2:
        line = solve(state, max_nodes=300_000).moves
        for move in line[: random.Random(number).randrange(5, len(line) - 10)]:
            state = state.apply(move)
    for notation in ("-sn", "-snx"):
        assert_wins(state, answer(state, notation))


@pytest.mark.parametrize(
    ("ruleset", "arguments"),
    [
        (games.freecell(cells=8, columns=5), "--freecells-num 8 --stacks-num 5"),
        (games.freecell(cells=2, columns=10), "--freecells-num 2 --stacks-num 10"),
        (games.BAKERS_GAME, "--game bakers_game"),
    ],
)
def test_other_shapes(ruleset, arguments):
    state = ruleset.deal(2)
    assert_wins(state, answer(state, "-snx", *arguments.split()))
