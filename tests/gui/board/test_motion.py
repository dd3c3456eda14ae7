"""Animations: their timing without Tk, and the real board under a clock that the test moves."""

import pytest

from sweeper.gui.board.motion.animator import ANIMATIONS
from sweeper.gui.board.motion.lights import LIGHTS, lit_look
from sweeper.gui.board.motion.timing import (
    ENDING_MS,
    PLAY_MS,
    Glow,
    Light,
    record_script,
    script_for,
)
from sweeper.gui.kit.artwork.marks import look_layers
from sweeper.gui.kit.artwork.palettes import PALETTES
from sweeper.gui.kit.artwork.tiles import Look, figure
from sweeper.gui.shell.window import THEME, ZOOM
from sweeper.model.game import Game, Status
from sweeper.model.input.mouse import Button
from sweeper.model.options import Level, Shape
from sweeper.model.tiles import COVERED, MINE
from sweeper.solver.odds import Solver
from sweeper.training.course import LESSONS
from tests.support import EXPERT, seeded

SHAPES = [Shape(5, 1, 1), Shape(9, 9, 10), EXPERT, Shape(60, 40, 60)]


def scripted(shape, seed):
    """A game, and the list of the script of each change to it."""
    game, scripts = Game(seeded(seed, shape)), []
    everywhere = range(shape.grid.size)
    game.subscribe(lambda change: scripts.append(script_for(game, change, everywhere)))
    game.open(shape.grid.cell(shape.height // 2, shape.width // 2))
    return game, scripts


def covered(game, mined):
    layout = game.deal.layout
    return [
        cell
        for cell, tile in enumerate(game.tiles)
        if tile == COVERED and bool(layout.mined[cell]) == mined
    ]


def starts_by_distance(script, grid, origin):
    def away(cue):
        return sum(
            (a - b) ** 2
            for a, b in zip(grid.locate(cue.cells[0]), grid.locate(origin), strict=True)
        )

    return [cue.start for cue in sorted(script.cues, key=away)]


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_animation_is_brief_and_ends_dark(shape):
    for seed in range(3):
        game, scripts = scripted(shape, seed)
        for cell in covered(game, mined=True)[:1]:
            game.flag(cell)
            game.flag(cell)
            game.open(cell)
            game.undo()
        for cell in covered(game, mined=False):
            game.open(cell)
        scripts.append(record_script(game, range(shape.grid.size)))
        for script in scripts:
            in_play = all(cue.glows[0].light in (Light.COVER, Light.PLANT) for cue in script.cues)
            assert script.length <= (PLAY_MS if in_play else ENDING_MS) + 1e-6
            assert not script.frame(script.length + 1e-6)


def test_an_opening_and_a_blast_spread_outward():
    game, scripts = scripted(Shape(16, 16, 20), 1)
    starts = starts_by_distance(scripts[0], game.grid, game.moves[0].cell)
    assert starts == sorted(starts) and starts[0] < starts[-1]
    assert all(game.tiles[cell] < COVERED for cue in scripts[0].cues for cell in cue.cells)
    hit = covered(game, mined=True)[7]
    game.open(hit)
    starts = starts_by_distance(scripts[-1], game.grid, hit)
    assert starts == sorted(starts) and starts[0] < starts[-1]
    mines = {cell for cell, tile in enumerate(game.tiles) if tile == MINE}
    assert mines <= scripts[-1].frame(0).keys()


@pytest.mark.parametrize("theme", LIGHTS)
def test_a_lit_number_is_drawn_last_and_stands_out(theme):
    def lightness(colour):
        parts = ((byte / 255) ** 2.2 for byte in bytes.fromhex(colour[1:]))
        return 0.05 + sum(w * part for w, part in zip((0.2126, 0.7152, 0.0722), parts, strict=True))

    for number in "12345678":
        for light in (Light.COVER, Light.BLAST, Light.WIN, Light.RECORD):
            look = lit_look(number, Glow(light, 4), theme, 24)
            (digit,) = figure(number, PALETTES[theme], 24)
            assert look_layers(look, PALETTES[theme], 24)[-1] == digit
            dark, pale = sorted(map(lightness, (digit.colour, look.wash)))
            assert pale / dark >= (3 if light is Light.COVER else 2.5), (number, light)


def test_the_coachs_marks_are_left_alone():
    glow = Glow(Light.BLAST, 4)
    for look in (
        Look("mine", ("circled",)),
        Look("covered", percent=20),
        Look("1", wash="#ffffff"),
    ):
        assert lit_look(look, glow, "light", 24) == look
    lit = lit_look(Look("1", ("cursor",), dim=True), glow, "light", 24)
    assert lit.wash and lit.dim and lit.overlays == ("cursor",)


class Film:
    """Holds the animations' clock still, and moves it on when asked."""

    def __init__(self, gui):
        self.gui, self.motion, self.seconds = gui, gui.board.motion, 0
        self.motion.clock = lambda: self.seconds

    def images(self):
        return [str(button["image"]) for button in self.gui.board.buttons]

    @property
    def lights(self):
        return {glow.light for glow in self.motion.lit.values()}

    def wind(self, ms):
        self.seconds += ms / 1000
        before = self.motion.lit
        self.gui.until(lambda: self.motion.lit is not before)

    def is_at_rest(self):
        """No timer runs, and painting every cell afresh would change none."""
        board, images = self.gui.board, self.images()
        resting = not self.motion.moving and not self.motion.lit
        board.show(board.field, board.sprites, *board.viewport[:2])
        return resting and self.images() == images


@pytest.fixture
def film(gui):
    film = Film(gui)
    gui.play(seeded(1, Shape(9, 9, 10)))
    gui.click(40)
    return film


def lose(gui):
    gui.click(covered(gui.game, mined=True)[0])


def test_an_opening_moves_and_then_rests(film):
    assert film.lights == {Light.COVER}
    first = film.images()
    film.wind(50)
    second = film.images()
    film.wind(PLAY_MS)
    assert first != second != film.images()
    assert film.is_at_rest()


def test_a_click_in_mid_motion_is_played_and_a_key_starts_its_own(gui, film):
    mine = covered(gui.game, mined=True)[0]
    gui.click(mine, Button.RIGHT)
    assert film.motion.lit == {mine: Glow(Light.PLANT, 4)}
    gui.click(mine, Button.RIGHT)
    assert film.is_at_rest()
    gui.board.set_cursor(mine)
    gui.keys("f")
    assert film.lights == {Light.PLANT}


ENDERS = {
    "press": lambda gui: gui.mouse("down", 40),
    "press elsewhere": lambda gui: gui.tap(gui.strip.detail),
    "key": lambda gui: gui.keys("Shift_L"),
    "scroll": lambda gui: gui.board.scroll_to(1, 1),
    "undo": lambda gui: gui.game.undo(),
    "new game": lambda gui: gui.session.games.new_game(),
    "classic": lambda gui: gui.session.settings.__setitem__(THEME, "classic"),
    "zoom": lambda gui: gui.session.settings.__setitem__(ZOOM, 20),
}


@pytest.mark.parametrize("name", ENDERS)
def test_a_blast_is_ended_by(gui, film, name):
    lose(gui)
    film.wind(100)
    assert Light.BLAST in film.lights
    ENDERS[name](gui)
    assert film.is_at_rest()


def test_a_pause_hides_a_lit_board(gui, film):
    gui.session.clock.pause()
    assert set(film.images()) == {gui.board.sprites.image("covered")}
    assert film.is_at_rest()


def test_a_blast_goes_on_around_the_coachs_marks(gui, film):
    gui.lose()
    hit = gui.game.moves[-1].cell
    marked = film.images()[hit]
    assert gui.board.page.marks[hit] and Light.FUSE in film.lights
    film.wind(ENDING_MS)
    assert film.is_at_rest() and film.images()[hit] == marked


@pytest.mark.parametrize(("setting", "value"), [(THEME, "classic"), (ANIMATIONS, False)])
def test_nothing_moves_when_it_is_off_but_a_record_is_still_gold(gui, setting, value):
    film = Film(gui)
    gui.session.settings[setting] = value
    gui.click(40)
    assert film.is_at_rest()
    gui.win()
    gui.until(lambda: "New record" in gui.headline)
    assert film.is_at_rest()
    assert str(gui.strip.headline["style"]) == "Record.TLabel"


def test_a_record_turns_the_sweep_to_gold_once(gui):
    film = Film(gui)
    gui.click(40)
    gui.win()
    gui.until(lambda: "New record" in gui.headline)
    film.wind(600)
    assert film.lights == {Light.RECORD, Light.SPARKLE}
    film.wind(ENDING_MS)
    gui.scene.draw()
    assert film.is_at_rest()


def test_another_win_sweeps_and_its_replay_keeps_still(gui, film):
    gui.win()
    gui.until_card("no record")
    film.wind(300)
    assert film.lights == {Light.WIN}
    gui.press("Review")
    gui.finish_review()
    for key in ("Home", "Right", "Right", "End"):
        gui.keys(key)
        assert film.is_at_rest()
    assert gui.board.field.status is Status.WON


def test_only_the_cells_in_view_take_part(gui):
    film = Film(gui)
    gui.session.games.choose(Level(Shape(255, 255, 9000)))
    gui.board.scroll_to(100, 100)
    gui.click(gui.game.grid.cell(105, 105))
    gui.game.open(next(filter(gui.board.in_view, covered(gui.game, mined=True))))
    assert film.motion.lit and all(map(gui.board.in_view, film.motion.lit))


def test_a_lessons_last_board_ends_in_a_sweep(gui):
    film = Film(gui)
    gui.learn.begin(gui.learn.trainer.lesson("1-2-1", step=len(LESSONS["1-2-1"].steps) - 1))
    gui.settle()
    game = gui.board.field
    gui.click(game.marked_start)
    assert film.lights == {Light.COVER}
    while not game.over:
        gui.click(min(Solver().odds(game.position()).safe))
    film.wind(300)
    assert film.lights == {Light.WIN}


def test_the_daily_board_ends_in_a_sweep(gui):
    film = Film(gui)
    gui.menu("Game", "Today")
    gui.until(lambda: gui.daily.day)
    gui.click(gui.game.marked_start)
    gui.win()
    film.wind(300)
    assert film.lights & {Light.WIN, Light.RECORD}
