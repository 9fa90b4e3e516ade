"""Runs a model on an image, and returns a `Result`."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from affordance_perception.structures.result import DetectedObject, Part, Pose, Result

if TYPE_CHECKING:
    from affordance_perception.inference.detector import Detector

__all__ = ["DetectedObject", "Detector", "Part", "Pose", "Result"]


def __getattr__(name: str) -> Any:
    """Loads torch, which takes seconds, only for code that detects."""
    if name == "Detector":
        return import_module(f"{__name__}.detector").Detector
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
