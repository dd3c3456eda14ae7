from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sweeper.formats.files import read_replays
from sweeper.model.game import Game
from sweeper.model.options import STANDARD_SHAPES, Mode
from sweeper.model.played.recording import record
from sweeper.model.tiles import COVERED, FLAG
from sweeper.review.judgements import Quality, Verdict, WrongFlag
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.solver.guessing.coin_flips import witnesses
from sweeper.solver.guessing.guess import best_guess
from sweeper.solver.hints import next_moves
from sweeper.solver.odds import Solver
from sweeper.solver.techniques import Technique
from tests.support import BEGINNER, ROOT, board, boards, fitting_layouts, random_play, seeded

ARCHIVE = ROOT.parent / "shared" / "replays" / "archive"
needs_archive = pytest.mark.skipif(not ARCHIVE.is_dir(), reason="the real replays are not here")
WALL = ".*.*. ..... ....."


def played(rows, *cells):
    game = Game(board(rows))
    for cell in cells:
        game.open(cell)
    return game


def dealt_and_played(level, mode, seed, *cells):
    """The cells count from 1."""
    game = Game(seeded(seed, STANDARD_SHAPES[level], mode))
    for row, column in cells:
        game.open(game.grid.cell(row - 1, column - 1))
    return record(game)


def poor_guess():
    return dealt_and_played("beginner", Mode.CLASSIC, 50, (1, 1), (1, 2))


def coachs_guess():
    return dealt_and_played("beginner", Mode.CLASSIC, 1076, (1, 1), (3, 3), (2, 4), (4, 2), (1, 9))


def needless_guess():
    return dealt_and_played("intermediate", Mode.NO_GUESS, 2, (8, 8), (1, 16))


def wrong_chord(rows=WALL, opened=12, flag=0, chord=5):
    game = played(rows, opened)
    game.flag(flag)
    game.chord(chord)
    return record(game)


def never_told_apart(cell, seen, layouts):
    """Whether each layout has a twin, the other way round here, that no safe cell tells from it."""

    def numbers(mines, hidden):
        cells = set(range(seen.grid.size)) - hidden
        return [len(mines.intersection(seen.grid.neighbours(at))) for at in sorted(cells)]

    return all(
        any(
            cell in one ^ other and numbers(one, one | other) == numbers(other, one | other)
            for other in layouts
        )
        for one in layouts
    )


@given(boards(longest=4), st.integers())
def test_verdicts_agree_with_brute_force(dealt, seed):
    recording = record(random_play(dealt, seed, undo=True))
    judgements = {each.move: each for each in judge_moves(recording, Solver())}
    for index, move in enumerate(recording.moves):
        game = recording.game(index)
        if move.cell is None or not (targets := game.targets(move.action, move.cell)):
            continue
        judgement, layouts = judgements.pop(index), fitting_layouts(game.position())
        covered = {cell for cell, tile in enumerate(game.tiles) if tile >= COVERED}
        safe = covered - set().union(*layouts)
        if safe.issuperset(targets) or (game.untouched and not dealt.layout.mined[move.cell]):
            assert (judgement.verdict, judgement.risk) == (Verdict.SAFE, 0)
            continue
        risk = mean(bool(mines.intersection(targets)) for mines in layouts)
        least = min(mean(cell in mines for mines in layouts) for cell in covered)
        assert (judgement.risk, judgement.least_risk) == pytest.approx((risk, least))
        if risk == 1:
            assert judgement.verdict is Verdict.BLUNDER
        elif judgement.coin_flip and not safe:
            assert never_told_apart(judgement.opened, game.position(), layouts)
        elif judgement.coin_flip:
            later = fitting_layouts(after_every_safe_move(game, Solver()).position())
            assert risk == 0.5 and 0 < mean(judgement.opened in mines for mines in later) < 1
        elif safe:
            assert judgement.verdict is Verdict.NEEDLESS_GUESS
            assert judgement.safe_cell in safe
        else:
            assert judgement.verdict is Verdict.FORCED_GUESS
    assert not judgements


