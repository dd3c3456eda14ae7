import random
from collections import Counter
from itertools import islice

import pytest

import sweeper
from sweeper.autoplay import play_nth
from sweeper.dealing.dealer import SeededDealer
from sweeper.dealing.dice import Dice
from sweeper.dealing.redraw import draw_safe
from sweeper.dealing.rules import resume_game, start_game
from sweeper.formats.boards.code import read_code, write_code
from sweeper.formats.replays.evf_writer import write_evf
from sweeper.formats.replays.readers.evf_reader import read_evf
from sweeper.model.game import Deal, Game, Status
from sweeper.model.layout import Layout
from sweeper.model.moves import Action, Move
from sweeper.model.options import Grade, Mode, Shape
from sweeper.model.played.recording import record
from sweeper.model.standing import Origin
from sweeper.model.tiles import COVERED, FLAG
from sweeper.review.verdicts import judge_loss, judge_moves
from sweeper.solver.guessing.rulings import Ruling
from sweeper.solver.odds import Solver
from sweeper.solver.puzzle import read_position
from tests.dealing.test_rules import through_the_history
from tests.support import BEGINNER, EXPERT, Clock, board, fitting_layouts, picture, position, seeded
from tests.support import sweeper as run


def fair(rows, start, seed=0):
    game = start_game(board(rows, start)._replace(mode=Mode.FAIR, seed=seed), Clock())
    game.open(start)
    return game


def is_sealed(cell, grid, layouts):
    """Whether half of the layouts become the other half by one swap that no number shows."""
    mined = [mines for mines in layouts if cell in mines]
    clear = [mines for mines in layouts if cell not in mines]
    heads = set.intersection(*mined) - set.union(*clear)
    tails = set.intersection(*clear) - set.union(*mined)
    if {frozenset(mines - heads) for mines in mined} != {frozenset(m - tails) for m in clear}:
        return False
    shown = set(range(grid.size)) - set.intersection(*layouts) - heads - tails
    return all(len(heads & set(around)) == len(tails & set(around))
               for around in map(grid.neighbours, shown))  # fmt: skip


def should_survive(cells, position):
    """The rule, by brute force."""
    layouts = fitting_layouts(position)
    ever_mined = set.union(*layouts)
    doubtful = ever_mined.intersection(cells)
    if all(mines & doubtful for mines in layouts):
        return False
    covered = {cell for cell, tile in enumerate(position.tiles) if tile >= COVERED}
    if not doubtful or covered == ever_mined:
        return True
    return len(doubtful) == 1 and is_sealed(min(doubtful), position.grid, layouts)


def random_move(game, chance):
    """A click on a covered cell, or a chord after flags that may be wrong."""
    numbers = [cell for cell, tile in enumerate(game.tiles) if 0 < tile < COVERED]
    if numbers and chance.random() < 0.3:
        number = chance.choice(numbers)
        around = [at for at in game.grid.neighbours(number) if game.tiles[at] >= COVERED]
        flags = chance.sample(around, game.tiles[number])
        for cell in around:
            if (game.tiles[cell] == FLAG) != (cell in flags):
                game.flag(cell)
        return Action.CHORD, number
    cell = chance.choice([cell for cell, tile in enumerate(game.tiles) if tile >= COVERED])
    if game.tiles[cell] == FLAG:
        game.flag(cell)
    return Action.OPEN, cell


def test_every_move_meets_the_fate_that_brute_force_gives_it_and_the_review_agrees():
    spared = Counter()
    for seed in range(400):
        chance = random.Random(seed)
        shape = Shape(chance.choice([2, 3, 4]), 4, chance.choice([2, 3, 4]))
        game = start_game(seeded(seed, shape, Mode.FAIR), Clock())
        game.open(chance.randrange(shape.grid.size))
        while not game.over:
            action, cell = random_move(game, chance)
            cells, before = game.targets(action, cell), game.position()
            (game.open if action is Action.OPEN else game.chord)(cell)
            assert (game.status is not Status.LOST) == should_survive(cells, before)
            assert set(game.deal.layout.mines()) in fitting_layouts(before)
            spared[game.spared] += 1
        recording = record(game)
        assert recording.game().tiles == game.tiles
        mistakes = [each.move for each in judge_moves(recording, Solver()) if each.mistake]
        assert mistakes == ([len(game.moves) - 1] if game.status is Status.LOST else [])
    assert spared[Ruling.FORCED] > 20 and spared[Ruling.FIFTY_FIFTY] > 20


