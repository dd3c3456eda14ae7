"""The fewest clicks on Expert: how few beside DeepChain, and how fast beside ms_toollib."""

import time
from functools import cache
from statistics import mean

import ms_toollib

from sweeper.model.tiles import MINE
from sweeper.routes.search import fewest_clicks
from tests.routes.boards import compared_boards
from tests.support import EXPERT


def _processor_ms(action, *arguments):
    began = time.process_time()
    result = action(*arguments)
    return 1000 * (time.process_time() - began), result


@cache
def _means():
    rows = []
    for layout, known in compared_boards(EXPERT):
        numbers = [-1 if number == MINE else number for number in layout.numbers()]
        board = [numbers[at : at + EXPERT.width] for at in range(0, len(numbers), EXPERT.width)]
        our_ms, route = _processor_ms(fewest_clicks, layout)
        peer_ms, _ = _processor_ms(ms_toollib.cal_rzini, board, 100)
        rows.append((route.clicks, known["deep_chain"], our_ms, peer_ms))
    return [mean(column) for column in zip(*rows, strict=True)]


def clicks():
    return _means()[:2]


def processor_time():
    return _means()[2:]
