"""The Coach, Learn and Cheat menus."""

from sweeper.gui.menus.bar import Entry, Item
from sweeper.gui.menus.context import Context
from sweeper.gui.scenes.replay import ReplayScene
from sweeper.locale import gettext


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
