"""The Preferences dialog, which shows every feature's settings, and the View menu."""

from functools import partial

from sweeper.controller.core.settings import Setting, Settings
from sweeper.gui.board.input.pointer import HOLD_FLAGS
from sweeper.gui.board.input.target import CLICK_CHORDS
from sweeper.gui.board.motion.animator import ANIMATIONS
from sweeper.gui.board.view import FADE_FINISHED
from sweeper.gui.features.preferences.dialog import PreferencesDialog
from sweeper.gui.kit.artwork.stencils import TILE_SIZES
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.room.placement import FULL_SCREEN
from sweeper.gui.shell.room.sizing import WINDOW_STATE
from sweeper.gui.shell.shell import Panel, Preference, Shell
from sweeper.gui.shell.window import SHOW_COACH, SHOW_COUNTERS, ZOOM, Window
from sweeper.locale import N_, gettext

_ZOOM_STEP = 2  # rungs on the ladder of sizes


def setup(shell: Shell) -> None:
    settings = shell.session.settings
    shell.preferences[:0] = [  # the board's own
        Preference(Panel.APPEARANCE, N_("Animations"), ANIMATIONS),
        Preference(Panel.APPEARANCE, N_("Fade finished numbers"), FADE_FINISHED),
        Preference(Panel.CONTROLS, N_("Left click on a number chords"), CLICK_CHORDS),
        Preference(Panel.CONTROLS, N_("Holding the left button flags"), HOLD_FLAGS),
    ]
    show = partial(
        PreferencesDialog, shell.dialogs, settings, shell.preferences, shell.choose_language
    )
    if shell.window.theme.platform.mac:
        shell.answer_macos("ShowPreferences", show)
    else:
        shell.menus.add(Section.PREFERENCES, lambda: [Item(gettext("Preferences…"), show, "comma")])
    shell.menus.add(Section.VIEW, partial(_view_entries, shell.window, settings))


def _view_entries(window: Window, settings: Settings) -> list[Entry]:
    def switch(label: str, setting: Setting[bool]) -> Item:
        return Item(label, partial(settings.toggle, setting), checked=lambda: settings[setting])

    def zoom(direction: int) -> None:
        at = TILE_SIZES.index(window.board.sprites.size) + _ZOOM_STEP * direction
        settings[ZOOM] = TILE_SIZES[max(0, min(at, len(TILE_SIZES) - 1))]

    def fit() -> None:
        settings[ZOOM] = 0

    return [
        switch(gettext("Show the Coach"), SHOW_COACH),
        switch(gettext("Show Counters"), SHOW_COUNTERS),
        None,
        Item(gettext("Zoom In"), partial(zoom, 1), "plus equal KP_Add"),
        Item(gettext("Zoom Out"), partial(zoom, -1), "minus KP_Subtract"),
        Item(gettext("Fit to Window"), fit, "0", checked=lambda: not settings[ZOOM]),
        Item(
            gettext("Full Screen"),
            window.placement.toggle_full_screen,
            "F11",
            checked=lambda: settings[WINDOW_STATE] == FULL_SCREEN,
        ),
    ]
