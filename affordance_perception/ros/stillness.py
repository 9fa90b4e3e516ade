"""While nothing in the image changes, the network's last result is used again."""

import time
from dataclasses import dataclass

from affordance_perception.pipeline import Pipeline
from affordance_perception.propagation.views import View
from affordance_perception.structures.result import Result

_LONGEST_S = 5.0  # a change may be too faint to tell from noise


@dataclass(frozen=True, eq=False)
class CachedDetection:
    """The last run of the network."""

    pipeline: Pipeline
    view: View
    result: Result
    """In 2D, so that each frame that reuses it gets poses from its own depth."""
    at: float
    """When the run ended, by `time.monotonic`."""
    inference_s: float

    def holds_for(self, pipeline: Pipeline, view: View) -> bool:
        """It compares with the image that the network saw, so a slow drift is noticed too."""
        is_recent = time.monotonic() - self.at < _LONGEST_S
        return pipeline is self.pipeline and is_recent and view.looks_like(self.view)
