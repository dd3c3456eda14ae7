"""History, Statistics and My Skills."""

import shutil
import time

import pytest

from sweeper.controller.history.importing import import_replays
from sweeper.solver.techniques import Technique
from sweeper.storage.games.browsing import Order
from sweeper.storage.games.statistics import imported_players
from tests.formats.encoders import Play, evf
from tests.gui.widgets import descendants, texts_in
from tests.sessions import history, lose, win
from tests.support import FIXTURES
from tests.training.players import simulated_game, store


@pytest.fixture
def veteran(home, open_window):
    home.mkdir()
    shutil.copy(FIXTURES / "version-1.db", home / "sweeper.db")
    return open_window()


@pytest.fixture
def regular(gui, clock):
    """Games 1 to 3 are wins in 30, 10 and 20 seconds, 4 is a loss, and 5 is in progress."""
    for seconds in (30, 10, 20):
        win(gui.session, clock, seconds, flag=seconds != 20)
        gui.session.new_game()
    lose(gui.session)
    gui.menu("Difficulty", "Intermediate")
    gui.click(40)
    return gui


def bring_in(gui, folder, name, count=1):
    for number in range(count):
        (folder / f"{number}.evf").write_bytes(evf(Play(name=name.encode(), step=number + 10)))
    paths = list(map(str, folder.glob("*.evf")))
    assert import_replays(gui.session.database, paths, lambda done: None).imported == count


def until_rows(gui, dialog, *games):
    gui.until(lambda: tuple(map(int, dialog.table.get_children())) == games)


def until_replay(gui, words):
    gui.finish_review()
    assert words in gui.card.message.heading and not gui.dialogs()


def test_statistics_show_each_level(veteran):
    dialog = veteran.open_dialog("Game", "Statistics")
    veteran.until(lambda: len(dialog.levels["values"]) == 3)
    assert dialog.levels.get() == "Expert (no-guess)"
    veteran.choose(dialog.levels, dialog.levels["values"][0])
    veteran.until(lambda: dialog.chart.find_withtag("time"))
    assert "12.345 s" in texts_in(dialog.best)


def test_the_history_opens_any_games_replay(veteran):
    dialog = veteran.open_dialog("Game", "History")
    until_rows(veteran, dialog, 3, 2, 1)
    dialog.table.selection_set("1")
    veteran.press_in(dialog, "Replay")
    until_replay(veteran, "Won in 12.345 s")
    veteran.press("Close")
    assert veteran.board.field is veteran.game and veteran.game.ms == 7500


def test_the_history_does_not_preselect_or_delete_the_game_in_progress(regular):
    dialog = regular.open_dialog("Game", "History")
    until_rows(regular, dialog, 5, 4, 3, 2, 1)
    assert dialog.table.selection() == ("4",)
    dialog.table.selection_set("5")
    regular.keys("Delete", widget=dialog.table)
    assert regular.dialogs() == [dialog]
    dialog.table.selection_set("4")
    regular.keys("Return", widget=dialog.table)
    until_replay(regular, "Lost")
    assert regular.game.paused and not regular.game.assisted


def test_the_history_keeps_the_3bv_of_an_unfinished_game_to_itself(regular):
    dialog = regular.open_dialog("Game", "History")
    until_rows(regular, dialog, 5, 4, 3, 2, 1)
    assert [dialog.table.set(5, column) for column in ("BBBV", "SPEED")] == ["-", "-"]
    assert dialog.table.set(3, "BBBV").isdigit()


def test_the_history_opens_as_it_was_left(regular, monkeypatch):
    monkeypatch.setattr("sweeper.gui.dialogs.records.history._PAGE", 2)
    dialog = regular.open_dialog("Game", "History")
    regular.choose(dialog.results, "Won")
    dialog.sort_by(Order.TIME)
    until_rows(regular, dialog, 2, 3, 1)
    dialog.table.selection_set("1")
    regular.press_in(dialog, "Replay")
    until_replay(regular, "Won in 30.000 s")
    dialog = regular.open_dialog("Game", "History")
    until_rows(regular, dialog, 2, 3, 1)
    assert dialog.table.selection() == ("1",)


def test_the_history_filters_sorts_and_marks_records(regular):
    dialog = regular.open_dialog("Game", "History")
    table = dialog.table
    regular.choose(dialog.shapes, "Beginner")
    until_rows(regular, dialog, 4, 3, 2, 1)
    regular.choose(dialog.results, "Won")
    until_rows(regular, dialog, 3, 2, 1)
    assert [table.set(game, "TIME") for game in "123"] == ["30.000 s", "★ 10.000 s", "★ 20.000 s"]
    for order in ((2, 3, 1), (1, 3, 2)):
        table.tk.call(table.heading("TIME", "command"))
        until_rows(regular, dialog, *order)
    for column in table["columns"]:
        table.tk.call(table.heading(column, "command"))
        regular.until(lambda column=column: table.heading(column, "text")[-1] in "▼▲")
    regular.choose(dialog.modes, "classic")
    regular.until(lambda: "There are no such games yet." in texts_in(dialog))
    assert not table.get_children() and dialog.buttons[-1].instate(["disabled"])


