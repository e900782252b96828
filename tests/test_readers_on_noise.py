"""Each reader gives a sound value or the library's own error, whatever it is fed."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from patience_rules import Card, Game, Move, ParseError, Result, State, Statistics, games
from patience_rules.formats import read_fc_solve, read_standard_moves, write_fc_solve

from .support import after, played

GAMES = [played(ruleset, 1, 1, 40) for ruleset in (*games.ALL, games.robert(redeals=5))]
FREECELL = games.FREECELL.deal(1)
PIECES = st.one_of(
    st.text(st.characters(), max_size=3),
    st.sampled_from(
        [*'<>:=#-,"\n[{0x', "??", "AS", "\ud800", "²", "٣", "9" * 30, "null", "game:", "v"]
    ),
)


@st.composite
def mutated(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(0, 3))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(PIECES) + text[start + draw(st.integers(0, 4)) :]
    return text


READERS = {
    "card": (Card.parse, str, ["TH"]),
    "move": (Move.parse, str, ["t1-t2x3", "t22+waste", "draw"]),
    "position": (State.parse, str, [str(game.state) for game in GAMES]),
    "save": (lambda text: Game.from_json(text).to_json(), str, [game.to_json() for game in GAMES]),
    "board": (read_fc_solve, write_fc_solve, [write_fc_solve(GAMES[2].state)]),
}


@pytest.mark.parametrize("name", READERS)
@settings(max_examples=400)
@given(data=st.data())
def test_what_is_read_can_be_written_and_read_again(name, data):
    read, write, samples = READERS[name]
    try:
        value = read(data.draw(mutated(samples) | st.text()))
    except ParseError:
        return
    assert read(write(value)) == value


@settings(max_examples=400)
@given(text=mutated(["5a 5b 5c 5d 5h b2 8b a8"]) | st.text())
def test_standard_moves_that_are_read_are_legal(text):
    with suppress(ParseError):
        moves = read_standard_moves(FREECELL, text)
        assert after(FREECELL, moves).ruleset == games.FREECELL


DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=400)
@given(data=st.data())
def test_any_field_of_stored_data_may_be_wrong(data):
    result = GAMES[0].result()
    statistics = Statistics([result]).to_dict()
    read, stored = data.draw(
        st.sampled_from(
            [
                (lambda d: Result.from_dict(d).to_dict(), result.to_dict()),
                (lambda d: Statistics.from_dict(d).to_dict(), statistics),
                (
                    lambda d: Statistics.from_dict(statistics | {"games": [d]}).to_dict()["games"][
                        0
                    ],
                    statistics["games"][0],
                ),
                (
                    lambda d: json.loads(Game.from_json(json.dumps(d)).to_json()),
                    json.loads(GAMES[0].to_json()),
                ),
            ]
        )
    )
    field = data.draw(st.sampled_from(sorted(stored)))
    value = data.draw(DATA)
    with suppress(ParseError):
        kept = read(stored | {field: value})[field]
        assert kept == (value.strip() if field in ("history", "redo") else value)
