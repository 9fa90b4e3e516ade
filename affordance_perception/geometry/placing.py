"""The step after detection, for the node, the command line and the evaluator alike."""

from affordance_perception.geometry.poses import with_poses
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.inference.result import Result
from affordance_perception.sources.frames import Frame


def placed(result: Result, frame: Frame, track: Tracker | None = None) -> Result:
    """With poses where the frame has depth, and track ids where it is one of a sequence."""
    if frame.depth:
        result = with_poses(result, frame.depth)
    return track(result, frame.stamp_ns) if track and frame.stamp_ns is not None else result