def positions(shape, wanted):
    """Yield games just after their first click, each with a cell whose odds are `wanted`."""
    for seed in range(1000):
        game = start_game(seeded(seed, shape, Mode.FAIR), Clock())
        game.open(0)
        odds = Solver().odds(game.position())
        cells = [at for at in sorted(odds.frontier) if wanted(odds, game.deal.layout.mined[at])]
        if cells and odds.chance(cells[0]) != 0.5:
            yield game, cells[0]


def needless(odds, mined):
    return odds.safe and not mined


def forced(odds, mined):
    return not odds.safe and mined


def assert_even(drawn, fitting):
    """Chi-squared, within four standard deviations."""
    assert set(drawn) == set(map(frozenset, fitting)) and len(fitting) > 3
    each, freedom = drawn.total() / len(fitting), len(fitting) - 1
    spread = sum((count - each) ** 2 / each for count in drawn.values())
    assert spread < freedom + 4 * (2 * freedom) ** 0.5


def draws(game, move, times):
    drawn = Counter()
    for seed in range(times):
        again = start_game(game.deal._replace(seed=seed), Clock())
        again.replay(game.moves)
        move(again)
        drawn[frozenset(again.deal.layout.mines())] += 1
    return drawn


@pytest.mark.parametrize("wanted", [needless, forced])
def test_the_draw_is_even(wanted):
    for game, cell in positions(Shape(5, 4, 4), wanted):
        layouts = fitting_layouts(game.position())
        fitting = [mines for mines in layouts if (cell in mines) == (wanted is needless)]
        if 10 < len(fitting) < 40:
            break
    assert_even(draws(game, lambda again: again.open(cell), 25 * len(fitting)), fitting)


@pytest.mark.parametrize(("rows", "mines"), [("H1H1HHHH1H1HH", 4), ("HHHHHH H1H1H1", 2)])
def test_the_draw_is_even_across_parts_and_within_one(rows, mines):
    seen = position(rows, mines)
    drawn = Counter(
        frozenset(draw_safe([], read_position(seen), None, Dice(seed, ""), Solver()).mines())
        for seed in range(300)
    )
    assert_even(drawn, fitting_layouts(seen))


def test_a_needless_chord_draws_evenly_among_the_layouts_that_it_loses_on():
    for game, cell in positions(Shape(5, 4, 4), lambda odds, mined: odds.safe and mined):
        game.flag(cell)
        layouts, mined = fitting_layouts(game.position()), game.deal.layout.mined
        for number in game.grid.neighbours(cell):
            cells = set.union(*layouts).intersection(game.targets(Action.CHORD, number))
            fitting = [mines for mines in layouts if mines & cells]
            if len(cells) > 1 and 3 < len(fitting) < 40 and not any(mined[at] for at in cells):
                drawn = draws(game, lambda again, at=number: again.chord(at), 25 * len(fitting))
                assert_even(drawn, fitting)
                return
    pytest.fail("no such chord was found")


def test_a_sealed_fifty_fifty_is_safe_while_safe_cells_remain():
    game = fair("*.*.*. ..*... ...... ...... ......", 24)
    assert Solver().odds(game.position()).safe
    game.open(0)
    assert (game.status, game.spared) == (Status.PLAYING, Ruling.FIFTY_FIFTY)


def restarted(game, folder):
    again = start_game(game.deal, Clock())
    again.open(game.deal.start)
    return again


def from_a_code(game, folder):
    again = start_game(read_code(write_code(game.deal)), Clock())
    again.open(again.marked_start)
    return again


def from_a_replay_file(game, folder):
    return resume_game(read_evf(write_evf(record(game))).recording, Clock(), 1)


def after_an_undo(game, folder):
    game.flag(game.tiles.index(COVERED))
    game.undo()
    return game


@pytest.mark.parametrize(
    "carry", [restarted, from_a_code, from_a_replay_file, after_an_undo, through_the_history]
)
def test_the_rule_survives(carry, tmp_path):
    for wanted, status in ((needless, Status.LOST), (forced, Status.PLAYING)):
        game, cell = next(positions(BEGINNER._replace(mines=20), wanted))
        game = carry(game, tmp_path)
        game.open(cell)
        assert (game.status, game.shape.mines) == (status, game.deal.shape.mines)


def test_the_draw_follows_from_the_seed_and_the_moves_even_after_resuming(tmp_path):
    game, cell = next(positions(BEGINNER._replace(mines=20), forced))
    resumed, before = through_the_history(game, tmp_path), game.deal
    resumed.flag(None)
    for each in (game, resumed):
        each.open(cell)
    assert resumed.deal == game.deal != before


def test_a_live_move_cannot_skip_the_rule():
    with pytest.raises(AssertionError):
        Game(seeded(1, mode=Mode.FAIR)).open(0)


