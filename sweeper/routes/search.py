"""Finds a short route through a board whose mines are known."""

from collections.abc import Callable

from sweeper.model.layout import Layout
from sweeper.model.tiles import MINE
from sweeper.routes.choices import Choices, members
from sweeper.routes.order import route_through
from sweeper.routes.route import Route
from sweeper.routes.targets import Targets


def fewest_clicks(layout: Layout, progress: Callable[[float], object] = lambda done: None) -> Route:
    """The shortest route found. `progress` is told the share done, and may raise to cancel."""
    targets = Targets(layout)
    cells = [cell for cell, number in enumerate(targets.numbers) if 0 < number < MINE][:500]
    choices = Choices(targets, cells, set())
    chosen = 0
    for choice in range(len(cells)):
        progress(choice / len(cells))
        chosen = min(chosen, chosen | 1 << choice, key=choices.cost)
    return route_through(layout, targets, {cells[choice] for choice in members(chosen)})
