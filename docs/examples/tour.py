"""Deal seven games, play and undo in each, then win Microsoft FreeCell deal 1."""

import random

from patience_rules import Game, games
from patience_rules.solver import solve

rng = random.Random(1)

for name in ["klondike", "klondike3", "freecell", "aces_up", "golf", "metternich", "robert"]:
    game = Game(games.get(name), 42)
    while game.legal_moves() and len(game.history) < 200:
        game.play(rng.choice(game.legal_moves()))
    game.undo()
    game.redo()
    result = game.result()
    print(
        f"{game.ruleset.title}: {result.outcome} after {result.moves} moves, score {result.score}"
    )

game = Game(games.FREECELL, 1)
for move in solve(game.state).moves:
    game.play(move)
print(f"Microsoft FreeCell deal 1: {game.status} in {len(game.history)} moves")
