"""Every command in the menu bar."""

from collections.abc import Callable
from functools import partial

from sweeper.controller.history.housekeeping import Housekeeping
from sweeper.controller.history.records import Bookmark
from sweeper.controller.playing.play import Play
from sweeper.controller.session import Session
from sweeper.gui.dialogs import help as help_pages
from sweeper.gui.dialogs.dialog import DialogHost
from sweeper.gui.dialogs.play_keys import PlayKeysDialog
from sweeper.gui.dialogs.records.history import HistoryDialog
from sweeper.gui.dialogs.records.statistics import StatisticsDialog
from sweeper.gui.menus.bar import Entry, Item, MenuBar, Submenu
from sweeper.gui.menus.choices import difficulty_menu, switch, view_menu
from sweeper.gui.menus.key_lists import fold_levels, key_lists
from sweeper.gui.scenes.replay import ReplayScene
from sweeper.gui.sharing import Sharing
from sweeper.gui.stage import Stage
from sweeper.gui.window import Window
from sweeper.locale import gettext
from sweeper.model.game import Status


class Menus:
    """Lists each command once. Its label, its shortcut and the Keys dialog all come from here."""

    def __init__(
        self,
        window: Window,
        session: Session,
        stage: Stage,
        dialogs: DialogHost,
        sharing: Sharing,
        housekeeping: Housekeeping,
        quit: Callable[[], None],
    ) -> None:
        self.bar = MenuBar(window.menu_bar, window.theme)
        self._window = window
        self._session = session
        self._stage = stage
        self._dialogs = dialogs
        self._sharing = sharing
        self._housekeeping = housekeeping
        self._quit = quit
        self._bookmark = Bookmark()
        self._mac = window.theme.platform.mac
        if self._mac:  # the system supplies these items, and calls the commands if they exist
            hooks: dict[str, Callable[..., object]] = {
                "Quit": quit,
                "ShowHelp": partial(help_pages.HowToPlayDialog, dialogs),
                "ShowPreferences": partial(PlayKeysDialog, dialogs, session),
                "OpenDocument": lambda *paths: sharing.load(paths[0]),
                "ReopenApplication": window.root.deiconify,
            }
            for name, command in hooks.items():
                window.root.createcommand(f"::tk::mac::{name}", command)
        self.build()

    def build(self) -> None:
        session, dialogs = self._session, self._dialogs
        about = partial(help_pages.show_about, dialogs, session.database.folder)
        contents: dict[str, list[Entry]] = {
            "game": self._game_menu(),
            "difficulty": difficulty_menu(session, dialogs),
            "coach": self._coach_menu(),
            "learn": self._learn_menu(),
            "cheat": [self._cheat_item()],
            "view": view_menu(session, self._window),
            "help": [
                Item(gettext("How to Play"), partial(help_pages.HowToPlayDialog, dialogs), "F1"),
                Item(gettext("Keys"), self._show_keys),
            ],
            "apple": [Item(gettext("About Sweeper"), about), None],
        }
        if not self._mac:
            contents["game"] += [None, Item(gettext("Quit"), self._quit, "q")]
            contents["help"] += reversed(contents["apple"])
        self.bar.build(contents)

    @property
    def _play(self) -> Play:
        return self._stage.game_scene.play

    def _playing(self) -> bool:
        return self._stage.scene is self._stage.game_scene

    def _game_menu(self) -> list[Entry]:
        session, dialogs, sharing = self._session, self._dialogs, self._sharing

        def has_board() -> bool:
            dealt = self._playing() and session.game.deal is not None
            return dealt or isinstance(self._stage.scene, ReplayScene)

        def has_mines() -> bool:
            """Or will have: before the first click, the command says so."""
            return self._playing() or has_board()

        share = [
            Item(gettext("Copy Board Code"), sharing.copy_code, "c", has_mines),
            Item(gettext("Paste Board Code"), sharing.paste_code, "v"),
            None,
            Item(gettext("Save Board…"), sharing.save_board, enabled=has_board),
            Item(gettext("Save Position…"), sharing.save_position),
            Item(gettext("Save Replay…"), sharing.save_replay, "s", has_board),
        ]
        imports = [
            Item(gettext("Replays or Zip Files…"), sharing.import_files),
            Item(gettext("A Whole Folder…"), sharing.import_folder),
        ]
        controls = [
            switch(session, gettext("Left Click on a Number Chords"), "click_chords"),
            switch(session, gettext("Question Marks"), "question_marks"),
            Item(gettext("Play Keys…"), partial(PlayKeysDialog, dialogs, session)),
        ]
        statistics = partial(StatisticsDialog, dialogs, session, self._bookmark, self._stage.review)
        history = partial(HistoryDialog, dialogs, session, self._bookmark, self._stage.review)
        return [
            Item(gettext("New Game"), session.new_game, "n F2" if self._mac else "F2 n"),
            Item(
                gettext("Restart"),
                session.restart,
                "r",
                lambda: self._playing() and session.game.deal,
            ),
            Item(
                gettext("Undo"),
                lambda: self._play.undo(),
                "z",
                lambda: self._playing() and self._play.can_undo,
            ),
            Item(
                gettext("Pause"),
                lambda: session.pause(not session.game.paused),
                "p",
                lambda: self._playing() and session.game.status is Status.PLAYING,
                lambda: session.game.paused,
            ),
            None,
            Item(gettext("Statistics…"), statistics, "t"),
            Item(gettext("History…"), history, "y"),
            None,
            Item(gettext("Open File…"), sharing.open_file, "o"),
            Submenu(gettext("Import"), imports),
            Submenu(gettext("Share"), share),
            Submenu(gettext("Controls"), controls),
        ]

    def _coach_menu(self) -> list[Entry]:
        session, stage = self._session, self._stage

        def can_ask() -> bool:
            return bool(stage.scene.hints and stage.scene.hints.available)

        def can_hint() -> bool:
            return stage.scene.can_hint

        def replay() -> ReplayScene | None:
            scene = stage.scene
            return scene if isinstance(scene, ReplayScene) and scene.can_play_on else None

        def play_on() -> None:
            if scene := replay():
                scene.play_on()

        def watch() -> None:
            session.renew()
            self._play.watch()

        def can_review() -> bool:
            return self._playing() and session.game.over

        return [
            # Command-H hides an application.
            Item(gettext("Hint"), lambda: stage.scene.ask(), "i" if self._mac else "h", can_hint),
            Item(gettext("Why This Cell?"), lambda: stage.scene.explain(None), enabled=can_ask),
            Item(
                gettext("Show Odds"),
                session.toggle_odds,
                "d",
                lambda: stage.scene.hints,
                lambda: session.odds_wanted,
            ),
            Item(gettext("Watch It Play"), watch, enabled=self._playing),
            None,
            Item(gettext("Review This Game"), lambda: stage.game_scene.review(), "e", can_review),
            Item(gettext("Play On from Here"), play_on, "g", replay),
        ]

    def _learn_menu(self) -> list[Entry]:
        stage = self._stage
        return [
            Item(gettext("Course…"), self._show_course),
            Item(gettext("Practise"), lambda: stage.practise(stage.trainer.practise()), "l"),
            Item(gettext("My Skills…"), self._show_skills),
        ]

    def _show_course(self) -> None:
        from sweeper.gui.dialogs.course import CourseDialog  # brings in the trainer

        CourseDialog(self._dialogs, self._stage.trainer, self._stage.practise)

    def _show_skills(self) -> None:
        from sweeper.gui.dialogs.records.skills import SkillsDialog  # brings in the trainer

        stage = self._stage
        SkillsDialog(
            self._dialogs,
            self._session,
            self._bookmark,
            self._housekeeping,
            stage.trainer,
            stage.practise,
        )

    def _show_keys(self) -> None:
        shortcuts = fold_levels(self.bar.listed)
        help_pages.show_keys(self._dialogs, key_lists(self._session.settings.keys, shortcuts))

    def _cheat_item(self) -> Item:
        return Item(
            gettext("Show Mines"),
            lambda: self._play.toggle_cheat(),
            "k",
            self._playing,
            lambda: self._session.game.cheating,
        )
