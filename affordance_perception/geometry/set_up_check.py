"""Faults in a camera's set-up that no message shows, found from the depth and the objects."""

from affordance_perception.geometry.curvature import curvature
from affordance_perception.geometry.depth_units import wrong_unit
from affordance_perception.geometry.misalignment import misalignment
from affordance_perception.geometry.optical_axes import x_forward_frame
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result


class SetUpCheck:
    """Checks one camera's depth unit, depth type, alignment and optical frame.

    Not every image can show a wrong unit or an x-forward frame. So once one of those is well
    established, it is reported until an image contradicts it.
    """

    def __init__(self) -> None:
        self._frame_id = self._unit_fault = self._axes_fault = ""

    def __call__(self, result: Result, frame: Frame) -> str:
        """Why this frame's poses would be wrong. Empty if no fault is found."""
        assert frame.depth
        if frame.frame_id != self._frame_id:
            self._frame_id, self._unit_fault, self._axes_fault = frame.frame_id, "", ""
        return (
            self._check_unit(result, frame)
            or curvature(result, frame.depth)
            or misalignment(result, frame.rgb, frame.depth)
            or self._check_axes(result, frame)
        )

    def _check_unit(self, result: Result, frame: Frame) -> str:
        assert frame.depth
        fault, is_established = wrong_unit(result, frame.depth)
        if is_established or fault == "":
            self._unit_fault = fault or ""
        return fault or self._unit_fault

    def _check_axes(self, result: Result, frame: Frame) -> str:
        if (fault := x_forward_frame(result, frame)) is not None:
            self._axes_fault = fault
        return self._axes_fault
