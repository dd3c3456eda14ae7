"""What Tk's documentation says of each system, as far as another system can test it."""

import ctypes
import sys
import tkinter as tk

import pytest

from sweeper.gui.board.input.keys import Repeats, accelerator, action_for, key_label, key_names
from sweeper.gui.kit.platform import Platform
from sweeper.model.input.mouse import Button
from sweeper.model.options import Shape
from tests.support import FIXTURES, seeded

X11, WINDOWS, MAC = (Platform(system, 8.6) for system in ("x11", "win32", "aqua"))
SHIFT, CONTROL = 1, 4


@pytest.mark.parametrize(
    ("platform", "right", "notch", "label"),
    [
        (X11, 3, -120, "Ctrl+N"),
        (WINDOWS, 3, -120, "Ctrl+N"),
        (MAC, 2, -3, "Command-N"),
        (Platform("aqua", 9.0), 3, -120, "Command-N"),
    ],
)
def test_platform_habits(platform, right, notch, label):
    assert platform.button(right, 0) is platform.button(1, CONTROL) is Button.RIGHT
    assert platform.button(5 - right, 0) is platform.button(1, SHIFT) is Button.MIDDLE
    assert (platform.wheel(notch, 0), platform.wheel(notch, SHIFT)) == ((3, 0), (0, 3))
    assert accelerator("n", platform) == label


@pytest.mark.parametrize("platform", [WINDOWS, MAC, Platform("x11", 9.0)])
def test_thumb_buttons_neither_scroll_nor_click(platform):
    for number in (4, 5, 8, 9):
        assert platform.wheel_button(number, 0) == (0, 0) and not platform.button(number, 0)


def test_buttons_4_to_7_are_the_wheel_on_x11():
    turns = [X11.wheel_button(number, 0) for number in (4, 5, 6, 7)]
    assert turns == [(-3, 0), (3, 0), (0, -3), (0, 3)]


@pytest.mark.parametrize(("across", "down"), [(0, 5), (0, -5), (7, 0), (-7, 2), (-1, -1)])
def test_a_touchpads_deltas_are_two_signed_halves(across, down):
    packed = across << 16 | down & 0xFFFF
    for deltas in (packed, packed & 0xFFFF_FFFF):
        assert Platform("aqua", 9.0).touchpad(deltas) == (-down, -across)


def test_only_tk_9_is_asked_for_touchpad_events():
    assert Platform("win32", 9.0).has_touchpad_events and not WINDOWS.has_touchpad_events


@pytest.mark.parametrize(
    ("platform", "f", "one"), [(X11, 41, 10), (WINDOWS, 70, 49), (MAC, 3 << 24 | 0x430, 18 << 24)]
)
def test_a_foreign_key_is_also_the_one_in_its_place(platform, f, one):
    assert key_names("Cyrillic_a", f, platform) == ["Cyrillic_a", "f"]
    assert key_names("??", f, platform) == ["f"]
    assert key_names("ampersand", one, platform) == ["ampersand", "1"]
    assert key_names("U", f, platform) == ["u"]
    assert key_names("Shift_L", f, platform) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("plus", "+"), ("equal", "="), ("comma", ","), ("adiaeresis", "ä"), ("mu", "µ")],
)
def test_a_key_has_one_name_under_tk_8_and_tk_9(old, new):
    assert key_names(old, 0, X11) == key_names(new, 0, X11) == [old]
    assert action_for([old], {"flag": (old,)}) == action_for([old], {"flag": (new,)}) == "flag"
    assert key_label(old) == new


def test_num_lock_on_windows_is_not_alt():
    assert not WINDOWS.holds_alt(0x8) and WINDOWS.holds_alt(0x20000)


def test_windows_repeats_a_key_without_releasing_it():
    repeats = Repeats(WINDOWS)
    assert [repeats.press(70, ms) for ms in (10, 510, 540)] == [False, True, True]
    repeats.release(70, 550)
    assert not repeats.press(70, 550)


@pytest.mark.parametrize("platform", [X11, MAC])
def test_the_others_release_and_press_it_in_one_instant(platform):
    repeats, found = Repeats(platform), []
    for released, pressed in ((0, 10), (510, 510), (540, 600)):
        repeats.release(41, released)
        found.append(repeats.press(41, pressed))
    assert found == [False, True, False]


@pytest.fixture
def pretend(monkeypatch, open_window):
    def open_as(platform):
        monkeypatch.setattr(Platform, "of", classmethod(lambda cls, widget: platform))
        return open_window()

    return open_as


def test_a_thumb_button_leaves_a_large_board_still_on_windows(pretend):
    gui = pretend(WINDOWS)
    gui.play(seeded(1, Shape(100, 100, 1000)))
    gui.board.buttons[0].event_generate("<ButtonPress-5>")
    assert gui.board.viewport.top == 0
    gui.board.buttons[0].event_generate("<MouseWheel>", delta=-120)
    assert gui.board.viewport.top == 3


def test_the_macos_menus_as_far_as_another_system_can_build_them(pretend):
    gui = pretend(MAC)
    assert gui.root.nametowidget(".menubar.apple").entrycget(0, "label") == "About Sweeper"
    menu, index = gui.find_entry("Coach", "Hint")
    assert menu.entrycget(index, "accelerator") == "Command-I"
    gui.root.tk.call("::tk::mac::OpenDocument", str(FIXTURES / "positions" / "fifty-fifty.mine"))
    gui.until(lambda: "Studying" in gui.headline)
    for command in ("ShowHelp", "ShowPreferences"):
        gui.root.tk.call(f"::tk::mac::{command}")
    assert [dialog.title() for dialog in gui.dialogs()] == ["How to Play", "Preferences"]


def test_the_menus_that_macos_adds_to_are_there_when_the_bar_is_attached(pretend, monkeypatch):
    configure, attached = tk.Tk.configure, {}

    def spy(root, **options):
        if bar := options.get("menu"):
            attached.update({name: menu.index("end") for name, menu in bar.children.items()})
        return configure(root, **options)

    monkeypatch.setattr(tk.Tk, "configure", spy)
    gui = pretend(MAC)
    assert attached.keys() == {"apple", "window", "help"} and attached["apple"] == 1
    apple = gui.root.nametowidget(".menubar.apple")
    apple.add_command(label="Quit")  # as the system does
    gui.shell.menus.build()
    assert [apple.entrycget(at, "label") for at in (0, 2)] == ["About Sweeper", "Quit"]


def test_command_w_closes_a_dialog_and_then_the_window(pretend):
    gui = pretend(MAC)
    gui.keys("<Mod1-Key-w>", widget=gui.open_dialog("Help", "Keys"))
    assert not gui.dialogs() and not gui.shell.dialogs.closed
    gui.root.event_generate("<Mod1-Key-w>")
    assert gui.shell.dialogs.closed


def test_the_dock_icon_brings_a_hidden_window_back(pretend):
    gui = pretend(MAC)
    gui.root.withdraw()
    gui.root.tk.call("::tk::mac::ReopenApplication")
    gui.until(gui.root.winfo_viewable)


@pytest.mark.skipif(sys.platform != "win32", reason="Windows' input methods")
def test_only_dialogs_have_an_input_method(gui):
    context_of = ctypes.windll.imm32.ImmGetContext
    assert context_of(gui.preferences().winfo_id()) and not context_of(gui.root.winfo_id())
