import hashlib

import pytest

from patience_rules import Game, IllegalMoveError, Outcome, RulesetError, games
from patience_rules.bots import ActionSpace, GreedyPlayer, SamplingPlayer, play

from .support import each, every_ruleset, played


class Stubborn:
    def __init__(self, move):
        self.move = move

    def choose(self, view):
        return self.move or view.legal_moves()[-1]


@every_ruleset
def test_both_players_end_any_game_by_themselves(ruleset):
    for player in (GreedyPlayer(), SamplingPlayer(1, samples=1, max_nodes=5)):
        game = Game(ruleset, 2)
        result = play(game, player)
        assert result == game.result()
        assert 0 < result.moves < 2000


@each([games.KLONDIKE, games.FREECELL, games.TRIPEAKS])
def test_a_seeded_player_wins_some_and_repeats_itself(ruleset):
    def results():
        player = SamplingPlayer(5, samples=2, max_nodes=20)
        return [play(Game(ruleset, number), player) for number in range(1, 6)]

    first = results()
    assert first == results()
    assert Outcome.WON in [result.outcome for result in first]


@pytest.mark.parametrize("number", range(4))
def test_a_player_ends_with_views_that_forget_the_stock(number):
    state, player = games.KLONDIKE3.deal(number), GreedyPlayer()
    for _ in range(5000):
        if (move := player.choose(state.view())) is None:
            break
        state = state.apply(move)
    assert move is None


def test_play_stops_a_player_that_never_would():
    result = play(Game(games.KLONDIKE, 1), Stubborn(None), max_moves=70)
    assert (result.moves, result.outcome) == (70, Outcome.GIVEN_UP)
    with pytest.raises(IllegalMoveError):
        play(Game(games.KLONDIKE, 1), Stubborn("redeal"))
    with pytest.raises(RulesetError, match="must be a View"):
        GreedyPlayer().choose(games.KLONDIKE.deal(1))


@every_ruleset
def test_actions_and_moves_map_one_to_one_and_the_mask_is_the_legal_moves(ruleset):
    actions = ActionSpace(ruleset)
    assert [actions.index(actions.move(i)) for i in range(len(actions))] == list(
        range(len(actions))
    )
    for length in range(0, 120, 15):
        view = played(ruleset, length, 0, length).view()
        masked = {actions.move(i) for i, legal in enumerate(actions.mask(view)) if legal}
        assert masked == set(view.legal_moves())


def test_action_numbers_never_change():
    spaces = map(ActionSpace, games.ALL[:15])
    text = " ".join(str(space.move(i)) for space in spaces for i in range(len(space)))
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "bb843ef1e38db2f2"


def test_what_is_no_action():
    actions = ActionSpace(games.KLONDIKE)
    for call, argument in [
        (actions.index, "t1-t2x14"),
        (actions.index, "t1-c1"),
        (actions.move, -1),
        (actions.move, len(actions)),
        (actions.move, 1.0),
        (actions.mask, games.GOLF.deal(1)),
    ]:
        with pytest.raises(RulesetError):
            call(argument)
