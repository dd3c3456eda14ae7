"""Playing a game: its scene, and the Game, Difficulty, Coach and Cheat menus."""

from functools import partial

from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.core.games.sources import Restart
from sweeper.controller.core.jobs import Jobs
from sweeper.controller.core.settings import Settings
from sweeper.controller.features.play.moves import FLAG_FROM_NUMBER, QUESTION_MARKS
from sweeper.controller.features.play.play import Play
from sweeper.controller.features.play.sharing import PLAYER_NAME
from sweeper.gui.features.play.card import Greeters
from sweeper.gui.features.play.difficulty import difficulty_entries, difficulty_keys
from sweeper.gui.features.play.scene import SHOW_TIMER, PlayScene
from sweeper.gui.features.play.sharing import Sharing
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import Panel, Preference, Shell
from sweeper.gui.shell.stage import Stage
from sweeper.locale import N_, gettext
from sweeper.model.game import Status


def setup(shell: Shell) -> None:
    games, settings, menus = shell.session.games, shell.session.settings, shell.menus
    commands = _Commands(shell.stage, games, settings, shell.jobs, shell.greeters)
    shell.window.header.face.configure(command=games.new_game)
    menus.add(Section.NEW_GAME, commands.new_game_entries)
    menus.add(Section.THIS_GAME, commands.this_game_entries)
    menus.add(Section.SHARE, Sharing(shell.stage, shell.dialogs, games, settings).menu_entries)
    menus.add(Section.DIFFICULTY, partial(difficulty_entries, games, shell.dialogs))
    menus.add(Section.HINTS, commands.coach_entries)
    menus.add(Section.CHEAT, commands.cheat_entries)
    shell.key_lists.append(partial(difficulty_keys, shell.window.theme.platform))
    shell.preferences += [
        Preference(Panel.APPEARANCE, N_("Your name, for saved replays"), PLAYER_NAME),
        Preference(Panel.APPEARANCE, N_("Show the timer while playing"), SHOW_TIMER),
        Preference(Panel.CONTROLS, N_("Right click on a number places flags"), FLAG_FROM_NUMBER),
        Preference(Panel.CONTROLS, N_("Question marks"), QUESTION_MARKS),
    ]


class _Commands:
    """Keeps the game in hand on the stage, and lists the menu entries that act on it."""

    def __init__(
        self, stage: Stage, games: Games, settings: Settings, jobs: Jobs, greeters: Greeters
    ) -> None:
        self._stage = stage
        self._games = games
        self._settings = settings
        self._jobs = jobs
        self._greeters = greeters
        self._mac = stage.window.theme.platform.mac
        self._show_game()
        games.subscribe(self._follow_games)

    def new_game_entries(self) -> list[Entry]:
        return [Item(gettext("New Game"), self._games.new_game, "n F2" if self._mac else "F2 n")]

    def this_game_entries(self) -> list[Entry]:
        games, stage = self._games, self._stage
        return [
            Item(
                gettext("Restart"),
                partial(games.start, Restart()),
                "r",
                lambda: stage.at_game and games.game.deal,
            ),
            Item(
                gettext("Undo"),
                lambda: self._play.undo(),
                "z",
                lambda: stage.at_game and self._play.can_undo,
            ),
            Item(
                gettext("Pause"),
                lambda: (games.clock.resume if games.game.paused else games.clock.pause)(),
                "p",
                enabled=lambda: stage.at_game and games.game.status is Status.PLAYING,
                checked=lambda: games.game.paused,
            ),
        ]

    def coach_entries(self) -> list[Entry]:
        """The coach's commands. All but the last work on whatever is on the board."""
        stage = self._stage
        hint_key = "i" if self._mac else "h"  # Command-H hides an application
        return [
            Item(
                gettext("Hint"), lambda: stage.scene.ask(), hint_key, lambda: stage.scene.can_hint
            ),
            Item(
                gettext("Why This Cell?"),
                lambda: stage.scene.explain(None),
                enabled=lambda: stage.scene.hints and stage.scene.hints.available,
            ),
            Item(
                gettext("Show Odds"),
                stage.toggle_odds,
                "d",
                enabled=lambda: stage.scene.hints,
                checked=lambda: stage.odds_wanted,
            ),
            Item(gettext("Watch It Play"), self._watch, enabled=lambda: stage.at_game),
        ]

    def cheat_entries(self) -> list[Entry]:
        return [
            Item(
                gettext("Show Mines"),
                lambda: self._play.toggle_cheat(),
                "k",
                enabled=lambda: self._stage.at_game,
                checked=lambda: self._games.game.cheating,
            )
        ]

    def _watch(self) -> None:
        if self._games.game.over:
            self._games.new_game()
        self._play.watch()

    def _follow_games(self) -> None:
        if self._games.game is not self._play.game:
            self._show_game()
        while not self._stage.at_game:  # the game that was asked for was in hand already
            self._stage.go_back()

    def _show_game(self) -> None:
        self._play = Play(self._games, self._settings, self._jobs.separate())
        self._stage.show_game(PlayScene(self._stage, self._play, self._settings, self._greeters))
