"""The Game, Coach and Cheat menus."""

from functools import partial

from sweeper.gui.features.play.card import copy_result
from sweeper.gui.features.records.window import RecordsWindow
from sweeper.gui.features.review.scene import ReplayScene
from sweeper.gui.kit.dialogs import Offer, OptionsDialog
from sweeper.gui.shell.context import Context
from sweeper.gui.shell.menus import Entry, Item
from sweeper.locale import gettext
from sweeper.model.game import Status


def game_menu(app: Context) -> list[Entry]:
    return [*_play_entries(app), None, *_record_entries(app), None, *_file_entries(app)]


def _play_entries(app: Context) -> list[Entry]:
    session, mac = app.session, app.window.theme.platform.mac
    return [
        Item(gettext("New Game"), session.new_game, "n F2" if mac else "F2 n"),
        Item(gettext("Today's Board"), app.stage.play_daily),
        Item(gettext("Restart"), session.restart, "r", lambda: app.playing() and session.game.deal),
        Item(
            gettext("Undo"),
            lambda: app.play.undo(),
            "z",
            lambda: app.playing() and app.play.can_undo,
        ),
        Item(
            gettext("Pause"),
            lambda: session.pause(not session.game.paused),
            "p",
            enabled=lambda: app.playing() and session.game.status is Status.PLAYING,
            checked=lambda: session.game.paused,
        ),
    ]


def _record_entries(app: Context) -> list[Entry]:
    parts = app.dialogs, app.session, app.bookmark, app.housekeeping, app.stage.review
    return [
        Item(gettext("Records…"), partial(RecordsWindow, *parts), "t"),
        Item(gettext("History…"), partial(RecordsWindow, *parts, history=True), "y", in_menu=False),
    ]


def _file_entries(app: Context) -> list[Entry]:
    sharing, has_board, has_mines = app.sharing, partial(_has_board, app), partial(_has_mines, app)
    return [
        Item(gettext("Open File…"), app.opener.open_file, "o"),
        Item(gettext("Paste a Screenshot or Board"), app.opener.paste, "v"),
        Item(gettext("Set Up a Position…"), app.opener.set_up),
        Item(gettext("Import Replays…"), partial(_offer_imports, app)),
        Item(
            gettext("Copy Result"),
            lambda: copy_result(app.window, app.session.daily, app.stage.scene.recording()),
            enabled=partial(_has_result, app),
        ),
        Item(
            gettext("Save or Share…"),
            partial(_offer_exports, app),
            enabled=lambda: app.stage.scene.shows_board,
        ),
        Item(gettext("Copy Board Code"), sharing.copy_code, "c", has_mines, in_menu=False),
        Item(gettext("Save Replay…"), sharing.save_replay, "s", has_board, in_menu=False),
    ]


def _has_board(app: Context) -> bool:
    dealt = app.playing() and app.session.game.deal is not None
    return dealt or isinstance(app.stage.scene, ReplayScene)


def _has_result(app: Context) -> bool:
    return (app.playing() and app.session.game.over) or isinstance(app.stage.scene, ReplayScene)


def _has_mines(app: Context) -> bool:
    """Whether the board has mines or will get them. Before the first click, Copy says so."""
    return app.playing() or _has_board(app)


def _offer_imports(app: Context) -> None:
    files = Offer(gettext("Replays or Zip Files…"), app.sharing.import_files)
    folder = Offer(gettext("A Whole Folder…"), app.sharing.import_folder)
    options = [
        (files, gettext("Games that another Minesweeper has saved.")),
        (folder, gettext("All the replays in it and in its subfolders.")),
    ]
    OptionsDialog(app.dialogs, gettext("Import"), options)


def _offer_exports(app: Context) -> None:
    sharing, dealt = app.sharing, _has_board(app)
    options = [
        (
            Offer(gettext("Copy Board Code"), sharing.copy_code, enabled=dealt),
            gettext("A line of text that gives a friend this board."),
        ),
        (
            Offer(gettext("Save Replay…"), sharing.save_replay, enabled=dealt),
            gettext("Every move, to watch again."),
        ),
        (
            Offer(gettext("Save Board…"), sharing.save_board, enabled=dealt),
            gettext("The mines, to play again."),
        ),
        (
            Offer(gettext("Save Position…"), sharing.save_position),
            gettext("Only what you see now, to study."),
        ),
    ]
    OptionsDialog(app.dialogs, gettext("Save or Share"), options)


def coach_menu(app: Context) -> list[Entry]:
    session, stage = app.session, app.stage
    hint_key = "i" if app.window.theme.platform.mac else "h"  # Command-H hides an application

    def can_ask() -> bool:
        return bool(stage.scene.hints and stage.scene.hints.available)

    def replay() -> ReplayScene | None:
        scene = stage.scene
        return scene if isinstance(scene, ReplayScene) and scene.can_play_on else None

    def play_on() -> None:
        if scene := replay():
            scene.play_on()

    def watch() -> None:
        session.renew()
        app.play.watch()

    def can_review() -> bool:
        return app.playing() and session.game.over

    return [
        Item(gettext("Hint"), lambda: stage.scene.ask(), hint_key, lambda: stage.scene.can_hint),
        Item(gettext("Why This Cell?"), lambda: stage.scene.explain(None), enabled=can_ask),
        Item(
            gettext("Show Odds"),
            session.toggle_odds,
            "d",
            enabled=lambda: stage.scene.hints,
            checked=lambda: session.odds_wanted,
        ),
        Item(gettext("Watch It Play"), watch, enabled=app.playing),
        None,
        Item(gettext("Review This Game"), lambda: stage.game_scene.review(), "e", can_review),
        Item(gettext("Play On from Here"), play_on, "g", replay, in_menu=False),
    ]


def learn_menu(app: Context) -> list[Entry]:
    stage = app.stage

    def practise() -> None:
        stage.practise(stage.trainer.practise())

    return [
        Item(gettext("Course and Skills"), stage.open_learn, "u"),
        Item(gettext("Practise"), practise, "l", in_menu=False),
    ]


def cheat_menu(app: Context) -> list[Entry]:
    return [
        Item(
            gettext("Show Mines"),
            lambda: app.play.toggle_cheat(),
            "k",
            enabled=app.playing,
            checked=lambda: app.session.game.cheating,
        )
    ]
