"""Service responses sent one at a time.

Every client of a service receives every response, into a history that holds 10 by default. A
burst would push a caller's own response out before it is read. Use this on the executor's thread.
"""

from collections import deque
from collections.abc import Callable

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.task import Future

_INTERVAL_S = 0.03


class Pacer:
    def __init__(self, node: Node, wake_executor: Callable[[], None]) -> None:
        self._queue, self._wake_executor = deque[Future](), wake_executor
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._timer = node.create_timer(_INTERVAL_S, self._release, clock=steady)

    @property
    def is_busy(self) -> bool:
        """Whether a response waits for its turn, or has only just been sent."""
        return not self._timer.is_canceled()

    async def turn(self) -> None:
        """Returns at once unless a response has only just been sent."""
        if self._timer.is_canceled():
            self._timer.reset()
        else:
            self._queue.append(future := Future())
            await future

    def _release(self) -> None:
        if self._queue:
            self._queue.popleft().set_result(None)
            self._wake_executor()
        else:
            self._timer.cancel()
