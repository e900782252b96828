"""A fair bot: it tries each move in random guesses at the unknown cards."""

from random import Random

from patience_rules import Game, Move, State, View, games
from patience_rules.bots import play


class MonteCarloPlayer:
    def __init__(self, seed: int, samples: int = 20) -> None:
        self.rng = Random(seed)
        self.samples = samples

    def choose(self, view: View) -> Move | None:
        worlds = [view.sample(self.rng) for _ in range(self.samples)]
        return min(
            view.legal_moves(),
            key=lambda move: sum(self.cards_left(world.apply(move)) for world in worlds),
        )

    def cards_left(self, state: State) -> int:
        """Play on at random, drawing only when there is nothing else to do."""
        while moves := state.legal_moves():
            state = state.apply(self.rng.choice([m for m in moves if m.source] or moves))
        return sum(len(pile.cards) for pile in state.piles.values() if pile.kind == "tableau")


if __name__ == "__main__":
    result = play(Game(games.GOLF, 1), MonteCarloPlayer(seed=0))
    print(f"{result.outcome}, with a score of {result.score}")
