"""The Records window."""

import shutil
import time
from tkinter.font import nametofont

import pytest

from sweeper.controller.core.history.importing import import_replays
from sweeper.controller.features.records.bookmark import Tab
from sweeper.controller.features.records.records import Records
from sweeper.gui.shell.window import SHOW_COUNTERS
from sweeper.locale import ENGLISH, use_language
from sweeper.model.options import Grade, Level, Mode
from sweeper.model.played.metrics import Metric
from sweeper.model.standing import Help, Origin
from sweeper.storage.games.history import store_loss
from sweeper.storage.games.players import imported_players, own_players
from tests.formats.encoders import Play, evf
from tests.gui.widgets import misfits, texts_in
from tests.sessions import history, lose, store, win
from tests.support import EXPERT, FIXTURES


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
        gui.session.games.new_game()
    lose(gui.session)
    gui.menu("Difficulty", "Intermediate")
    gui.click(40)
    return gui


def open_statistics(gui):
    gui.shortcut("t")
    return gui.dialogs()[-1]


def open_history(gui):
    gui.shortcut("y")
    return gui.dialogs()[0]


def turn_to(gui, window, tab):
    gui.open_tab(window.tabs, tab.value.title())
    return window.page


def bring_in(gui, folder, name, count=1):
    for number in range(count):
        (folder / f"{number}.evf").write_bytes(evf(Play(name=name.encode(), step=number + 10)))
    paths = list(map(str, folder.glob("*.evf")))
    assert import_replays(gui.session.store.database, paths, lambda done: None).imported == count


def until_rows(gui, table, *games):
    gui.until(lambda: tuple(map(int, table.get_children())) == games)


def until_text(gui, window, text):
    gui.until(lambda: text in texts_in(window))


def until_replay(gui, words):
    assert words in gui.finish_review().heading and not gui.dialogs()


def words_on(canvas):
    texts = (item for item in canvas.find_all() if canvas.type(item) == "text")
    return [canvas.itemcget(item, "text") for item in texts]


def test_an_old_history_shows_each_level_and_opens_any_games_replay(veteran):
    window = open_statistics(veteran)
    veteran.until(lambda: len(window.levels["values"]) == 3)
    assert window.levels.get() == "Beginner"  # the game in hand is on Expert, which has no win
    until_text(veteran, window, "12.345 s")
    until_rows(veteran, turn_to(veteran, window, Tab.HISTORY).table, 1)
    veteran.press_in(window, "Replay")
    until_replay(veteran, "Won in 12.345 s")
    veteran.press("Close")
    assert veteran.board.field is veteran.game and veteran.game.ms == 7500


def test_the_history_keeps_the_level_of_the_statistics(regular):
    window = open_statistics(regular)
    regular.choose(window.levels, "Beginner")
    table = turn_to(regular, window, Tab.HISTORY).table
    until_rows(regular, table, 4, 3, 2, 1)
    regular.choose(window.levels, "All levels")
    until_rows(regular, table, 5, 4, 3, 2, 1)
    turn_to(regular, window, Tab.STATISTICS)
    until_text(regular, window, "75% of 4")
    assert window.levels.get() == "Beginner"


def test_the_history_protects_the_game_in_progress(regular):
    window = open_history(regular)
    table = window.page.table
    until_rows(regular, table, 5, 4, 3, 2, 1)
    assert [table.set(5, column) for column in ("BBBV", "SPEED", "EFFICIENCY")] == ["-"] * 3
    assert table.set(3, "BBBV").isdigit() and table.selection() == ("4",)
    table.selection_set("5")
    regular.keys("Delete", widget=table)
    assert regular.dialogs() == [window]
    table.selection_set("4")
    regular.keys("Return", widget=table)
    until_replay(regular, "Lost")
    assert regular.game.paused and not regular.game.assisted


