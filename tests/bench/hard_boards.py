"""Counts the hard moments of dealt boards, by technique: `python -m tests.bench.hard_boards`.

Each board is played from what is visible, by the test's own player and not by the dealer's.
"""

import time
from collections import Counter
from statistics import median

from sweeper.dealing.hard import moments_wanted
from sweeper.model.options import NAMED_SHAPES, Grade
from sweeper.solver.odds import Solver
from sweeper.solver.proofs.prover import position_technique
from sweeper.solver.techniques import Technique
from tests.dealing.test_grades import dealt, reasoning_needed

BOARDS = 100


def report(shape, grade):
    seconds, counts, techniques, with_what_if = [], [], Counter(), 0
    began = time.process_time()
    for board in dealt(shape, grade, BOARDS):
        seconds.append(time.process_time() - began)
        _, moments = reasoning_needed(*board)
        assert len(moments) >= moments_wanted(shape, grade)
        needed = [position_technique(moment, Solver()) for moment in moments]
        counts.append(len(moments))
        techniques.update(technique.value for technique in needed)
        with_what_if += Technique.WHAT_IF in needed
        began = time.process_time()
    return (
        f"{min(counts)} to {max(counts)} moments, {dict(techniques)}, "
        f"{with_what_if} boards with a what-if, "
        f"{median(seconds):.2f} s at the median and {max(seconds):.1f} s at most"
    )


if __name__ == "__main__":
    for grade in (Grade.FIENDISH, Grade.HARD):
        for name, shape in NAMED_SHAPES.items():
            print(f"{grade.value} {name}: {report(shape, grade)}", flush=True)