def test_losing_to_a_poor_guess_is_a_mistake():
    loss = judge_loss(poor_guess(), Solver())
    assert (loss.verdict, loss.quality, loss.mistake) == (Verdict.FORCED_GUESS, Quality.POOR, True)
    assert (loss.risk, loss.least_risk) == pytest.approx((2 / 3, 8 / 77))


def test_the_coachs_own_choice_is_best_though_another_cell_is_safer():
    loss = judge_loss(coachs_guess(), Solver())
    assert (loss.quality, loss.mistake) == (Quality.BEST, False)
    assert loss.risk > loss.least_risk + 0.05


def test_a_guess_is_graded_by_its_distance_from_the_lowest_risk():
    solver, met = Solver(), set()
    for seed in range(40):
        game = Game(seeded(seed, STANDARD_SHAPES["intermediate"], Mode.CLASSIC))
        for cell in (0, 2, 33):
            game.open(cell)
        if game.over or (odds := solver.odds(game.position())).safe:
            continue
        others = odds.puzzle.unknown - odds.mines - {best_guess(odds, solver).cell}
        least = min(map(odds.chance, odds.puzzle.unknown))
        for risk, cell in {odds.chance(cell): cell for cell in sorted(others)}.items():
            trial = record(game).game()
            trial.open(cell)
            *_, guess = judge_moves(record(trial), solver)
            points = round(100 * (risk - least), 6)
            expected = "best" if points <= 1 else "good" if points <= 5 else "poor"
            assert guess.quality.value == expected
            met.add(guess.quality)
    assert met == set(Quality)


def test_every_move_of_the_coach_is_safe_or_best():
    solver, qualities = Solver(), []
    for seed in range(25):
        game = Game(seeded(seed, BEGINNER._replace(mines=14), Mode.CLASSIC))
        game.open(0)
        while not game.over:
            game.open(next_moves(game.position(), solver).cells[0])
        judgements = judge_moves(record(game), solver)
        qualities += [each.quality for each in judgements if each.verdict is not Verdict.SAFE]
    assert set(qualities) == {Quality.BEST}


def test_a_fifty_fifty_taken_early_is_forced():
    game = played("*.*.*. ..*... ...... ...... ......", 24)
    assert Solver().odds(game.position()).safe
    game.open(0)
    loss = judge_loss(record(game), Solver())
    assert (loss.verdict, loss.quality, loss.mistake) == (Verdict.FORCED_GUESS, Quality.BEST, False)


def after_every_safe_move(game, solver):
    game = record(game).game()
    while not game.over and (safe := solver.odds(game.position()).safe):
        if game.tiles[min(safe)] == FLAG:
            game.flag(min(safe))
        game.open(min(safe))
    return game


def test_a_fifty_fifty_is_needless_just_when_the_safe_moves_would_have_settled_it():
    solver, verdicts = Solver(), set()
    for seed in range(60):
        game = Game(seeded(seed, BEGINNER._replace(mines=18), Mode.OPENING))
        game.open(0)
        odds = solver.odds(game.position())
        cell = next((at for at in sorted(odds.frontier) if witnesses(at, odds, solver)), None)
        if cell is None or not odds.safe:
            continue
        later = after_every_safe_move(game, solver)
        hidden = all(later.tiles[at] == COVERED for at in witnesses(cell, odds, solver))
        lasts = hidden and not later.over and 0 < solver.odds(later.position()).chance(cell) < 1
        game.open(cell)
        *_, guess = judge_moves(record(game), solver)
        assert guess.verdict is (Verdict.FORCED_GUESS if lasts else Verdict.NEEDLESS_GUESS)
        verdicts.add(guess.verdict)
    assert verdicts == {Verdict.FORCED_GUESS, Verdict.NEEDLESS_GUESS}


