import queue
import threading
import time

import pytest

from affordance_perception.ros.worker import Arrival, Worker


@pytest.mark.parametrize(("keep_s", "wanted"), [(0, [0, 30]), (15, [0, 20, 30])])
def test_a_new_frame_replaces_those_that_have_waited_too_long(keep_s, wanted):
    taken, go_on = queue.Queue(), threading.Event()

    def process(frame):
        taken.put(frame.at)
        go_on.wait()

    worker = Worker("test", process, keep_s)
    worker.offer(Arrival(None, 0, 0))
    first = taken.get(timeout=60)
    dropped = [worker.offer(Arrival(None, at, 0)) for at in (10, 20, 30)]
    go_on.set()
    assert [first, *(taken.get(timeout=60) for _ in wanted[1:])] == wanted
    assert sum(dropped) == 4 - len(wanted)
    worker.stop()


def test_a_frame_that_is_put_off_comes_back_and_holds_no_newer_one_up():
    taken, delays = queue.Queue(), iter([0.05, 3600, None])

    def process(frame):
        taken.put(frame.at)
        return (delay := next(delays)) and time.monotonic() + delay

    worker = Worker("test", process)
    worker.offer(Arrival(None, 1, 0))
    assert [taken.get(timeout=60) for _ in range(2)] == [1, 1]
    worker.offer(Arrival(None, 2, 0))
    assert taken.get(timeout=60) == 2
    worker.stop()
    assert taken.empty()


def test_waiting_until_idle_outlasts_a_frame_that_is_postponed():
    taken, delays = [], iter([0.05, None])

    def process(frame):
        taken.append(frame.at)
        return (delay := next(delays)) and time.monotonic() + delay

    worker = Worker("test", process)
    worker.offer(Arrival(None, 1, 0))
    worker.wait_until_idle()
    assert taken == [1, 1]
    worker.stop()
