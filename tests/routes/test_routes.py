import random
from itertools import pairwise
from statistics import median
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sweeper.model.errors import CancelledError
from sweeper.model.game import Deal, Game, Status
from sweeper.model.grid import grid_of
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.options import STANDARD_SHAPES
from sweeper.model.played.bbbv import three_bv
from sweeper.routes import search
from sweeper.routes.choices import Choices, Targets, members
from sweeper.routes.route import route_through
from sweeper.routes.search import fewest_clicks
from tests.routes.boards import compared_boards
from tests.support import BEGINNER, EXPERT, board, boards


def play(route, layout):
    """Make each click by the game's own rules. Each must do something, and the last must win."""
    game = Game(Deal(layout))
    moves = {Action.OPEN: game.open, Action.FLAG: game.flag, Action.CHORD: game.chord}
    for action, cell in route.steps:
        before = bytes(game.tiles)
        moves[action](cell)
        assert game.tiles != before
    assert game.status is Status.WON


def fewest_by_trying_every_click(layout):
    """A breadth-first search over the game itself, which knows nothing of chains or targets."""
    clicks = [(Action.FLAG, mine) for mine in layout.mines()]
    for cell in set(range(layout.grid.size)) - set(layout.mines()):
        clicks += [(Action.OPEN, cell), (Action.CHORD, cell)]
    routes, seen = [()], set()
    for route in routes:
        for click in clicks:
            game = Game(Deal(layout))
            game.replay(Move(0, *step) for step in (*route, click))
            if game.status is Status.WON:
                return len(route) + 1
            if bytes(game.tiles) not in seen:
                seen.add(bytes(game.tiles))
                routes.append((*route, click))
    raise AssertionError("no way to win")


@settings(max_examples=60)
@given(boards(longest=9))
def test_every_route_wins_by_the_rules_in_no_more_than_the_3bv(dealt):
    route = fewest_clicks(dealt.layout)
    play(route, dealt.layout)
    assert route.clicks <= three_bv(dealt.layout)[0]


@pytest.mark.parametrize(
    "picture",
    ["... .*. ...", "*... ..*. ....", ".*.. .... ..*.", "..... .*... ....*", "*.* .*. ..."],
)
def test_no_way_of_clicking_a_small_board_is_shorter(picture):
    layout = board(picture).layout
    assert fewest_clicks(layout).clicks == fewest_by_trying_every_click(layout)


@given(boards(), st.randoms(use_true_random=False))
def test_any_set_of_chords_can_be_played_for_its_price(dealt, chance):
    targets = Targets(dealt.layout)
    cells = list(filter(targets.is_number, range(dealt.layout.grid.size)))
    choices, chosen = Choices(targets, cells, set()), chance.getrandbits(len(cells))
    route = route_through(dealt.layout, targets, {cells[choice] for choice in members(chosen)})
    play(route, dealt.layout)
    assert route.clicks <= choices.cost(chosen)
    assert len(targets.all()) == three_bv(dealt.layout)[0]


@pytest.mark.parametrize(
    ("shape", "count"), [(BEGINNER, 10), (STANDARD_SHAPES["intermediate"], 2), (EXPERT, 3)]
)
def test_routes_are_as_short_as_deep_chains(shape, count):
    for layout, known in compared_boards(shape)[:count]:
        route = fewest_clicks(layout)
        play(route, layout)
        assert route.clicks <= known["deep_chain"]


def test_a_route_is_the_same_on_every_system_and_keeps_its_clicks_together():
    layout, _ = compared_boards(EXPERT)[3]
    steps = fewest_clicks(layout).steps
    assert crc32(repr([(int(action), cell) for action, cell in steps]).encode()) == 4233014264
    assert median(layout.grid.distance(a.cell, b.cell) for a, b in pairwise(steps)) <= 2


def test_a_large_board_is_searched_in_parts_with_less_work(monkeypatch):
    monkeypatch.setattr(search, "_MOST_VISITS", 80_000)
    layout = Layout.of(grid_of(70, 40), random.Random(1).sample(range(2800), 560))
    told = []
    route = fewest_clicks(layout, told.append)
    play(route, layout)
    assert (three_bv(layout)[0], route.clicks) == (1074, 694)
    assert told == sorted(told) and len(told) == 6 * 5


def test_the_search_can_be_cancelled():
    def cancel(done):
        raise CancelledError

    with pytest.raises(CancelledError):
        fewest_clicks(compared_boards(EXPERT)[0][0], cancel)


def test_a_route_plays_back_as_a_practice_game():
    dealt = board("... .*. ...", start=0)
    route = fewest_clicks(dealt.layout)
    game = route.recording(dealt, pace_ms=100).game()
    assert (game.status, game.ms) == (Status.WON, 100 * (route.clicks - 1))
