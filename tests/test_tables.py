"""Each table that is keyed by an enum has a row for every member, so none can be forgotten."""

import pytest

from sweeper.coach import hints, legend
from sweeper.coach.pages import _TECHNIQUE_NAMES, Mark
from sweeper.console import pages
from sweeper.controller.features.records.bookmark import Tab
from sweeper.gui.board.pages import MARK_SPRITES
from sweeper.gui.features.records import window
from sweeper.solver.techniques import Technique

TABLES = {
    "a technique's name": (_TECHNIQUE_NAMES, Technique),
    "a technique's nudge": (hints._NUDGES, Technique),
    "a mark's legend": (legend._MARKS, Mark),
    "a mark in the console": (pages._SHAPES, Mark),
    "a mark in the window": (MARK_SPRITES, Mark),
    "a page of Records": (window._PAGES, Tab),
}


@pytest.mark.parametrize(("table", "members"), TABLES.values(), ids=TABLES)
def test_the_table_is_complete(table, members):
    assert set(table) == set(members)
