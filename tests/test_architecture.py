import ast
import graphlib
import importlib
import subprocess
import sys
from pathlib import Path

import pytest

import patience_rules
from patience_rules import games

PACKAGE = Path(patience_rules.__file__).parent
LAYERS = [
    "_limits",
    "_lazy",
    "_errors",
    "_cards",
    "_moves",
    "_piles",
    "_events",
    "_codes",
    "rules",
    "_engine",
    "games",
    "_identity",
    "_records",
    "formats",
    "_view",
    "_results",
    "_game",
    "solver",
    "bots",
    "testing",
    "gym",
]
DOORS = {
    ("rules._ruleset", "_engine"),
    ("_engine.state", "formats._position"),
    ("_engine.state", "_view"),
}
TREES = {
    ".".join(path.relative_to(PACKAGE).with_suffix("").parts): ast.parse(path.read_text("utf-8"))
    for path in PACKAGE.rglob("*.py")
}


def imports(name, nodes):
    for node in nodes:
        if isinstance(node, ast.ImportFrom) and node.level:
            for target in [node.module] if node.module else [alias.name for alias in node.names]:
                yield ".".join([*name.split(".")[: -node.level], target])


def test_imports_point_down_but_for_three_doors():
    upward = {
        (name, target)
        for name, tree in TREES.items()
        for target in imports(name, ast.walk(tree))
        if name != "__init__"
        and LAYERS.index(target.split(".")[0]) > LAYERS.index(name.split(".")[0])
    }
    assert upward == DOORS


def test_loading_a_module_never_goes_round_in_a_circle():
    graph = {
        name.removesuffix(".__init__"): set(imports(name, tree.body))
        for name, tree in TREES.items()
    }
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(TREES)


def test_no_code_outside_the_games_names_a_game_or_prints():
    names = {game.name for game in games.ALL} | {game.title for game in games.ALL}
    for name, tree in TREES.items():
        for node in ast.walk(tree):
            assert not (isinstance(node, ast.Name) and node.id in ("print", "eval", "exec")), name
            if isinstance(node, ast.Constant) and not name.startswith("games."):
                assert node.value not in names, name


@pytest.mark.parametrize(
    "name", ["", ".games", ".rules", ".formats", ".solver", ".bots", ".gym", ".testing"]
)
def test_every_public_class_and_function_is_documented(name):
    module = importlib.import_module(f"patience_rules{name}")
    values = [getattr(module, public) for public in module.__all__]
    assert [value for value in values if callable(value) and not value.__doc__] == []


def test_the_import_loads_nothing_heavy():
    code = "import sys; from patience_rules import *; Game(games.GOLF).view(); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"numpy", "gymnasium", "patience_rules.solver", "patience_rules.bots"}