def test_games_are_deleted_only_after_a_confirmation(regular):
    dialog = regular.open_dialog("Game", "History")
    until_rows(regular, dialog, 5, 4, 3, 2, 1)
    dialog.table.selection_set("5", "3", "2")
    regular.press_in(dialog, "Delete…")
    assert "Delete 2 games? This cannot be undone." in texts_in(regular.dialogs()[-1])
    regular.keys("Return", widget=regular.dialogs()[-1])
    assert regular.dialogs() == [dialog] and len(history(regular.session)) == 5
    regular.press_in(dialog, "Delete…")
    regular.press_in(regular.dialogs()[-1], "Delete")
    until_rows(regular, dialog, 5, 4, 1)


def test_a_long_history_is_read_as_it_is_scrolled(gui, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper.gui.dialogs.records.history._PAGE", 20)
    bring_in(gui, tmp_path, "Ann", 50)
    dialog = gui.open_dialog("Game", "History")
    gui.choose(dialog.players, "Ann")
    assert len(gui.until(dialog.table.get_children)) == 20
    gui.until(lambda: dialog.table.yview_moveto(1) or len(dialog.table.get_children()) == 50)


def test_a_best_time_opens_its_replay(regular):
    dialog = regular.open_dialog("Game", "Statistics")
    regular.choose(dialog.levels, "Beginner")
    regular.until(lambda: "20.000 s" in texts_in(dialog.best_flagless))
    links = [each for each in descendants(dialog.best) if str(each["text"]).endswith(" s")]
    assert [str(link["text"]) for link in links] == ["10.000 s", "20.000 s", "30.000 s"]
    regular.tap(links[2])
    until_replay(regular, "Won in 30.000 s")


def test_the_chart_has_dates_a_trend_and_records_and_a_point_opens_its_game(regular):
    dialog = regular.open_dialog("Game", "Statistics")
    regular.choose(dialog.levels, "Beginner")
    chart = dialog.chart
    (_, slow), (x, quick), (_, middle) = (at for at, _ in regular.until(lambda: chart.points))
    assert 0 < slow < middle < quick < chart.winfo_height() < 2 * (quick - slow)
    assert chart.find_withtag("trend") and chart.find_withtag("records")
    assert {"10 s", "30 s", time.strftime("%Y-%m-%d")} <= set(words_on(chart))
    regular.tap(chart, x, slow)
    assert regular.dialogs()
    regular.tap(chart, x, quick)
    until_replay(regular, "Won in 10.000 s")


def words_on(canvas):
    texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
    return [canvas.itemcget(item, "text") for item in texts]


def test_a_players_name_stays_text_everywhere_and_the_player_can_be_deleted(gui, tmp_path):
    name = '[set ::ran 1] $x {"\\ %W\x1b[2J\n\u202e;'
    bring_in(gui, tmp_path, name)
    (stored,) = imported_players(gui.session.database)
    dialog = gui.open_dialog("Game", "Statistics")
    gui.until(lambda: len(dialog.players.choices) == 2)
    gui.choose(dialog.players, shown := dialog.players["values"][1])
    assert shown.startswith('[set ::ran 1] $x {"\\ %W') and shown.isprintable()
    gui.until(lambda: dialog.chart.points)
    assert gui.open_dialog("Learn", "My Skills").players.get() == shown
    dialog = gui.open_dialog("Game", "History")
    until_rows(gui, dialog, 1)
    gui.press_in(dialog, "Replay")
    until_replay(gui, shown)
    dialog = gui.open_dialog("Game", "History")
    until_rows(gui, dialog, 1)
    gui.press_in(dialog, "Delete Player…")
    assert any(shown in text for text in texts_in(gui.dialogs()[-1]))
    assert imported_players(gui.session.database) == [stored]
    gui.press_in(gui.dialogs()[-1], "Delete")
    gui.until(lambda: dialog.players.choices == [None])
    assert gui.root.tk.eval("info exists ::ran") == "0"


def test_my_skills_draws_no_conclusion_from_too_few_games(gui):
    dialog = gui.open_dialog("Learn", "My Skills")
    report = gui.until(lambda: dialog.report)
    assert report.weakest is None and report.sentence in texts_in(dialog)
    assert "From 0 games." in texts_in(dialog) and not dialog.chart.find_withtag("bar")


def test_my_skills_analyses_waiting_games_and_leads_to_the_weakest_drills(gui):
    lacks = Technique("1-2")
    store(gui.session.database, *(simulated_game(seed, lacks) for seed in range(20)))
    dialog = gui.open_dialog("Learn", "My Skills")
    gui.until(lambda: "From 20 games." in texts_in(dialog))
    assert dialog.report.weakest is lacks and "1-2" in str(dialog.sentence["text"])
    assert dialog.chart.find_withtag("bar") and "The 1-2 pattern" in words_on(dialog.chart)
    gui.press_in(dialog, "Practise")
    assert gui.headline == "The 1-2 pattern" and not gui.dialogs()


def test_statistics_lead_to_the_history(regular):
    regular.press_in(regular.open_dialog("Game", "Statistics"), "History…")
    assert regular.until(regular.dialogs()[-1].table.get_children)