def test_the_history_opens_as_it_was_left(regular, monkeypatch):
    monkeypatch.setattr("sweeper.gui.features.records.history._BATCH", 2)
    window = open_history(regular)
    regular.choose(window.page.results, "Won")
    window.page.sort_by(Metric.TIME)
    until_rows(regular, window.page.table, 2, 3, 1)
    window.page.table.selection_set("1")
    regular.press_in(window, "Replay")
    until_replay(regular, "Won in 30.000 s")
    table = open_history(regular).page.table
    until_rows(regular, table, 2, 3, 1)
    assert table.selection() == ("1",)


def test_the_history_filters_sorts_and_marks_records(regular):
    window = open_history(regular)
    table = window.page.table
    regular.choose(window.page.results, "Won")
    until_rows(regular, table, 3, 2, 1)
    assert [table.set(game, "TIME") for game in "123"] == ["30.000 s", "★ 10.000 s", "★ 20.000 s"]
    for order in ((2, 3, 1), (1, 3, 2)):
        table.tk.call(table.heading("TIME", "command"))
        until_rows(regular, table, *order)
    for column in table["columns"]:
        table.tk.call(table.heading(column, "command"))
        regular.until(lambda column=column: table.heading(column, "text")[-1] in "▼▲")
    regular.choose(window.levels, "Intermediate")
    until_text(regular, window, "There are no such games yet.")
    assert not table.get_children() and window.buttons[-1].instate(["disabled"])


def test_games_given_up_at_the_start_and_earlier_days_are_a_choice(gui):
    now = round(1000 * time.time())
    store(gui.session.store.database, started=now - 86_400_000 * 2, ms=1000)
    store(gui.session.store.database, started=now)
    store(gui.session.store.database, started=now, result="unfinished", left=2, right=0)
    window = open_history(gui)
    until_rows(gui, window.page.table, 2, 1)
    window.page.given_up.invoke()
    until_rows(gui, window.page.table, 3, 2, 1)
    gui.choose(window.periods, "Today")
    until_rows(gui, window.page.table, 3, 2)
    until_rows(gui, turn_to(gui, window, Tab.RANKINGS).table, 2)
    turn_to(gui, window, Tab.STATISTICS)
    until_text(gui, window, "50% of 2")


def test_a_loss_gets_its_cause_while_the_history_is_open(wall):
    wall.click(1)
    table = open_history(wall).page.table
    wall.until(lambda: table.exists(1) and table.set(1, "RESULT").startswith("Lost, mistake"))


def test_a_damaged_game_is_told_of_and_neither_listed_nor_counted(gui):
    store(gui.session.store.database), store(gui.session.store.database)
    gui.session.store.database.write(
        lambda db: db.execute("UPDATE games SET ms = 'x' WHERE id = 2")
    )
    window = open_history(gui)
    assert "1 game in the history is damaged" in gui.message()
    until_rows(gui, window.page.table, 1)
    assert "1 game. ★ marks a record." in texts_in(window)


def test_games_are_deleted_only_after_a_confirmation(regular):
    window = open_history(regular)
    until_rows(regular, window.page.table, 5, 4, 3, 2, 1)
    window.page.table.selection_set("5", "3", "2")
    regular.press_in(window, "Delete…")
    assert "Delete 2 games? This cannot be undone." in texts_in(regular.dialogs()[-1])
    regular.keys("Return", widget=regular.dialogs()[-1])
    assert regular.dialogs() == [window] and len(history(regular.session)) == 5
    regular.press_in(window, "Delete…")
    regular.press_in(regular.dialogs()[-1], "Delete")
    until_rows(regular, window.page.table, 5, 4, 1)


def test_a_long_history_is_read_as_it_is_scrolled(gui, tmp_path, monkeypatch):
    monkeypatch.setattr("sweeper.gui.features.records.history._BATCH", 40)  # more than fit in view
    bring_in(gui, tmp_path, "Ann", 90)
    window = open_history(gui)
    table = window.page.table
    gui.choose(window.players, "Imported: Ann")
    assert len(gui.until(table.get_children)) <= 80  # a table not yet laid out asks for one more
    gui.until(lambda: table.yview_moveto(1) or len(table.get_children()) == 90)


