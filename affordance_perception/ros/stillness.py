"""While nothing in view changes, the network's last answer holds."""

import time
from dataclasses import dataclass

from affordance_perception.pipeline import Pipeline
from affordance_perception.propagation.views import View
from affordance_perception.structures.result import Result

_LONGEST_S = 5.0  # a change may be too faint to tell from noise


@dataclass(frozen=True, eq=False)
class Sighting:
    """A run of the network."""

    pipeline: Pipeline
    view: View
    result: Result
    """In 2D, so that each frame that takes it over is placed by its own depth."""
    at: float
    """When it ended, by `time.monotonic`."""
    inference_s: float

    def holds_for(self, pipeline: Pipeline, view: View) -> bool:
        """Each view is held against the network's own, so a slow drift adds up and is noticed."""
        is_recent = time.monotonic() - self.at < _LONGEST_S
        return pipeline is self.pipeline and is_recent and view.looks_like(self.view)
