"""One frame to its full result: detect, place in 3D, track.

The node, the command line and the evaluator all go through here, so they give the same results.
"""

from dataclasses import dataclass, field

from affordance_perception.geometry.poses import with_poses
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.inference import Detector
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result


@dataclass(frozen=True)
class Pipeline:
    """One for each sequence of frames, since it holds their tracks."""

    detector: Detector
    tracker: Tracker | None = field(default_factory=Tracker)

    def __call__(self, frame: Frame) -> Result:
        return self.locate(self.detect(frame), frame)

    def detect(self, frame: Frame) -> Result:
        """Needs only the colour image, so the node starts it before the depth has arrived."""
        return self.detector(frame.rgb)

    def locate(self, result: Result, frame: Frame) -> Result:
        """Adds poses where the frame has depth, and track ids where it is one of a sequence."""
        if frame.depth:
            result = with_poses(result, frame.depth)
        if self.tracker and frame.stamp_ns is not None:
            result = self.tracker(result, frame.stamp_ns)
        return result
