import pytest

from sweeper.formats.boards.mine import parse_mine, write_mine
from sweeper.model.errors import CancelledError
from sweeper.model.tiles import COVERED
from sweeper.review.verdicts import judge_moves
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import cell_technique, position_technique
from sweeper.solver.techniques import Technique
from sweeper.training.drills import TURNS
from sweeper.training.mistakes import Repetition, drill_from, mistake_in
from sweeper.training.supply import fresh_drill
from tests.training.players import simulated_game

DAY = 24 * 3600 * 1000
EASIEST_FIRST = list(Technique)


def check(drill):
    position, solver = parse_mine(write_mine(drill.position).decode()), Solver()
    odds = solver.odds(position)
    assert odds.exact
    assert drill.safe == odds.safe != set()
    assert position.flags() <= odds.mines
    assert position_technique(position, solver) is drill.technique
    assert not any("unproven flag" in page.text for page in drill.solution(position, solver))
    for cell in drill.safe:
        needed = cell_technique(position, cell, solver)
        assert EASIEST_FIRST.index(needed) >= EASIEST_FIRST.index(drill.technique)
    for cell, tile in enumerate(position.tiles):
        if tile == 0:  # as in a real game, a blank has opened its neighbours
            assert all(position.tiles[at] < COVERED for at in position.grid.neighbours(cell))


@pytest.mark.parametrize("technique", Technique)
def test_fresh_drills_need_their_technique_and_no_easier_one(technique):
    drills = [fresh_drill(technique, seed, Solver()) for seed in range(3)]
    assert len(set(drills)) == 3
    for drill in drills:
        check(drill)
        assert drill.technique is technique
        assert drill.position.grid.size <= 80
        assert drill.position.tiles.count(COVERED) >= 3 * len(drill.safe)


def test_a_drill_of_the_1_2_leaves_its_mine_to_be_found():
    for seed in range(20):
        check(fresh_drill(Technique.ONE_TWO, seed, Solver()))


def test_a_seed_gives_the_same_drill_again():
    assert fresh_drill(Technique.GROUPS, 5, Solver()) == fresh_drill(Technique.GROUPS, 5, Solver())


def test_the_search_for_a_drill_can_be_cancelled():
    with pytest.raises(CancelledError):
        fresh_drill(Technique.ONE_TWO, 1, Solver(lambda: True))


@pytest.mark.parametrize("technique", [Technique.ONE_TWO_ONE, Technique.REDUCED, Technique.GROUPS])
def test_a_turned_drill_is_another_picture_of_the_same_idea(technique):
    drill = fresh_drill(technique, 1, Solver())
    turned = [drill.turned(turn) for turn in range(TURNS)]
    assert turned[0] == drill
    assert len({each.position for each in turned}) == TURNS
    for each in turned:
        check(each)


@pytest.mark.parametrize("lacks", [Technique.ONE_NUMBER, Technique.ONE_ONE, Technique.REDUCED])
def test_a_mistake_is_cut_out_with_its_technique(lacks):
    solver, drills = Solver(), []
    for seed in range(8):
        recording = simulated_game(seed, lacks)
        moves = judge_moves(recording, solver)
        for mistake in filter(None, (mistake_in(recording, move, solver) for move in moves)):
            drills.append(drill := drill_from(recording, mistake, solver))
            if drill:
                assert drill.technique is mistake.technique
                check(drill)
    assert drills.count(None) < len(drills) / 4
    assert lacks in {drill.technique for drill in drills if drill}


def test_a_drill_comes_back_after_growing_gaps_until_it_is_learnt():
    repetition, now, gaps, turns = Repetition(), 0, [], []
    while repetition.due is not None:
        gaps.append(repetition.due - now)
        turns.append(repetition.turn)
        now = repetition.due
        repetition = repetition.answered(True, now)
    assert [round(gap / DAY) for gap in gaps] == [0, 1, 3, 7]
    assert len({0, *turns}) == 5


def test_a_wrong_answer_starts_the_gaps_again():
    again = Repetition(tries=3, streak=3, due=0).answered(False, DAY)
    assert again == Repetition(4, 0, DAY + 600_000)
