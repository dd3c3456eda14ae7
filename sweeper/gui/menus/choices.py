"""The Difficulty and View menus."""

from functools import partial

from sweeper.controller import labels
from sweeper.controller.session import Session
from sweeper.gui.dialogs.custom import CustomDialog
from sweeper.gui.frame.placement import FULL_SCREEN
from sweeper.gui.look.sheets import TILE_SIZES
from sweeper.gui.menus.bar import Entry, Item, Submenu
from sweeper.gui.menus.context import Context
from sweeper.locale import gettext
from sweeper.model.options import NAMED_SHAPES, STANDARD_SHAPES, Grade, Mode, Shape

LEVEL_KEYS = [str(number) for number in range(1, len(STANDARD_SHAPES) + 2)]  # the last is Custom's
_ZOOM_STEP = 2  # rungs on the ladder of sizes


def difficulty_menu(app: Context) -> list[Entry]:
    return [*_shape_entries(app), None, *_mode_entries(app.session)]


def _shape_entries(app: Context) -> list[Entry]:
    session, numbers = app.session, dict(zip(STANDARD_SHAPES.values(), LEVEL_KEYS, strict=False))

    def choose(shape: Shape) -> None:
        session.choose(session.level._replace(shape=shape))

    def item(shape: Shape) -> Item:
        return Item(
            labels.shape_details(shape),
            partial(choose, shape),
            numbers.get(shape, ""),
            checked=lambda: session.level.shape == shape,
            radio=True,
        )

    custom = Item(
        gettext("Custom…"),
        lambda: CustomDialog(app.dialogs, session.level.shape, choose),
        LEVEL_KEYS[-1],
        checked=lambda: session.level.shape not in NAMED_SHAPES.values(),
        radio=True,
    )
    shapes = sorted(NAMED_SHAPES.values(), key=lambda shape: shape not in numbers)
    return [*map(item, shapes), custom]


def _mode_entries(session: Session) -> list[Entry]:
    """The modes, and the grades of No-Guess. Choosing a grade chooses that mode too."""

    def choose(mode: Mode, grade: Grade | None) -> None:
        session.choose(session.level._replace(mode=mode, grade=grade))

    def mode_item(mode: Mode) -> Item:
        return Item(
            _mode_label(mode),
            lambda: choose(mode, session.level.grade if mode.promise.no_guess else None),
            checked=lambda: session.level.mode is mode,
            radio=True,
        )

    def grade_item(grade: Grade | None) -> Item:
        return Item(
            _grade_label(grade),
            partial(choose, Mode.NO_GUESS, grade),
            checked=lambda: session.level.mode.promise.no_guess and session.level.grade is grade,
            radio=True,
        )

    grades = Submenu(gettext("Grade of No-Guess"), [grade_item(each) for each in (None, *Grade)])
    return [*map(mode_item, Mode), grades]


def _mode_label(mode: Mode) -> str:
    match mode:
        case Mode.OPENING:
            return gettext("Opening: the first click clears an area")
        case Mode.CLASSIC:
            return gettext("Classic: the first click is safe")
        case Mode.NO_GUESS:
            return gettext("No-Guess: logic alone clears the board")


def _grade_label(grade: Grade | None) -> str:
    match grade:
        case None:
            return gettext("Any grade")
        case Grade.EASY:
            return gettext("Easy: one number at a time")
        case Grade.MEDIUM:
            return gettext("Medium: two numbers together")
        case Grade.HARD:
            return gettext("Hard: groups or the mine count")


def view_menu(app: Context) -> list[Entry]:
    session, window = app.session, app.window

    def switch(label: str, setting: str) -> Item:
        def is_on() -> bool:
            return bool(getattr(session.settings, setting))

        return Item(label, lambda: session.change_settings(**{setting: not is_on()}), checked=is_on)

    def zoom(direction: int) -> None:
        at = TILE_SIZES.index(window.board.sprites.size) + _ZOOM_STEP * direction
        session.change_settings(zoom=TILE_SIZES[max(0, min(at, len(TILE_SIZES) - 1))])

    fit = partial(session.change_settings, zoom=0)
    return [
        switch(gettext("Show the Coach"), "coach"),
        switch(gettext("Show Counters"), "counters"),
        None,
        Item(gettext("Zoom In"), partial(zoom, 1), "plus equal KP_Add"),
        Item(gettext("Zoom Out"), partial(zoom, -1), "minus KP_Subtract"),
        Item(gettext("Fit to Window"), fit, "0", checked=lambda: not session.settings.zoom),
        Item(
            gettext("Full Screen"),
            window.placement.toggle_full_screen,
            "F11",
            checked=lambda: session.settings.window_state == FULL_SCREEN,
        ),
    ]
