"""Changes `model` on a running node. The call returns after the load, while frames continue."""

from collections.abc import Callable
from concurrent import futures
from dataclasses import replace
from functools import partial
from typing import Any

from rcl_interfaces.srv import SetParameters, SetParametersAtomically
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.node import Node
from rclpy.task import Future

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.parameters import Parameters
from affordance_perception.ros.models import Models


class ModelSwap:
    """rclpy's parameter callbacks cannot wait, so this goes before its two services that set.

    Use it on the executor's thread only.
    """

    def __init__(
        self,
        node: Node,
        models: Models,
        running: Callable[[], Parameters | None],
        wake_executor: Callable[[], None],
    ) -> None:
        """`running` gives the node's parameters while it has a model."""
        self.loading = ""
        """The model that is being loaded."""
        self._models, self._running, self._wake_executor = models, running, wake_executor
        self._log = node.get_logger()
        self._loaded: tuple[Parameters, futures.Future[Detector]] | None = None
        self._wait, self._refusal = Future(), ""
        group = ReentrantCallbackGroup()
        for service in node.services:
            if service.srv_type in (SetParameters, SetParametersAtomically):
                service.callback = self._after_loading(service.callback)
                service.callback_group = group
                group.add_entity(service)

    def detector(self, wanted: Parameters) -> Detector:
        """What was loaded for the request in hand. Raises AffordanceError with why it was not."""
        if self._refusal:
            raise AffordanceError(self._refusal)
        if self._loaded is None or _choice(self._loaded[0]) != _choice(wanted):
            raise AffordanceError(f"{self.loading or 'another model'} is being loaded; try again")
        try:
            return self._loaded[1].result()
        except AffordanceError:
            raise
        except Exception as error:
            raise AffordanceError(repr(error)) from error

    def refuse_all(self, reason: str) -> None:
        """Answers a change that waits for its model at once, and refuses all later ones."""
        self._refusal = reason
        self._resume(self._wait, None)

    def _after_loading(self, set_parameters: Callable[[Any, Any], Any]) -> Callable[..., Any]:
        async def serve(asked: Any, response: Any) -> Any:
            names = [each.value.string_value for each in asked.parameters if each.name == "model"]
            if names and not (self.loading or self._refusal) and (running := self._running()):
                await self._load(replace(running, model=names[-1]))
            try:
                return set_parameters(asked, response)
            finally:
                self._loaded = None

        return serve

    async def _load(self, wanted: Parameters) -> None:
        self._log.info(f"Loading the model {wanted.model}")
        self.loading, self._wait = wanted.model or "''", Future()
        load = self._models.load_aside(wanted)
        load.add_done_callback(partial(self._resume, self._wait))
        await self._wait
        self.loading, self._loaded = "", (wanted, load)

    def _resume(self, done: Future, _: Any) -> None:
        if not done.done():
            done.set_result(None)
            self._wake_executor()


def _choice(parameters: Parameters) -> tuple[str, str, str]:
    return parameters.model, parameters.device, parameters.runtime