def test_the_rankings_open_a_replay_and_then_open_as_they_were_left(gui, clock):
    win(gui.session, clock, 30)
    gui.session.store.saver.flush()
    store(gui.session.store.database, ms=2000, bbbv=2, solved=2)
    store(gui.session.store.database, ms=3000, bbbv=90, solved=90, flagless=True)
    gui.session.store.database.write(lambda db: db.execute("UPDATE games SET analysed = 1"))
    window = open_statistics(gui)
    page = turn_to(gui, window, Tab.RANKINGS)
    until_rows(gui, page.table, 2, 3, 1)
    page.flagless.invoke()
    until_rows(gui, page.table, 3)
    page.flagless.invoke(), page.choices[Metric.BBBV].invoke()
    until_rows(gui, page.table, 2, 1, 3)
    page.table.selection_set("1")
    gui.press_in(window, "Replay")
    until_replay(gui, "Won in 30.000 s")
    page = open_statistics(gui).page
    until_rows(gui, page.table, 2, 1, 3)
    assert page.chosen == [1]


def test_the_chart_has_dates_a_trend_and_records_and_a_point_opens_its_game(regular):
    window = open_statistics(regular)
    regular.choose(window.levels, "Beginner")
    chart = window.page.chart
    (_, slow), (x, quick), (_, middle) = (at for at, _ in regular.until(lambda: chart.points))
    assert 0 < slow < middle < quick < chart.winfo_height() < 2 * (quick - slow)
    assert chart.find_withtag("trend") and chart.find_withtag("records")
    assert {"10 s", "30 s", time.strftime("%Y-%m-%d")} <= set(words_on(chart))
    regular.tap(chart, x, slow)
    assert regular.dialogs()
    regular.tap(chart, x, quick)
    until_replay(regular, "Won in 10.000 s")


def test_an_archive_of_wins_shows_no_win_rate_or_streak(gui):
    for player, result in (("Mixed", "won"), ("Mixed", "lost"), ("Wins", "won")):
        store(gui.session.store.database, player=player, result=result)
    window = open_statistics(gui)
    gui.choose(window.players, "Imported: Mixed")
    until_text(gui, window, "50% of 2")
    assert "Streak" in texts_in(window)
    gui.choose(window.players, "Imported: Wins")
    gui.until(lambda: "Streak" not in texts_in(window))
    assert not any("% of" in text for text in texts_in(window))


def test_after_an_import_it_opens_on_the_imported_wins(gui):
    store(gui.session.store.database, Level(EXPERT), ms=61000, player="Ann")
    window = open_statistics(gui)
    until_text(gui, window, "61.000 s")
    assert (window.players.value, window.levels.value) == ("Ann", Level(EXPERT))
    gui.choose(window.players, "My games")
    window.close()
    window = open_statistics(gui)
    gui.until(lambda: len(window.players.choices) == 2)
    assert window.players.value is None


def test_wins_with_help_or_on_a_known_board_are_shown_as_such(gui):
    database = gui.session.store.database
    helped = store(database, Level(EXPERT), ms=70000, help=Help(since=0))
    known = store(database, Level(EXPERT), ms=80000, origin=Origin.KNOWN)
    window = open_statistics(gui)
    until_text(gui, window, "70.000 s")
    assert "assisted" in texts_in(window) and len(window.page.chart.points) == 2
    table = turn_to(gui, window, Tab.RANKINGS).table
    until_rows(gui, table, helped, known)
    assert table.set(known, "place") == "known board"


def test_a_daily_board_cleared_with_a_mistake_is_shown_too(gui):
    store(gui.session.store.database, Level(EXPERT), "cleared", 70000, origin=Origin.KNOWN)
    window = open_statistics(gui)
    until_text(gui, window, "70.000 s")
    assert "with mistakes" in texts_in(window) and "Won" not in texts_in(window)


def edit_player(gui, window, name):
    window.edit.invoke()
    dialog = gui.dialogs()[-1]
    dialog.name.set(name)
    return dialog


