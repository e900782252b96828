"""The outside cases, from the folder that PATIENCE_CASES names."""

import json
import os
from pathlib import Path

from patience_rules import State
from patience_rules.solver import Verdict

SOLVED = ("freecell", "golf", "klondike", "klondike3")


def folder():
    return Path(os.environ["PATIENCE_CASES"])


def rows(name):
    lines = (folder() / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines, f"{name}.jsonl is empty"
    return [json.loads(line) for line in lines]


def board(name):
    return (folder() / "boards" / f"ms22.{name}.txt").read_text(encoding="utf-8")


def assert_agrees(row, solution):
    """Our verdict does not contradict the row's, and our line wins."""
    if solution.verdict is Verdict.WINNABLE:
        assert row["winnable"] is not False, row["id"]
        state = State.parse(row["position"])
        for move in solution.moves:
            state = state.apply(move)
        assert state.is_won, row["id"]
    elif solution.verdict is Verdict.UNWINNABLE:
        assert row["winnable"] is not True, row["id"]
