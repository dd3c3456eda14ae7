"""Replays and their review: the scene that shows them, its keys and its menu entries."""

from functools import partial

from sweeper.controller.core.documents import Replays
from sweeper.controller.core.games.in_hand import Games
from sweeper.controller.features.review.review import Review, open_review
from sweeper.gui.board.input.keys import key_list
from sweeper.gui.features.review.playback import REPLAY_KEYS
from sweeper.gui.features.review.scene import ReplayScene
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import KeyList, Shell
from sweeper.gui.shell.stage import Stage
from sweeper.locale import gettext


def setup(shell: Shell) -> None:
    stage, games = shell.stage, shell.session.games
    shell.session.documents.add_viewer(Replays, partial(_show_replay, stage, games, index=0))
    shell.menus.add(Section.AFTER_GAME, partial(_menu_entries, stage, games))
    shell.key_lists.append(_key_list)


def _show_replay(stage: Stage, games: Games, replays: Replays, index: int) -> None:
    """Review one of the games, with a way on to the next if there are more."""
    recordings, next_game = replays.recordings, None
    if len(recordings) > 1:
        following = (index + 1) % len(recordings)
        label = gettext("Next game ({number} of {count})").format(
            number=following + 1, count=len(recordings)
        )
        next_game = Offer(
            label, partial(_show_replay, stage, games, Replays(recordings), following)
        )

    def show(review: Review) -> None:
        scene = ReplayScene(stage, games, review, next_game)
        if stage.scene.shows_board:
            stage.show(scene)
        else:  # a page, which the player will want to get back to
            stage.cover(scene)

    open_review(games, stage.loading, recordings[index], show, replays.start)


def _menu_entries(stage: Stage, games: Games) -> list[Entry]:
    def review() -> None:
        if recording := games.autosave.recording():
            _show_replay(stage, games, Replays([recording]), 0)

    def replay_in_mid_game() -> ReplayScene | None:
        scene = stage.scene
        return scene if isinstance(scene, ReplayScene) and scene.can_play_on else None

    def play_on() -> None:
        if scene := replay_in_mid_game():
            scene.play_on()

    return [
        Item(gettext("Review This Game"), review, "e", lambda: stage.at_game and games.game.over),
        Item(gettext("Play On from Here"), play_on, "g", replay_in_mid_game, in_menu=False),
    ]


def _key_list() -> KeyList:
    rows = [(gettext(key.label), key_list(tuple(key.actions))) for key in REPLAY_KEYS]
    return KeyList(gettext("In a replay"), rows)
