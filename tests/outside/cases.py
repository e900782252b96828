"""The outside cases, from the folder that PATIENCE_CASES names."""

import json
import os
from pathlib import Path

SOLVED = ("freecell", "golf", "klondike", "klondike3")


def folder():
    return Path(os.environ["PATIENCE_CASES"])


def rows(name):
    lines = (folder() / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines, f"{name}.jsonl is empty"
    return [json.loads(line) for line in lines]


def board(name):
    return (folder() / "boards" / f"ms22.{name}.txt").read_text(encoding="utf-8")
