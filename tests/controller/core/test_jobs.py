import threading
import time

import pytest

from sweeper.controller.core.jobs import Jobs
from sweeper.model.errors import CancelledError, SweeperError
from tests.support import position


def fail(error):
    def work(job):
        raise error

    return work


def test_work_runs_on_a_worker_and_its_result_comes_on_the_main_thread(timers):
    jobs, threads = Jobs(timers), []
    here = threading.current_thread
    jobs.start("a", lambda job: here(), lambda worker: threads.extend([worker, here()]))
    assert jobs.busy("a") and not threads
    timers.settle()
    assert [thread is here() for thread in threads] == [False, True]
    assert not jobs.busy("a")


@pytest.mark.parametrize(
    "step",
    [lambda job: job.progress(0), lambda job: job.solver.odds(position("1H HH HH", 2))],
    ids=["progress", "solver"],
)
@pytest.mark.parametrize(
    "stop",
    [
        lambda jobs: jobs.cancel("a"),
        lambda jobs: jobs.cancel_all(),
        lambda jobs: jobs.start("a", lambda job: None, lambda nothing: None),
        lambda jobs: jobs.later("a", 0, lambda: None),
    ],
    ids=["cancel", "cancel all", "another job", "a timer"],
)
def test_a_cancelled_worker_stops_and_delivers_nothing(timers, stop, step):
    jobs, go, ends, delivered = Jobs(timers), threading.Event(), [], []

    def work(job):
        go.wait()
        try:
            step(job)
            ends.append("went on")
        except CancelledError:
            ends.append("stopped")

    jobs.start("a", work, delivered.append)
    stop(jobs)
    go.set()
    timers.until(lambda: ends and timers.idle)
    assert (ends, delivered, jobs.busy("a")) == (["stopped"], [], False)


def test_slow_work_tells_its_progress(timers):
    jobs, go, told = Jobs(timers), threading.Event(), []
    jobs.start("a", lambda job: (job.progress(0.25), go.wait()), lambda result: None, told.append)
    timers.until(lambda: 0.25 in told)
    go.set()


def test_a_result_that_is_waited_for_comes_before_the_next_event(timers):
    results = []
    Jobs(timers).start("a", lambda job: time.sleep(0.01) or 7, results.append, wait=30)
    assert results == [7]


def test_our_own_errors_are_handed_over_and_others_are_raised(timers):
    jobs, errors, refusal = Jobs(timers), [], SweeperError("No.")
    jobs.start("a", fail(refusal), pytest.fail, failed=errors.append)
    timers.settle()
    jobs.start("a", fail(KeyError()), pytest.fail, failed=errors.append)
    with pytest.raises(KeyError):
        timers.settle()
    assert errors == [refusal] and not jobs.busy("a")


def test_a_timer_replaces_its_namesake_but_not_one_of_a_separate_set(timers):
    jobs, fired = Jobs(timers), []
    jobs.later("a", 0, lambda: fired.append("replaced"))
    jobs.separate().later("a", 0, lambda: fired.append("separate"))
    jobs.later("a", 500, lambda: fired.append("last"))
    timers.settle()
    assert fired == ["separate", "last"]


def test_without_timers_work_is_done_at_once():
    jobs, seen = Jobs(), []
    jobs.start("a", lambda job: job.progress(0.5) or "done", seen.append, seen.append)
    jobs.later("b", 0, pytest.fail)
    assert seen == [0.5, "done"] and not jobs.busy("a") and not jobs.busy("b")
