"""The lifecycle node: configure loads the model, activate subscribes, cleanup frees the model."""

import math
import time
from dataclasses import replace
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import SetParametersResult
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.clock import Clock, ClockType
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.qos import QoSProfile

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.inference import Detector
from affordance_perception.language.finder import ObjectFinder
from affordance_perception.language.image_text import ImageTextModel
from affordance_perception.parameters import NEED_A_RELOAD, Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.ros.model_swap import ModelSwap
from affordance_perception.ros.models import Models, release_memory
from affordance_perception.ros.outputs import Outputs
from affordance_perception.ros.pacing import Pacer
from affordance_perception.ros.parameters import declare_parameters
from affordance_perception.ros.processing import Processing
from affordance_perception.ros.requests import Requests
from affordance_perception.ros.transforms import has_tf
from affordance_perception.srv import DetectAffordances, PlanGrasps

SUCCESS, FAILURE = TransitionCallbackReturn.SUCCESS, TransitionCallbackReturn.FAILURE
# DDS drops calls beyond the history's depth, 10 by default, and their callers wait for ever.
_SERVICE_QOS = QoSProfile(depth=400)
_SHUTTING_DOWN = "the node is shutting down"
_LAST_FRAME_S = 5.0  # by then a replaced model has finished the frame that it was on