def test_numbers_that_an_undo_covered_stay_true():
    for game, cell in islice(positions(BEGINNER._replace(mines=16), needless), 12):
        odds = Solver().odds(game.position())
        game.open(min(odds.safe))
        shown, layout = game.position(), game.deal.layout
        game.undo()
        game = resume_game(record(game), Clock())
        game.open(cell)
        numbers = game.deal.layout.numbers()
        assert all(numbers[at] == tile for at, tile in enumerate(shown.tiles) if tile < COVERED)
        if Solver().odds(shown).chance(cell) and shown.tiles[cell] == COVERED:
            assert game.status is Status.LOST
        else:
            assert game.deal.layout == layout


def test_mines_that_were_shown_never_move(tmp_path):
    game, cell = next(positions(BEGINNER._replace(mines=20), needless))
    game.set_cheat(True)
    game.set_cheat(False)
    resumed = through_the_history(game, tmp_path)
    resumed.open(cell)
    assert (resumed.status, resumed.deal) == (Status.PLAYING, game.deal)

    game = restarted(game, tmp_path)
    game.open(cell)
    lost, odds = game.deal, Solver().odds(game.position())
    game.undo()
    game.open(next(at for at in odds.frontier if not lost.layout.mined[at]))
    assert (game.status, game.deal) == (Status.PLAYING, lost)


def test_the_first_click_clears_an_area_anywhere_on_a_known_board():
    game, _ = next(positions(BEGINNER, needless))
    for cell in game.deal.layout.mines():
        again = start_game(game.deal, Clock())
        again.open(cell)
        assert (again.tiles[cell], again.deal.start, again.deal.shape) == (0, cell, BEGINNER)


def test_on_a_graded_board_every_guess_loses_and_the_first_click_is_its_start():
    game = start_game(SeededDealer(BEGINNER, Mode.FAIR, 5, Grade.MEDIUM), Clock())
    game.open(40)
    deal = read_code(write_code(game.deal))
    assert deal.level == game.level
    for cell in Solver().odds(game.position()).frontier:
        again = start_game(deal, Clock())
        again.open(deal.layout.mines()[0])
        assert picture(again) == picture(game)
        again.open(cell)
        assert judge_loss(record(again), Solver()).mistake


def test_past_the_solvers_limit_the_player_gets_the_benefit_of_the_doubt():
    chance, grid = random.Random(1), Shape(40, 40, 0).grid
    lattice = [cell for cell in range(grid.size) if cell % 2 == cell // 40 % 2 == 1]
    mines = chance.sample(sorted(set(range(grid.size)) - set(lattice)), 550)
    game = start_game(Deal(Layout.of(grid, mines), mode=Mode.FAIR), Clock())
    game.replay(Move(0, Action.OPEN, cell) for cell in lattice)
    before = game.position()
    game.open(next(cell for cell in mines if grid.distance(cell, 820) < 3))
    assert (game.status, game.spared) == (Status.PLAYING, Ruling.TOO_TANGLED)
    assert all(game.deal.layout.numbers()[cell] == before.tiles[cell] for cell in lattice)
    assert game.deal.shape == game.shape


def test_the_coach_wins_every_game():
    assert all(play_nth(seeded(1, BEGINNER._replace(mines=25), Mode.FAIR), n) for n in range(5))
    assert play_nth(seeded(1, EXPERT, Mode.FAIR), 0)


def test_the_library_plays_fair():
    game, cell = next(positions(BEGINNER, needless))
    public = sweeper.Game(mode="fair", seed=game.dealer.seed)
    public.open(0, 0)
    public.open(*game.grid.locate(cell))
    assert public.status == "lost"


def test_an_evf_file_keeps_its_mines_and_opens_elsewhere(tmp_path):
    game, cell = next(positions(BEGINNER._replace(mines=11), needless))
    game.open(cell)
    data = write_evf(record(game, Origin.FRESH))
    recording = read_evf(data).recording
    assert (recording.deal, recording.origin) == (game.deal._replace(seed=0), Origin.FRESH)
    (tmp_path / "fair.evf").write_bytes(data)
    video = pytest.importorskip("ms_toollib").EvfVideo(str(tmp_path / "fair.evf"))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    assert (video.mode, video.mine_num, video.is_completed, video.left) == (7, 11, False, 2)


def test_the_console_gives_the_rule_praises_a_forced_guess_and_explains_a_loss():
    def typed(wanted):
        game, cell = next(positions(BEGINNER._replace(mines=20), wanted))
        moves = f"1 1\n{game.grid.label(cell)}\n"
        return run("console", "--code", write_code(game.deal), typed=moves).stdout

    assert "Well judged" in typed(forced)
    lost = " ".join(typed(needless).split())
    assert "Any other guess is a mine" in lost and "You did not have to guess" in lost