def test_a_player_is_renamed_marked_and_merged(gui):
    store(gui.session.store.database, player="A"), store(gui.session.store.database, player="B")
    window = open_history(gui)
    gui.choose(window.players, "Imported: A")
    dialog = edit_player(gui, window, " ")
    gui.press_in(dialog, "OK")
    assert "1 to 100" in str(dialog.remark["text"]) and not misfits(dialog)
    dialog.name.set("Ann"), dialog.own.invoke()
    gui.press_in(dialog, "OK")
    gui.until(lambda: window.players.get() == "Me, imported: Ann")
    gui.choose(window.players, "Imported: B")
    gui.press_in(edit_player(gui, window, "Ann"), "OK")
    assert imported_players(gui.session.store.database) == ["Ann", "B"]
    gui.press_in(gui.dialogs()[-1], "Merge")
    until_rows(gui, window.page.table, 2, 1)
    assert (
        imported_players(gui.session.store.database)
        == own_players(gui.session.store.database)
        == ["Ann"]
    )


def test_a_players_name_stays_text_everywhere_and_the_player_can_be_deleted(gui, tmp_path):
    bring_in(gui, tmp_path, '[set ::ran 1] $x {"\\ %W\x1b[2J\n\u202e;')
    (stored,) = imported_players(gui.session.store.database)
    window = open_history(gui)
    gui.until(lambda: len(window.players.choices) == 2)
    gui.choose(window.players, label := window.players["values"][1])
    shown = label.removeprefix("Imported: ")
    assert shown.startswith('[set ::ran 1] $x {"\\ %W') and shown.isprintable()
    until_rows(gui, window.page.table, 1)
    gui.press_in(window, "Replay")
    until_replay(gui, shown)
    window = open_history(gui)
    until_rows(gui, window.page.table, 1)
    gui.press_in(edit_player(gui, window, ""), "Delete Player…")
    assert any(shown in text for text in texts_in(gui.dialogs()[-1]))
    assert imported_players(gui.session.store.database) == [stored]
    gui.press_in(gui.dialogs()[-1], "Delete")
    gui.until(lambda: window.players.choices == [None])
    assert gui.root.tk.eval("info exists ::ran") == "0"


def test_a_counter_explains_itself_while_it_is_pointed_at(wall):
    wall.session.settings[SHOW_COUNTERS] = True
    name, _ = wall.until(lambda: wall.window.counters.rows)[Metric.BBBV]

    def notes():
        return [each["text"] for each in wall.root.place_slaves() if each.winfo_class() == "Label"]

    name.event_generate("<Enter>")
    wall.until(lambda: Metric.BBBV.value.meaning in notes())
    name.event_generate("<Leave>")
    assert Metric.BBBV.value.meaning not in notes()


def test_no_zero_and_no_call_to_win_is_shown_before_the_figures_are_read(regular, monkeypatch):
    monkeypatch.setattr(Records, "figures", lambda *question: None)
    window = open_statistics(regular)
    regular.settle()
    assert "Won" in texts_in(window) and "0" not in texts_in(window)
    assert not window.page.chart.find_all()


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_no_text_of_the_history_is_cut(gui, language):
    database, fiendish = gui.session.store.database, Level(EXPERT, Mode.NO_GUESS, Grade.FIENDISH)
    store(database, fiendish, "cleared", ms=1_234_567, origin=Origin.CHOSEN, paused=True)
    store(database, result="lost", origin=Origin.KNOWN)
    store_loss(database, 2, mistake=True)
    use_language(language)
    try:
        table = open_history(gui).page.table
        until_rows(gui, table, 2, 1)
        gui.settle()
    finally:
        use_language(ENGLISH)
    measure = nametofont("TkDefaultFont", table).measure
    widths = {name: table.column(name, "width") for name in table["columns"]}
    assert all(measure(table.set(game, name)) < widths[name] for game in (1, 2) for name in widths)
    assert sum(widths.values()) <= table.winfo_width() or table.across.winfo_ismapped()
