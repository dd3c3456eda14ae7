"""The menus stay short, and no shortcut is lost to that."""

import pytest

from sweeper.model.options import Grade, Mode
from tests.gui.widgets import descendants, entries


def is_ticked(gui, *labels):
    menu, index = gui.find_entry(*labels)
    return gui.root.getboolean(gui.root.getvar(str(menu.entrycget(index, "variable"))))


def test_there_are_at_most_46_entries_submenus_included(gui):
    assert sum(len(entries(menu)) for menu in descendants(gui.window.menu_bar)) <= 46


def test_new_game_difficulty_and_cheat_are_in_the_bar(gui):
    assert gui.find_entry("Game", "New Game") and gui.find_entry("Difficulty", "Expert")
    gui.click(40)
    gui.menu("Cheat", "Show Mines")
    assert gui.game.cheating


def test_every_shortcut_of_earlier_releases_is_still_there(gui):
    keys = {*"nrzptyocvsdeglk012345", "F1", "F2", "F11", "plus", "equal", "minus"}
    keys |= {"i", "w"} if gui.mac else {"h", "q"}
    assert keys <= set(gui.shell.menus.shortcuts)


def test_a_shortcut_without_an_entry_works_only_where_it_has_a_meaning(wall):
    game = wall.game
    wall.shortcut("g")
    assert wall.game is game
    wall.shortcut("c")
    assert wall.root.clipboard_get().startswith("SW1-")


def test_a_grade_chooses_no_guess_and_stays_in_any_mode_that_can_have_one(gui):
    games = gui.session.games
    gui.menu("Difficulty", "Fiendish")
    gui.menu("Difficulty", "No-Guess")
    assert (games.level.mode, games.level.grade) == (Mode.NO_GUESS, Grade.FIENDISH)
    assert is_ticked(gui, "Difficulty", "No-Guess") and is_ticked(gui, "Difficulty", "Fiendish")
    gui.menu("Difficulty", "Fair")
    assert (games.level.mode, games.level.grade) == (Mode.FAIR, Grade.FIENDISH)
    gui.menu("Difficulty", "Fiendish")
    assert (games.level.mode, games.level.grade) == (Mode.FAIR, None)
    gui.menu("Difficulty", "Fiendish")
    gui.menu("Difficulty", "Classic")
    assert (games.level.mode, games.level.grade) == (Mode.CLASSIC, None)


def test_the_grade_and_the_3bv_are_chosen_in_a_dialog_and_the_range_goes_with_the_level(gui):
    games = gui.session.games
    gui.menu("Difficulty", "Grade and 3BV")
    (dialog,) = gui.dialogs()
    dialog.grades[Grade.MEDIUM].invoke()
    dialog.range.insert(0, "22-")
    assert dialog.buttons[-1].instate(["disabled"]) and "MIN-MAX" in dialog.verdict["text"]
    dialog.range.insert("end", "24")
    dialog.buttons[-1].invoke()
    assert (games.game.level.grade, games.game.dealer.bbbv) == (Grade.MEDIUM, (22, 24))
    assert is_ticked(gui, "Difficulty", "Grade and 3BV")
    gui.menu("Difficulty", "Classic")
    assert games.game.dealer.bbbv == (22, 24)
    gui.menu("Difficulty", "Evil")
    assert games.game.dealer.bbbv is None and not is_ticked(gui, "Difficulty", "Grade and 3BV")


@pytest.mark.parametrize(("key", "change"), [("plus", 1), ("equal", 1), ("minus", -1)])
def test_the_zoom_keys(gui, key, change):
    size = gui.board.sprites.size
    gui.shortcut(key)
    assert (gui.board.sprites.size - size) * change > 0
