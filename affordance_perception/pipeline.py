"""One frame to its full result: crop, detect, place in 3D, track, keep the wanted classes.

The node, the command line and the evaluator all go through here, so they give the same results.
"""

from collections.abc import Collection
from dataclasses import replace

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.depth_scale import DepthScaleCheck
from affordance_perception.geometry.poses import with_poses
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.inference import Detector
from affordance_perception.model.vocabulary import known_names
from affordance_perception.parameters import Parameters
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.boxes import window_of
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result


class Pipeline:
    """One for each sequence of frames, since it holds their tracks.

    Call it with a frame. The node takes the three steps one by one: `detect`, `locate`, `select`.
    """

    def __init__(
        self,
        detector: Detector,
        parameters: Parameters | None = None,
        tracker: Tracker | None = None,
    ) -> None:
        """Raises AffordanceError if the parameters name what the model does not have."""
        self.parameters = parameters = parameters or Parameters()
        self.detector = detector.with_rules(
            parameters.score_threshold or detector.selection.score_threshold,
            parameters.priority or detector.priority,
        )
        self._classes = known_names(
            parameters.classes, detector.spec.vocabulary.objects[1:], "class"
        )
        self._region = parameters.region_box()
        self._tracker, self._scale_check = tracker or Tracker(), DepthScaleCheck()

    def __call__(self, frame: Frame) -> Result:
        return self.select(self.locate(self.detect(frame.rgb, frame.name), frame))

    def with_runners_up(self, frame: Frame, least_score: float) -> tuple[Result, Result]:
        """From one pass: the full result, and the boxes down to `least_score`, as AP needs."""
        found = self.detector.with_runners_up(self._cropped(frame.rgb, frame.name), least_score)
        usual, runners_up = (self._uncropped(each, frame.rgb) for each in found)
        return self.select(self.locate(usual, frame)), self.select(runners_up)

    def detect(self, rgb: Rgb, name: str = "") -> Result:
        """Needs only the colour image, so the node starts it before the depth has arrived."""
        return self._uncropped(self.detector(self._cropped(rgb, name)), rgb)

    def locate(self, result: Result, frame: Frame) -> Result:
        """Adds poses or the reason for none, and track ids where the frame is one of a sequence."""
        no_depth = self._scale_check(result, frame) if frame.depth else frame.no_depth
        if frame.depth and not no_depth:
            result = with_poses(result, frame.depth)
        if frame.stamp_ns is not None:
            result = self._tracker(result, frame, watched=not self.parameters.on_demand)
        return replace(result, no_depth=no_depth)

    def select(
        self, result: Result, classes: Collection[str] = (), affordances: Collection[str] = ()
    ) -> Result:
        """Comes last, so that no filter changes a mask, a pose or a track."""
        return result.only(classes or self._classes, affordances)

    def _cropped(self, rgb: Rgb, name: str) -> Rgb:
        if self._region is None:
            return rgb
        height, width = rgb.shape[:2]
        if self._region[2] > width or self._region[3] > height:
            corners = ",".join(map(str, self._region))
            raise AffordanceError(
                f"region {corners} reaches outside the {width}x{height} picture {name}".strip()
            )
        return rgb[window_of(self._region)].copy()

    def _uncropped(self, result: Result, rgb: Rgb) -> Result:
        if self._region is None:
            return result
        x, y = self._region[:2]
        objects = tuple(
            replace(
                each,
                box=(each.box[0] + x, each.box[1] + y, each.box[2] + x, each.box[3] + y),
                parts=tuple(replace(p, pixel=(p.pixel[0] + x, p.pixel[1] + y)) for p in each.parts),
            )
            for each in result.objects
        )
        return replace(result, width=rgb.shape[1], height=rgb.shape[0], objects=objects)
