"""The menus that choose a level or a setting."""

from functools import partial

from sweeper.controller import labels
from sweeper.controller.session import Session
from sweeper.gui.dialogs.custom import CustomDialog
from sweeper.gui.dialogs.dialog import DialogHost
from sweeper.gui.frame.placement import FULL_SCREEN
from sweeper.gui.look.palettes import THEMES, theme_label
from sweeper.gui.look.sheets import TILE_SIZES
from sweeper.gui.menus.bar import Entry, Item, Submenu
from sweeper.gui.window import Window
from sweeper.locale import N_, choice, gettext
from sweeper.model.options import LEVELS, NAMED_SHAPES, Grade, Mode, Shape

_MODES = {
    (Mode.OPENING, None): N_("Opening: the first click clears an area"),
    (Mode.CLASSIC, None): N_("Classic: the first click is safe"),
    (Mode.NO_GUESS, None): N_("No-Guess: logic alone clears the board"),
    (Mode.NO_GUESS, Grade.EASY): N_("Easy No-Guess: one number at a time"),
    (Mode.NO_GUESS, Grade.MEDIUM): N_("Medium No-Guess: two numbers together"),
    (Mode.NO_GUESS, Grade.HARD): N_("Hard No-Guess: groups or the mine count"),
}
LEVEL_KEYS = [str(number) for number in range(1, len(LEVELS) + 2)]  # the last is Custom's
_ZOOM_STEP = 2  # rungs on the ladder of sizes


def switch(session: Session, label: str, setting: str, keys: str = "") -> Item:
    def is_on() -> bool:
        return bool(getattr(session.settings, setting))

    return Item(label, lambda: session.change_settings(**{setting: not is_on()}), keys, None, is_on)


def difficulty_menu(session: Session, dialogs: DialogHost) -> list[Entry]:
    numbers = dict(zip(LEVELS.values(), LEVEL_KEYS, strict=False))

    def choose_shape(shape: Shape) -> None:
        session.choose(session.level._replace(shape=shape))

    def shape_item(shape: Shape) -> Item:
        return Item(
            labels.shape_details(shape),
            partial(choose_shape, shape),
            numbers.get(shape, ""),
            checked=lambda: session.level.shape == shape,
            radio=True,
        )

    def mode_item(mode: Mode, grade: Grade | None) -> Item:
        return Item(
            gettext(_MODES[mode, grade]),
            lambda: session.choose(session.level._replace(mode=mode, grade=grade)),
            checked=lambda: session.level[1:] == (mode, grade),
            radio=True,
        )

    custom = Item(
        gettext("Custom…"),
        lambda: CustomDialog(dialogs, session.level.shape, choose_shape),
        LEVEL_KEYS[-1],
        checked=lambda: session.level.shape not in NAMED_SHAPES.values(),
        radio=True,
    )
    shapes = sorted(NAMED_SHAPES.values(), key=lambda shape: shape not in numbers)
    return [*map(shape_item, shapes), custom, None, *(mode_item(*mode) for mode in _MODES)]


def view_menu(session: Session, window: Window) -> list[Entry]:
    def theme(name: str) -> Item:
        choose = partial(session.change_settings, theme=name)
        return Item(
            theme_label(name), choose, checked=lambda: session.settings.theme == name, radio=True
        )

    def language(code: str) -> Item:
        def choose() -> None:
            choice.follow(code, anew=True)
            session.change_settings(language=code)

        label = choice.language_name(code) if code else gettext("Same as the System")
        return Item(label, choose, checked=lambda: session.settings.language == code, radio=True)

    def zoom(direction: int) -> None:
        at = TILE_SIZES.index(window.board.sprites.size) + _ZOOM_STEP * direction
        session.change_settings(zoom=TILE_SIZES[max(0, min(at, len(TILE_SIZES) - 1))])

    def is_full_screen() -> bool:
        return session.settings.window_state == FULL_SCREEN

    fit = partial(session.change_settings, zoom=0)
    return [
        *map(theme, THEMES),
        None,
        switch(session, gettext("Show the Coach"), "coach"),
        switch(session, gettext("Show Counters"), "counters"),
        None,
        Item(gettext("Zoom In"), partial(zoom, 1), "plus equal KP_Add"),
        Item(gettext("Zoom Out"), partial(zoom, -1), "minus KP_Subtract"),
        Item(gettext("Fit to Window"), fit, "0", checked=lambda: not session.settings.zoom),
        Item(
            gettext("Full Screen"), window.placement.toggle_full_screen, "F11", None, is_full_screen
        ),
        None,
        Submenu(gettext("Language"), [*map(language, ["", *choice.languages()])]),
    ]
