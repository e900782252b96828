import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given, settings

from patience_rules import Card, Game, Move, MoveKind, RulesetError, State, games
from patience_rules.bots import GreedyPlayer, SamplingPlayer
from patience_rules.gym import PatienceEnv

from .support import cards, every_ruleset, played, position, walks


def with_other_secrets(game, rng):
    """The same moves, from an opening in which the cards that are still unseen lie differently."""
    opening = game.ruleset.deal(game.number)
    places = []
    for name, pile in game.view().piles.items():
        places += [(name, depth) for depth, card in enumerate(pile.cards) if card is None]
    piles = {name: cards(opening, name).split() for name in opening.piles}
    secrets = rng.sample([piles[name][depth] for name, depth in places], len(places))
    for (name, depth), card in zip(places, secrets, strict=True):
        piles[name][depth] = card
    lines = [str(opening).splitlines()[0], *(f"{n}: {' '.join(c)}" for n, c in piles.items())]
    twin = Game.from_state(State.parse("\n".join(lines), game.ruleset))
    for move in game.history:
        twin.play(move)
    return twin


def all_that_shows(game):
    view, names = game.view(), list(game.state.piles)
    attempts = [
        Move(MoveKind.TRANSFER, a, b, n) for a in names for b in names[-3:] for n in (1, 2, 6)
    ]
    attempts += [Move(MoveKind.PAIR, a, names[-1]) for a in names] + ["draw", "redeal"]
    env = PatienceEnv(game.ruleset)
    env._game = game
    return (
        (view, hash(view), str(view), repr(view), view.to_dict(), pickle.dumps(view)),
        (game.legal_moves(), view.legal_moves(), [game.state.check(move) for move in attempts]),
        (
            {name: array.tolist() for name, array in env._observe().items()},
            env.action_masks().tolist(),
        ),
        view.sample(random.Random(1)),
        (GreedyPlayer().choose(view), SamplingPlayer(3, samples=1, max_nodes=3).choose(view)),
    )


@every_ruleset
@settings(max_examples=6)
@given(walk=walks)
def test_unseen_cards_change_nothing_that_shows(ruleset, walk):
    game = played(ruleset, walk[0], walk[1], walk[2] // 2)
    assert all_that_shows(with_other_secrets(game, random.Random(walk[1]))) == all_that_shows(game)


@every_ruleset
@settings(max_examples=8)
@given(walk=walks)
def test_a_sample_is_a_sound_state_that_keeps_every_known_card(ruleset, walk):
    view = played(ruleset, *walk).view()
    state = view.sample(random.Random(walk[1]))
    assert State.parse(str(state), ruleset).legal_moves() == view.legal_moves()
    for name, pile in view.piles.items():
        assert pile.face_down == state[name].face_down
        assert all(
            seen in (None, card) for seen, card in zip(pile.cards, state[name].cards, strict=True)
        )


def test_a_games_view_remembers_the_stock_and_undo_forgets_it():
    game = Game(games.KLONDIKE3, 1)
    stock = cards(game.state, "stock")
    assert cards(game.view(), "stock") == " ".join(["??"] * 24)
    for move in ["draw"] * 8 + ["redeal"]:
        game.play(move)
    assert (
        cards(game.view(), "stock") == cards(game.view().sample(random.Random(0)), "stock") == stock
    )
    assert game.state.view()["stock"].cards == (None,) * 24
    while game.can_undo:
        game.undo()
    assert game.view() == game.state.view()


def test_samples_are_uniform_with_two_packs():
    state = position(games.FORTY_THIEVES, "t1", stock="<AC> <AC> <2C> <3C>")
    rng = random.Random(0)
    counts = Counter(state.view().sample(rng)["stock"].cards for _ in range(2400))
    assert len(counts) == 12
    # The 99.9% point of chi-squared with 11 degrees of freedom.
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 31.3


def test_a_views_dict_is_plain_and_versioned():
    view = games.KLONDIKE.deal(42).view()
    data = json.loads(json.dumps(view.to_dict()))
    assert (data["version"], data["game"], data["status"]) == (1, "klondike", "playing")
    assert data["piles"][7] == {
        "name": "t2",
        "kind": "tableau",
        "cards": [None, "3S"],
        "face_down": 1,
    }
    assert view["t2"].face_up == (Card.parse("3S"),)
    with pytest.raises(RulesetError, match="random.Random"):
        view.sample(7)