def real_guess(name, ms):
    (recording,) = read_replays(str(ARCHIVE / f"expert-{name}.avf"))
    judgements = judge_moves(recording, Solver())
    return recording, next(each for each in judgements if recording.moves[each.move].ms == ms)


@needs_archive
@pytest.mark.parametrize(
    ("name", "ms", "cell"),
    [
        ("03", 13260, (10, 1)),
        ("14", 47430, (1, 24)),
        ("23", 59060, (2, 23)),
        ("04", 63220, (16, 24)),
        ("07", 38570, (10, 17)),
        ("13", 10700, (16, 2)),
        ("15", 25000, (13, 1)),
    ],
)
def test_real_fifty_fifties_taken_early(name, ms, cell):
    recording, guess = real_guess(name, ms)
    assert guess.cell == recording.deal.layout.grid.cell(cell[0] - 1, cell[1] - 1)
    assert (guess.verdict, guess.quality) == (Verdict.FORCED_GUESS, Quality.BEST)


def test_a_needless_guess_missed_the_nearest_of_the_easiest_cells():
    loss = judge_loss(needless_guess(), Solver())
    assert (loss.safe_cell, loss.technique) == (107, Technique.ONE_NUMBER)
    assert list(judge_moves(needless_guess(), Solver()))[-1] == loss


def test_a_blunder_names_the_technique_that_it_missed():
    loss = judge_loss(record(played(WALL, 12, 1)), Solver())
    assert (loss.verdict, loss.technique) == (Verdict.BLUNDER, Technique.ONE_TWO_ONE)


def test_a_wrong_flag_is_judged_by_what_was_visible_when_it_was_placed():
    assert judge_loss(wrong_chord(), Solver()).wrong_flag == WrongFlag(0, 1, 0)
    game = played(WALL, 5)
    game.flag(0)
    game.open(14)
    game.chord(5)
    assert judge_loss(record(game), Solver()).wrong_flag == WrongFlag(0, 1, pytest.approx(0.2))


def test_what_an_undone_move_showed_is_forgotten():
    game = played(WALL, 5, 14, 0)
    for _ in range(2):
        game.undo()
    game.open(2)
    assert list(judge_moves(record(game), Solver()))[-1].verdict is not Verdict.SAFE


def test_a_game_can_be_judged_by_its_first_mine_or_its_last():
    game = played(WALL, 5, 1)
    game.undo()
    game.open(14)
    game.open(3)
    first, last = (judge_loss(record(game), Solver(), last=last) for last in (False, True))
    assert (first.cell, first.verdict) == (1, Verdict.FORCED_GUESS)
    assert (last.cell, last.verdict) == (3, Verdict.BLUNDER)
    assert judge_loss(record(game), Solver()) == last


def test_a_first_click_on_a_mine_is_a_forced_guess():
    (click,) = judge_moves(record(played(WALL, 1)), Solver())
    assert (click.verdict, click.quality) == (Verdict.FORCED_GUESS, Quality.BEST)
    assert click.risk == pytest.approx(2 / 15)


@pytest.mark.parametrize(
    ("rows", "opened", "flag", "verdict", "risk"),
    [("*.. ... ...", [4], 1, "forced_guess", 7 / 8), (".... *... ...*", [0, 1], 2, "blunder", 1)],
)
def test_a_chord_risks_all_its_cells_at_once(rows, opened, flag, verdict, risk):
    game = played(rows, *opened)
    game.flag(flag)
    game.chord(opened[-1])
    judgement = judge_loss(record(game), Solver())
    assert (judgement.verdict.value, judgement.risk) == (verdict, pytest.approx(risk))


def test_missing_a_marked_start_is_not_bad_luck():
    game = Game(board(WALL, start=12))
    game.open(1)
    judgement = judge_loss(record(game), Solver())
    assert (judgement.mistake, judgement.safe_cell) == (True, 12)


def test_a_won_game_has_no_loss():
    assert judge_loss(record(played(WALL, 12, 0, 2, 4)), Solver()) is None
