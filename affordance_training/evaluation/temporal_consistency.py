"""What can be said of a sequence of results without any labels."""

from array import array
from collections import Counter, deque
from typing import Any

import numpy as np
import torch
from torchvision.ops import box_iou

from affordance_perception.structures.result import Result
from affordance_training.evaluation.bootstrap import ratio


class TemporalConsistency:
    def __init__(self) -> None:
        self._recent: deque[Result] = deque(maxlen=3)
        self._detections, self._switches, self._flickers = Counter[str](), 0, 0
        self._counts, self._latencies_s, self._jitters_m = array("f"), array("f"), array("f")

    def add(self, result: Result, latency_s: float) -> None:
        self._detections.update(each.class_name for each in result.objects)
        self._counts.append(len(result.objects))
        self._latencies_s.append(latency_s)
        self._recent.append(result)
        if len(self._recent) >= 2:
            self._switches += _switches(self._recent[-2], result)
        if len(self._recent) == 3:
            before, now, after = ({o.track_id for o in each.objects} - {0} for each in self._recent)
            self._flickers += len((before & after) - now) + len(now - before - after)
            first, second, third = map(_positions, self._recent)
            for key in sorted(first.keys() & second.keys() & third.keys()):
                # Steady motion cancels in the second difference; noise grows by the root of 6.
                self._jitters_m.append(
                    np.linalg.norm(first[key] - 2 * second[key] + third[key]) / 6**0.5
                )

    def summary(self) -> dict[str, Any]:
        def percentile(values: "array[float]", rank: int) -> float | None:
            return float(np.percentile(values, rank)) * 1000 if values else None

        stretches = (
            np.array_split(self._counts, min(200, len(self._counts))) if self._counts else []
        )
        return {
            "frames": len(self._counts),
            "detections": dict(self._detections.most_common()),
            "track_switches": self._switches,
            "flicker": ratio(self._flickers, self._detections.total()),
            "pose_jitter_mm": percentile(self._jitters_m, 50),
            "latency_p50_ms": percentile(self._latencies_s, 50),
            "latency_p99_ms": percentile(self._latencies_s, 99),
            "objects_over_time": [float(each.mean()) for each in stretches],
        }


def _switches(before: Result, now: Result) -> int:
    """Objects that took the place of one of their class, under another id."""
    old, new = (
        torch.tensor([o.box for o in each.objects]).reshape(-1, 4) for each in (before, now)
    )
    old_ids = {each.track_id for each in before.objects}
    kept = old_ids & {each.track_id for each in now.objects}
    overlapping = (box_iou(new, old) >= 0.5).nonzero().tolist()
    pairs = [(now.objects[i], before.objects[j]) for i, j in overlapping]
    return len(
        {
            a.track_id
            for a, b in pairs
            if a.class_name == b.class_name and not {a.track_id, b.track_id} & kept
        }
    )


def _positions(result: Result) -> dict[tuple[int, str], Any]:
    """The largest part of each affordance on each track."""
    largest = {(o.track_id, p.affordance): p for o in result.objects for p in reversed(o.parts)}
    return {key: np.array(part.pose.position) for key, part in largest.items() if part.pose}
