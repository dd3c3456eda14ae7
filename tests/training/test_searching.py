from itertools import islice

import pytest

from sweeper.model.game import Deal
from sweeper.model.moves import Action
from sweeper.model.options import Shape
from sweeper.model.tiles import COVERED, FLAG
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from sweeper.training.mistakes import Mistake
from sweeper.training.speed.searching import BOARD, fresh_searches, search_from
from tests.review.test_causes import timed
from tests.support import seeded
from tests.training.players import played
from tests.training.test_skills import WALL


def answers(search):
    game = search.new_game()
    covered = [cell for cell, tile in enumerate(game.tiles) if tile == COVERED]
    plain = read_position(search.position).safe
    mine = next(cell for cell in covered if search.layout.mined[cell])
    assert search.objection(game.answer(Action.OPEN, min(plain))) is None
    assert search.objection(game.answer(Action.OPEN, mine)).is_wrong
    assert not any(search.layout.mined[cell] for cell in plain)
    return plain


@pytest.mark.parametrize("flagged", [True, False])
def test_a_dealt_search_is_large_and_has_only_a_few_plain_moves(flagged):
    for search in islice(fresh_searches(1, flagged), 5):
        assert search.position.shape == BOARD and len(answers(search)) <= 4
        assert (FLAG in search.position.tiles) is flagged


def test_a_stall_comes_back_as_it_stood_with_its_time_and_without_wrong_flags():
    flags = (300, 11, Action.FLAG), (300, 14, Action.FLAG)
    recording = timed(WALL, (0, 0), (500, 12), *flags, (2000, 10))
    stall = Mistake(4, 10, Technique.ONE_NUMBER)
    search, turned = (search_from(recording, stall, upside_down) for upside_down in (False, True))
    assert search.position.flags() == {11} and 10 in answers(search)
    assert {24 - cell for cell in answers(turned)} == answers(search)
    assert "it took you 2.6 s" in search.question(search.new_game()).text
    assert search_from(recording, stall._replace(move=1), False) is None  # that one needs a pattern
    assert search_from(recording, stall._replace(move=99), False) is None


def test_a_stall_on_a_huge_board_is_cut_to_the_size_of_expert():
    shape = Shape(60, 60, 400)
    start = shape.grid.cell(40, 40)
    deal = Deal(seeded(3, shape).lay_mines(start))
    cell = min(read_position(played(deal, start).game().position()).safe)
    search = search_from(played(deal, start, cell), Mistake(1, cell, Technique.ONE_NUMBER), False)
    assert search.position.shape[:2] == BOARD[:2] and answers(search)
