"""Picture in, Result out."""

from affordance_perception.inference.detector import Detector
from affordance_perception.inference.result import DetectedObject, Part, Pose, Result

__all__ = ["DetectedObject", "Detector", "Part", "Pose", "Result"]
