"""Whether a score is the chance that its detection is right."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from affordance_training.evaluation.bootstrap import ratio

_BINS = 10


def calibration(detections: Sequence[tuple[float, bool]]) -> dict[str, Any]:
    """A reliability table and the expected calibration error, from scores and outcomes."""
    scores, right = np.array(detections, float).reshape(-1, 2).T
    bins = np.minimum((scores * _BINS).astype(int), _BINS - 1)
    table = {
        f"{each / _BINS:.1f}-{(each + 1) / _BINS:.1f}": {
            "detections": int((bins == each).sum()),
            "mean_score": float(scores[bins == each].mean()),
            "precision": float(right[bins == each].mean()),
        }
        for each in np.unique(bins)
    }
    gaps = np.abs(np.bincount(bins, scores - right))
    return {"calibration_error": ratio(gaps.sum(), len(scores)), "reliability": table}