class AffordanceNode(LifecycleNode):
    def __init__(self, models: Models, arguments: list[str] | None = None) -> None:
        """Its own ROS `arguments` go before those of the process."""
        super().__init__("affordance", cli_args=arguments)
        self._models, self._release_at = models, math.inf
        self._is_stopping = False
        self.parameters = declare_parameters(self)
        self._detector: Detector | None = None
        self._finder: ObjectFinder | None = None
        self._processing: Processing | None = None
        self._outputs, self._tracker = Outputs(self), Tracker()
        wake_executor = self.create_guard_condition(lambda: None).trigger
        self._requests, self._pacer = Requests(wake_executor), Pacer(self, wake_executor)
        self._swap = ModelSwap(
            self, models, lambda: self.parameters if self._detector else None, wake_executor
        )
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 5)
        self._open_tf(self.parameters)
        self.add_on_set_parameters_callback(self._on_parameters)
        # Reentrant, so that frames and other requests are served while one request waits.
        group = ReentrantCallbackGroup()
        for kind, name in ((DetectAffordances, "~/detect"), (PlanGrasps, "~/plan_grasps")):
            self.create_service(
                kind, name, self._serve, qos_profile=_SERVICE_QOS, callback_group=group
            )
        steady = Clock(clock_type=ClockType.STEADY_TIME)  # simulated time may stand still
        self.create_timer(0.1, self._tend, clock=steady)
        self.create_timer(1.0, self._diagnose, clock=steady)

    @property
    def is_answering(self) -> bool:
        """Whether service responses are still being sent."""
        return self._pacer.is_busy

    def refuse_all_calls(self) -> None:
        """Call it before the process ends. The refusals are sent only while the executor spins."""
        self._is_stopping = True
        self._requests.refuse_all(_SHUTTING_DOWN)
        self._swap.refuse_all(_SHUTTING_DOWN)

    def on_configure(self, _: Any) -> TransitionCallbackReturn:
        if self._is_stopping:
            return FAILURE
        try:
            detector = self._models.load(self.parameters)
            self._finder = Pipeline(detector, self.parameters).finder  # it also checks the names
        except Exception as error:  # rclpy would swallow it, and the cause with it
            cause = error if isinstance(error, AffordanceError) else repr(error)
            self.get_logger().error(f"Cannot start: {cause}")
            return FAILURE
        self._adopt(detector)
        return SUCCESS

    def on_activate(self, _: Any) -> TransitionCallbackReturn:
        assert self._detector
        try:
            pipeline = Pipeline(self._detector, self.parameters, self._tracker, self._finder)
            self._processing = Processing(self, pipeline, self._outputs, self._requests)
        except Exception as error:
            self.get_logger().error(f"Cannot subscribe: {error!r}")
            return FAILURE
        self.get_logger().info(f"Active, and listening on {self._processing.inputs.colour.topic}")
        return SUCCESS

    def on_deactivate(self, _: Any) -> TransitionCallbackReturn:
        if self._processing:
            self._processing.close()
            self._processing = None
        return SUCCESS

    def on_cleanup(self, state: Any) -> TransitionCallbackReturn:
        self.on_deactivate(state)
        self._detector = self._finder = None
        ImageTextModel.forget()
        release_memory()
        return SUCCESS

    on_shutdown = on_error = on_cleanup

    def _LifecycleNodeMixin__change_state(self, transition_id: int) -> TransitionCallbackReturn:
        """rclpy would let a request for an impossible transition end the process."""
        try:
            return super()._LifecycleNodeMixin__change_state(transition_id)  # type: ignore[misc]
        except rclpy_implementation.RCLError:
            self.get_logger().warning(f"Transition {transition_id} is not possible in this state")
            return FAILURE

    def _on_parameters(self, changed: list[Any]) -> SetParametersResult:
        values = {each.name: each.value for each in changed if hasattr(self.parameters, each.name)}
        try:
            parameters = replace(self.parameters, **values)
            reloads = [
                n for n in NEED_A_RELOAD if getattr(parameters, n) != getattr(self.parameters, n)
            ]
            if self._detector and reloads:
                raise AffordanceError(
                    f"{reloads[0]} can change only while the node is unconfigured"
                )
            detector, pipeline = self._detector, None
            if detector and "model" in values:
                detector, pipeline = self._with_next_model(parameters)
            elif detector:
                pipeline = Pipeline(detector, parameters, self._tracker, self._finder)
            self._open_tf(parameters)
        except AffordanceError as error:
            return SetParametersResult(successful=False, reason=str(error))
        self.parameters = parameters
        if self._processing and pipeline:
            self._processing.pipeline = pipeline
        if detector and "model" in values:
            self._adopt(detector)
        return SetParametersResult(successful=True)

    def _with_next_model(self, parameters: Parameters) -> tuple[Detector, Pipeline]:
        self._release_at, hint = time.monotonic() + _LAST_FRAME_S, ""
        try:
            detector = self._swap.detector(parameters)
            hint = ". Change classes and priority first"
            return detector, Pipeline(detector, parameters, self._tracker, self._finder)
        except AffordanceError as error:
            reason = f"Keeping the model {self.parameters.model}: {error}{hint}"
            self.get_logger().error(reason)
            raise AffordanceError(reason) from error

    def _adopt(self, detector: Detector) -> None:
        self._detector = detector
        self.get_logger().info(
            f"Loaded the model {self.parameters.model} on {detector.device}, {detector.runtime}"
        )

    def _open_tf(self, parameters: Parameters) -> None:
        for name in ("publish_tf", "target_frame"):
            if getattr(parameters, name) and not has_tf():
                raise AffordanceError(f"{name} needs the ROS package tf2_msgs, which is missing")
        if parameters.publish_tf:
            self._outputs.open_tf()

    async def _serve(self, asked: Any, response: Any) -> Any:
        try:
            if self._is_stopping:
                raise AffordanceError(_SHUTTING_DOWN)
            if self._processing is None:
                raise AffordanceError("the node is not active")
            request = self._processing.accept(asked, grasps=isinstance(asked, PlanGrasps.Request))
            response = await request.future
        except AffordanceError as error:
            response.message = str(error)
        await self._pacer.turn()
        return response

    def _tend(self) -> None:
        if self._processing:
            self._processing.tend()
        if time.monotonic() > self._release_at:
            self._release_at = math.inf
            release_memory()

    def _diagnose(self) -> None:
        idle = DiagnosticStatus(message="inactive" if self._detector else "unconfigured")
        status = self._processing.health.status() if self._processing else idle
        if self._detector:
            model = {"model": self.parameters.model, "loading_model": self._swap.loading}
            values = {"device": str(self._detector.device)} | model
            values["on_demand"] = str(self.parameters.on_demand).lower()
            status.values = [*(KeyValue(key=k, value=v) for k, v in values.items()), *status.values]
        status.name = status.hardware_id = self.get_fully_qualified_name().lstrip("/")
        message = DiagnosticArray(status=[status])
        message.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(message)
