from dataclasses import replace

import pytest

from sweeper.controller.core.jobs import Jobs
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.gui.features.learn.skills import SkillsPanel
from sweeper.model.game import Deal, Game
from sweeper.model.played.metrics import Metric
from sweeper.review.account import Item
from sweeper.solver.puzzle import read_position
from sweeper.solver.techniques import Technique
from sweeper.training.advice import Remedy
from sweeper.training.mistakes import Mistake
from sweeper.training.past import Spot
from sweeper.training.speed.peers import Style
from tests.support import EXPERT, board, seeded
from tests.training.players import change, played, store
from tests.training.test_skills import WALL

IDLE_WIN = played(WALL, 0, 0, 0, 0, 0, 0, 12, 10, 14, 15, 16, 17, 18, 19, 21, 22, 23, wait=0.3)
SAFE_CELLS = [cell for cell, mined in enumerate(WALL.layout.mined) if not mined]
SMALL_WIN = played(board("*.. ... ..."), 4, 8, wait=0.3)


@pytest.fixture
def open_panel(gui):
    def start(*games, width=770):
        store(gui.session.store.database, *games)
        skills, followed = MySkills(gui.session.games, Jobs(gui.root), gui.shell.housekeeping), []
        panel = SkillsPanel(gui.root, gui.window.theme, skills, followed.append, followed.append)
        panel.place(x=0, y=0, width=width, height=480)
        gui.until(lambda: skills.settled)
        gui.settle()
        return panel, skills, followed

    return start


def texts(canvas):
    return [canvas.itemcget(at, "text") for at in canvas.find_all() if canvas.type(at) == "text"]


def test_it_opens_on_the_level_with_most_time_and_ends_in_one_thing_to_do(open_panel, gui):
    panel, skills, followed = open_panel(*[IDLE_WIN] * 5, *[SMALL_WIN] * 9)
    assert (panel.levels.get(), panel.count["text"]) == ("5x5/4", "From 5 games.")
    assert "Clicks that change nothing" in panel.evidence["text"]
    panel.views[False].invoke(), gui.settle()
    assert "Best wins" in texts(panel.account) and not panel.players.winfo_ismapped()
    panel.button.invoke()
    assert [(advice.remedy, advice.item) for advice in followed] == [
        (Remedy.REVIEW, Item.NO_EFFECT)
    ]
    gui.choose(panel.levels, "3x3/1")
    gui.until(lambda: skills.settled)
    assert panel.count["text"] == "From 9 games."


def test_it_opens_on_a_level_with_a_win_until_another_has_had_many_games(open_panel):
    long_losses = [played(WALL, 0, 24, wait=60)] * 10
    assert open_panel(SMALL_WIN, *long_losses)[0].levels.get() == "3x3/1"
    assert open_panel(*long_losses)[0].levels.get() == "5x5/4"


def test_one_long_board_does_not_hide_a_level_with_enough_wins(open_panel):
    panel, _, _ = open_panel(*[SMALL_WIN] * 5, played(WALL, *SAFE_CELLS, wait=60))
    assert panel.levels.get() == "3x3/1"


@pytest.mark.parametrize("slip", [Game.note_hint, WALL.layout.mines()[0]])
def test_a_board_cleared_with_help_or_a_mistake_is_charted_until_there_is_a_win(open_panel, slip):
    panel, _, _ = open_panel(played(WALL._replace(forgiving=True), 0, slip, *SAFE_CELLS))
    assert "Average game" in texts(panel.account) and panel.account.find_withtag("bar")


@pytest.mark.parametrize(("width", "explained"), [(940, True), (500, False)])
def test_the_items_of_time_are_explained_where_there_is_room(open_panel, gui, width, explained):
    panel, _, _ = open_panel(*[IDLE_WIN] * 5, width=width)
    panel.views[False].invoke(), gui.settle()
    assert "Idle flags" in texts(panel.account)
    assert ("no chord used them" in texts(panel.account)) is explained


