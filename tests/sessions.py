"""Games played through a session, and what they leave in the history."""

import heapq
import sys
import time
from dataclasses import replace
from importlib import import_module
from itertools import count

from sweeper.controller.core.games.sources import Request
from sweeper.controller.core.games.standing import standing_of
from sweeper.controller.core.settings import Setting
from sweeper.controller.features.play.debrief import Comparer
from sweeper.model.game import Deal, Status, level_dealt_by
from sweeper.model.layout import Layout
from sweeper.model.options import Level
from sweeper.model.played.metrics import Figures, Result
from sweeper.model.played.recording import Recording
from sweeper.model.standing import Origin
from sweeper.storage.games.browsing import all_games
from sweeper.storage.games.history import insert_game
from sweeper.storage.games.statistics import level_statistics
from tests.support import BEGINNER, board

WALL = board(".*.*. ..... .....")
PLAIN = Level(BEGINNER)


def begin(session):
    """A first click that leaves work to do, on a fresh board unless the game is a known one."""
    session.games.game.open(40)
    while session.games.game.over:
        fresh = session.games.autosave.standing.value == "ranked"
        assert fresh
        session.store.saver.flush()
        session.store.database.write(
            lambda db: db.execute("DELETE FROM games WHERE id = (SELECT max(id) FROM games)")
        )
        session.games.new_game()
        session.games.game.open(40)
    return session.games.game


def win(session, clock, seconds, flag=True):
    session.clock.resume()
    game = begin(session) if session.games.game.status is Status.READY else session.games.game
    clock.now += seconds
    if flag:
        game.flag(game.deal.layout.mines()[0])
    for cell in range(game.grid.size):
        if not game.deal.layout.mined[cell]:
            game.open(cell)
    assert game.status is Status.WON
    return Comparer(session.games).compare()


def lose(session):
    game = begin(session)
    game.open(game.deal.layout.mines()[0])


def store(database, level=PLAIN, result="won", ms=9000, started=1, **more):
    """A row in the history, without the trouble of playing it. Returns its id."""
    counts = {"bbbv": 20, "solved": 20, "left": 20, "right": 5, "chord": 0, "flagless": False}
    counts["effective"] = 20
    counts |= {name: more.pop(name) for name in counts if name in more}
    layout = Layout.of(level.shape.grid, range(level.shape.mines))
    deal = Deal(layout, None, level.mode, level.grade)
    recording = replace(Recording(deal, (), ms, origin=Origin.FRESH, started=started), **more)
    summary = Figures(Result(result), ms, **counts)
    return database.write(lambda db: insert(db, recording, summary))


def insert(connection, recording, figures):
    standing = standing_of(recording.origin, recording.assisted)
    return insert_game(connection, recording, figures, standing)


def kill(session):
    """End a copy of the program as the system would: what it saved stays, and its locks go."""
    session.store.saver.close()
    session.store.saver.save = lambda *write, **how: None
    session.store.database.back_up = lambda closing_down: None
    session.games.autosave.writer.claim.drop()


def history(session):
    session.store.saver.flush()
    return all_games(session.store.database)


def results(session):
    return [game.figures.result for game in history(session)]


def figures(session, level=PLAIN):
    session.store.saver.flush()
    return level_statistics(session.store.database, level)


class Timers:
    """Stands in for Tk's event loop. With `haste`, each delay is that many times shorter."""

    def __init__(self, haste=1):
        self._haste = haste
        self._queue, self._cancelled, self._names = [], set(), count()

    def after(self, ms, action):
        name = f"timer{next(self._names)}"
        heapq.heappush(self._queue, (time.monotonic() + ms / 1000 / self._haste, name, action))
        return name

    def after_cancel(self, timer):
        self._cancelled.add(timer)

    @property
    def idle(self):
        return all(name in self._cancelled for _, name, _ in self._queue)

    def settle(self):
        self.until(lambda: self.idle)

    def until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, "gave up waiting"
            if self._queue and self._queue[0][0] <= time.monotonic():
                _, name, action = heapq.heappop(self._queue)
                if name not in self._cancelled:
                    action()
            else:
                time.sleep(0.001)
        return result


def every_setting():
    """Each `Setting` that any part of the window declares."""
    import_module("sweeper.gui.app")
    modules = [module for name, module in sys.modules.items() if name.startswith("sweeper.")]
    return {each for module in modules for each in vars(module).values() if type(each) is Setting}


def changed_settings(session):
    values = {setting: session.settings[setting] for setting in every_setting()}
    return {setting: value for setting, value in values.items() if value != setting.default}


def source_of(dealer):
    """A deal, or else the request that a seeded dealer stands for."""
    return dealer if isinstance(dealer, Deal) else Request(level_dealt_by(dealer), dealer.seed)
