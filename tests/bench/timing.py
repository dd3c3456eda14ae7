import time
from statistics import median


def timed(action, *arguments):
    """Milliseconds."""
    began = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - began)


def medians(rounds, ours, baseline):
    """The two take turns, so that a busy moment on the machine hits both."""
    pairs = [(ours(index), baseline(index)) for index in range(rounds)]
    return tuple(map(median, zip(*pairs, strict=True)))