def test_a_handful_of_cases_get_no_share(open_panel, gui):
    panel, skills, _ = open_panel(*[played(WALL, 0, 24)] * 19)
    assert skills.report.weakest is Technique.ONE_TWO_ONE
    assert "19 of 19" in texts(panel.techniques)
    store(gui.session.store.database, played(WALL, 0, 24))
    skills.load()
    gui.until(lambda: "20 of 20 (100%)" in texts(panel.techniques))


def test_an_imported_player_can_be_looked_at_or_compared_with(open_panel, gui):
    panel, skills, _ = open_panel(IDLE_WIN, *[replace(IDLE_WIN, player="Ann")] * 2)
    assert "getting to know you" in panel.headline["text"] and not panel.button.winfo_ismapped()
    gui.choose(panel.rivals, "Compare with: Ann")
    gui.until(lambda: "Ann" in texts(panel.account))
    gui.choose(panel.players, skills.players.label("Ann"))
    gui.until(lambda: panel.count["text"] == "From 2 games.")


def test_it_opens_on_an_imported_player_if_the_user_has_no_win(open_panel):
    panel, skills, _ = open_panel(*[replace(IDLE_WIN, player="A long name " * 8)] * 22, width=676)
    assert (skills.player, panel.count["text"]) == (skills.players.names[0], "From 22 games.")
    assert panel.count.winfo_width() >= panel.count.winfo_reqwidth()


def test_a_fast_player_sees_each_factor_beside_peers_and_what_came_of_the_advice(open_panel, gui):
    database = gui.session.store.database

    def store_wins(count, clicks, started):
        for game in store(database, *[replace(IDLE_WIN, started=started)] * count):
            change(database, "INSERT INTO accounts VALUES (?, 0, 0, 0, 0, 47000, NULL)", game)
        change(
            database,
            """UPDATE games SET width = 30, height = 16, mines = 99, ms = 47000, bbbv = 160,
            solved = 160, lefts = ?, effective = 170, flagless = 0, analysed = 1, fresh = 1
            WHERE started = ?""",
            *(clicks, started),
        )

    store_wins(12, 240, 1_600_000_000_000)
    panel, skills, followed = open_panel()
    tile = panel.speed.tiles[Metric.CORRECTNESS]
    gui.until(lambda: tile.find_withtag("median") and database.rows("SELECT * FROM advice_given"))
    assert {"0.71 ▼", "peers 0.86, faster peers 0.90"} <= set(texts(tile))
    assert tile.winfo_viewable() and tile.find_withtag("peers")
    panel.speed.search.invoke()
    assert followed == [skills.report] and not panel.change.winfo_ismapped()
    store_wins(12, 200, 1_700_000_000_000)
    skills.load()
    gui.until(lambda: "correctness rose from 0.71 to 0.85" in panel.change["text"])


def test_searching_gives_the_whole_board_of_a_stall_and_then_dealt_ones(gui):
    deal = Deal(seeded(4, EXPERT).lay_mines(200))
    cell = min(read_position(played(deal, 200).game().position()).safe)
    (game,) = store(gui.session.store.database, played(deal, 200, cell))
    stall = Spot(game, Mistake(1, cell, Technique.ONE_NUMBER))
    gui.learn.begin(gui.learn.trainer.practise_searching([stall], Style.NO_FLAG))
    gui.until_card("In the game it took you 3.0 s.")
    run = gui.scene.practice
    assert gui.board.viewport.rows == 16 and gui.board.viewport.columns == 30
    gui.click(min(read_position(run.field.position()).safe))
    gui.until(lambda: run.steps == (2, 10) and run.takes_moves)
    assert run.answers == [True] and "In the game" not in gui.card.text


def test_the_game_that_shows_the_advice_closes_back_to_my_skills(gui):
    store(gui.session.store.database, *[IDLE_WIN] * 5)
    gui.shortcut("u")
    page = gui.scene
    gui.open_tab(page.tabs, "My Skills")
    gui.until(lambda: page.learn.skills.settled)
    page.body.button.invoke()
    gui.until(lambda: gui.scene is not page)
    gui.press("Summary"), gui.press("Close")
    assert gui.scene is page
    gui.until(lambda: "Clicks that change nothing" in page.body.evidence["text"])
