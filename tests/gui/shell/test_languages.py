import pytest
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from sweeper import locale
from sweeper.locale import choice, gettext
from tests.gui.widgets import DIALOGS, descendants, entries, misfits, texts_in
from tests.support import picture

# Labels that fight over their letters, or have none, and words that mean something to Tcl.
WORDS = {
    "Game": "Aa",
    "Difficulty": "Aa",
    "Coach": "Aaa",
    "Learn": "学习",
    "New Game": "Игра",
    "Restart": "игра",
    "Open File…": "打开…",
    "Hint": "[exit] $x {",
    "Paused": "Attendu",
    "Assisted: this game sets no record.": "Aidé.",
    "Show me why": "Pourquoi",
}


@pytest.fixture
def small_catalogue(tmp_path, monkeypatch):
    catalogue, path = Catalog("fr", fuzzy=False), tmp_path / "locale/fr/LC_MESSAGES/sweeper.mo"
    for english, translated in WORDS.items():
        catalogue.add(english, translated)
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_mo(file, catalogue)
    for module in (locale, choice):
        monkeypatch.setattr(module, "FOLDER", str(tmp_path / "locale"))


def switch_to(gui, code):
    dialog = gui.preferences()
    gui.choose(dialog.languages, choice.language_name(code))
    (reopened,) = gui.until(lambda: dialog not in gui.dialogs() and gui.dialogs())
    assert reopened.title() == gettext("Preferences")
    reopened.close()
    gui.settle()


def check_mnemonics(gui):
    if gui.mac:
        return
    for menu in (gui.window.menu_bar, *descendants(gui.window.menu_bar)):
        places = {at: int(menu.entrycget(at, "underline")) for at in entries(menu)}
        letters = [menu.entrycget(at, "label")[place].lower() for at, place in places.items()]
        assert min(places.values()) >= 0 and len(set(letters)) == len(letters), letters
        assert all(letter.isalpha() and letter < "\u2e80" for letter in letters)  # on a key


def test_the_language_changes_at_once_keeps_the_game_and_is_kept(small_catalogue, open_window):
    gui = open_window()
    gui.click(40), gui.press("Hint"), gui.read_page()
    game, seen = gui.game, picture(gui.game)
    switch_to(gui, "fr")
    gui.read_page()
    assert gui.find_entry("Aaa", "[exit] $x {") and gui.find_entry(
        "Aa", "打开…" if gui.mac else "打开("
    )
    assert gui.detail == "Aidé." and "Pourquoi" in gui.offers
    assert gui.game is game and picture(game) == seen and game.running
    check_mnemonics(gui)
    gui.shortcut("p")
    assert "Attendu" in texts_in(gui.window.area)
    gui.close()
    locale.use_language("en")
    gui = open_window()
    assert "Attendu" in texts_in(gui.window.area)
    switch_to(gui, "en")
    assert "Paused" in texts_in(gui.window.area) and gui.find_entry("Coach", "Hint")


def test_the_keyboard_can_leave_a_menu_after_a_change_of_language(gui):
    tcl = gui.window.root.tk
    if tcl.call("tk", "windowingsystem") != "x11":
        pytest.skip("elsewhere the menus are the system's")
    switch_to(gui, "de")
    # Tk's bindings go from a menu to the bar on show by the widget's parent.
    for index in range(int(tcl.call(".#menubar", "index", "end")) + 1):
        menu = tcl.call(".#menubar", "entrycget", index, "-menu")
        assert str(tcl.call("winfo", "parent", menu)) == ".#menubar"


@pytest.mark.parametrize("code", choice.languages())
def test_a_language_has_its_own_mnemonics_and_fits_every_dialog(wall, code):
    switch_to(wall, code)
    assert locale.current_language() == code and wall.game.running
    assert wall.find_entry(gettext("Game"), gettext("New Game"))
    check_mnemonics(wall)
    cut_off = []
    for path in DIALOGS:
        dialog = wall.open_dialog(*path.split("/"))
        cut_off += misfits(dialog)
        dialog.close()
    assert not cut_off


def test_a_lesson_and_a_drill_follow_the_language_and_keep_their_place(gui):
    def there_and_back():
        english, index = gui.card.text, gui.scene.practice.index
        switch_to(gui, "de")
        gui.until(lambda: gui.card.text != english and gui.scene.practice.index == index, 3)
        switch_to(gui, "en")
        gui.until(lambda: gui.card.text == english and gui.scene.practice.index == index, 3)

    gui.press("Teach me")
    there_and_back()
    gui.learn.begin(lesson := gui.learn.trainer.lesson("1-1"))
    gui.until(lambda: lesson.can_go_on), gui.press("Next")
    there_and_back()
    gui.learn.begin(drills := gui.learn.trainer.drills(None, seed=1))
    gui.until(lambda: drills.takes_moves)
    there_and_back()
    assert drills.takes_moves and not drills.answers
