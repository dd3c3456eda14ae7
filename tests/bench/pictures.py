"""Reading a screenshot. Run as a module, it counts the made-up screenshots that are read right."""

import time
from collections import Counter
from contextlib import suppress
from statistics import median

from sweeper.formats.boards.mine import rows_of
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


def outcome(seed):
    data, rows, _ = make_screenshot(seed)
    try:
        result = read_picture(data)
    except NoBoardError:
        return "no board found"
    if rows_of(result.position) == rows:
        return "right"
    return "wrong, with doubts" if result.doubtful else "wrong, with no doubt"


if __name__ == "__main__":
    for name, count in Counter(map(outcome, range(1000, 1100))).most_common():
        print(f"{count:4} {name}")
