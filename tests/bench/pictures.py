"""Reading a screenshot. Run as a module, it counts the made-up screenshots that are read right."""

import time
from collections import Counter
from contextlib import suppress
from statistics import median

from sweeper.formats.boards.mine import rows_of
from sweeper.model.position import Edge
from sweeper.pictures import NoBoardError, read_picture
from tests.pictures.painting import make_screenshot

LIMIT_MS = 1000


def reading():
    """The median processor time for windows, desktops and parts of boards."""

    def processor_ms(data):
        began = time.process_time()
        with suppress(NoBoardError):
            read_picture(data)
        return 1000 * (time.process_time() - began)

    return median(processor_ms(make_screenshot(seed)[0]) for seed in range(21)), LIMIT_MS


def outcomes(seed):
    """How the cells and edges were read, and then the counter if there is one."""
    data, rows, mines = make_screenshot(seed)
    try:
        result = read_picture(data)
    except NoBoardError:
        return ["no board found"]
    position = result.position
    if rows_of(position) == rows and (mines or len(position.cut) == len(Edge)):
        cells = "right"
    else:
        cells = "wrong, with doubts" if result.doubtful else "wrong, with no doubt"
    if position.total is None:
        return [cells, "counter not read"] if mines else [cells]
    return [cells, "counter read" if position.total == mines else "counter misread"]


if __name__ == "__main__":
    counts = Counter(outcome for seed in range(1000, 1100) for outcome in outcomes(seed))
    for name, count in counts.most_common():
        print(f"{count:4} {name}")
