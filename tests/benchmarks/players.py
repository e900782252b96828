"""How often each player wins, seeing only the view."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from patience_rules import Game, Outcome, games
from patience_rules.bots import GreedyPlayer, SamplingPlayer, play
from patience_rules.solver import Survey

DEALS = range(2_000_001, 2_000_201)  # Tune on other deals than these.
PLAYERS = {"GreedyPlayer": GreedyPlayer, "SamplingPlayer": partial(SamplingPlayer, seed=0)}


def play_one(name, player, number):
    start = time.process_time()
    result = play(Game(games.get(name), number), PLAYERS[player]())
    return result.outcome is Outcome.WON, time.process_time() - start


def main(names):
    with ProcessPoolExecutor() as pool:
        for name in names:
            for player in PLAYERS:
                wins, seconds = zip(*pool.map(partial(play_one, name, player), DEALS), strict=True)
                low, high = Survey(sum(wins), len(DEALS) - sum(wins), 0).interval
                print(
                    f"{name}, {player}: {mean(wins):.1%} ({low:.1%} to {high:.1%}), "
                    f"{mean(seconds):.2f} s a game",
                    flush=True,
                )


if __name__ == "__main__":
    main(sys.argv[1:] or [game.name for game in games.ALL[:7]])
