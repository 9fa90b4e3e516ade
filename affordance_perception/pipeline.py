"""One frame to its full result: crop, detect, place in 3D, track, grasp, keep what is wanted.

The node, the command line and the evaluator all go through here, so they give the same results.
"""

import itertools
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

import numpy as np

from affordance_perception.errors import AffordanceError
from affordance_perception.geometry.frames import transformed, up_from, without_geometry
from affordance_perception.geometry.scene import SceneSteps, with_scene
from affordance_perception.geometry.set_up_check import SetUpCheck
from affordance_perception.geometry.tracking import Tracker
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.grasping.hazards import with_unreported
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.grasping.steady import GraspMemory
from affordance_perception.inference import Detector
from affordance_perception.language.finder import ObjectFinder
from affordance_perception.language.image_text import ImageTextModel
from affordance_perception.language.pointing import Pointing, with_added
from affordance_perception.language.wanted import Wanted
from affordance_perception.parameters import Parameters
from affordance_perception.propagation.keyframe import NOT_DETECTED
from affordance_perception.propagation.propagator import Moment, Propagator
from affordance_perception.propagation.views import View
from affordance_perception.region import Region
from affordance_perception.robot_mask import RobotMask, without_robot
from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Match, Result


class Pipeline:
    """One for each sequence of frames, since it holds their tracks.

    Call it with a frame. The node takes each step itself: `detect`, `locate`, `named`, `finish`.
    Between two detections, `carry` stands for the first three.
    """

    def __init__(
        self,
        detector: Detector,
        parameters: Parameters | None = None,
        tracker: Tracker | None = None,
        finder: ObjectFinder | None = None,
    ) -> None:
        """Raises AffordanceError if the parameters name what the model does not have."""
        self.parameters = parameters = parameters or Parameters()
        self.detector = detector.with_rules(
            parameters.score_threshold or detector.selection.score_threshold,
            parameters.priority or detector.priority,
        )
        self._looked_at: tuple[Frame, Result] | None = None
        self.wanted, self.finder = self.parse(parameters.classes, "class"), None
        if parameters.open_vocabulary:
            self.finder = finder or new_finder(parameters)
            for phrase in self.wanted.phrases:  # now, so that no frame waits for it
                self.finder.model.embed_phrase(phrase)
        self.gripper = Gripper.parse(parameters.gripper)
        self._region = Region(parameters.region_box())
        self._target_frame = parameters.target_frame_id()
        self._robot_mask = RobotMask(parameters.robot_mask) if parameters.robot_mask else None
        self._tracker, self._check_set_up = tracker or Tracker(), SetUpCheck()
        self._set_up_fault, self._memory = "", GraspMemory()

    def __call__(
        self,
        frame: Frame,
        grasps: bool = False,
        people: bool = False,
        pointing: Pointing | None = None,
    ) -> Result:
        """With a `region`, ask for `people` if you need them: that takes a second network pass."""
        located = self.locate(self.detect(frame.rgb, frame.name), frame)
        located = self.with_pointed(located, frame, pointing) if pointing else located
        return self.finish(
            self.named(located, frame), frame, grasps, pointing=pointing, people=people
        )

    def parse(self, typed: Iterable[str] | str, kind: str) -> Wanted:
        """Class names and, with `open_vocabulary`, phrases."""
        classes = self.detector.spec.vocabulary.objects[1:]
        return Wanted.parse(typed, classes, self.parameters.open_vocabulary, kind)

    def with_runners_up(self, frame: Frame, least_score: float) -> tuple[Result, Result]:
        """From one pass: the full result, and the boxes down to `least_score`, as AP needs."""
        both = self.detector.with_runners_up(self._region.crop(frame.rgb, frame.name), least_score)
        usual, runners_up = (self._region.result_in_image(each, frame.rgb) for each in both)
        runners_up = self._without_robot(runners_up, frame)
        found = self.finish(self.named(self.locate(usual, frame), frame), frame)
        return found, runners_up.only(self._with_kinds(self.wanted).classes)

    def detect(self, rgb: Rgb, name: str = "") -> Result:
        """Needs only the colour image, so the node starts it before the depth has arrived."""
        return self._region.result_in_image(self.detector(self._region.crop(rgb, name)), rgb)

    def locate(self, result: Result, frame: Frame) -> Result:
        """Removes the robot, and adds a sequence's tracks and the scene in the optical frame."""
        return self.locate_in_steps(result, frame)[1]()

    def locate_in_steps(self, result: Result, frame: Frame) -> tuple[Result, Callable[[], Result]]:
        """`locate`'s result without the oriented boxes and openings, and a function that adds them.

        The node publishes ``~/objects`` in between. Call the function once, before the next frame.
        """
        result, scene = self._without_robot(result, frame), None
        self._set_up_fault = self._check_set_up(result, frame) if frame.depth else ""
        if no_depth := self._why_no_poses(frame):
            result = without_geometry(result, no_depth)
        elif frame.depth:
            scene = SceneSteps(result, frame.depth, up_from(self._target_frame, frame.camera_pose))
            result = scene.posed

        def with_boxes() -> Result:
            return scene.whole if scene else result

        if frame.stamp_ns is None:
            return result, with_boxes
        names, watched = self.detector.spec.vocabulary.objects, not self.parameters.on_demand
        return self._tracker.in_steps(result, with_boxes, frame, watched, names)

    def with_pointed(self, located: Result, frame: Frame, pointing: Pointing) -> Result:
        """Where the pixel or the box fits no object, the network runs again and looks only there.

        An object that it finds is added with its poses and its box, but is not tracked.
        """
        result, known = located, len(located.objects)
        for prompt in pointing.unanswered(located):
            crop = self._region.crop(frame.rgb, frame.name)
            prompt = self._region.prompt_in_crop(prompt, crop)
            if prompt and (found := self.detector.at(crop, prompt)):
                found = self._region.object_in_image(found)
                result = with_added(result, found, self._robot_pixels(frame))
        if len(result.objects) > known and located.no_depth:
            result = without_geometry(result, located.no_depth)
        elif len(result.objects) > known and frame.depth:
            result = with_scene(result, frame.depth, up_from(self._target_frame, frame.camera_pose))
        return replace(located, objects=(*located.objects, *result.objects[known:]))

    def named(self, located: Result, frame: Frame, waits: bool = True) -> Result:
        """With `open_vocabulary`, adds embeddings and combines the classes with that model's.

        Unless it `waits` for the model, it does so only for the tracks that are known already.
        """
        if not (finder := self.finder):
            return located
        result = finder.embedded(frame.rgb, located) if waits else finder.recalled(located)
        return finder.renamed(result, self.detector.spec.vocabulary)

    def with_queries(self, result: Result, queries: Iterable[str]) -> Result:
        """Takes `finish`'s result. Each text is one class or phrase, even if it has a comma."""
        wanted = {text: self.parse(text.replace(",", " "), "object") for text in queries}
        found = {t: self._with_kinds(w).matches(result, self._matches) for t, w in wanted.items()}
        return replace(result, queries=found)

    def view(self, rgb: Rgb, name: str = "") -> View:
        """What the network would look at, to compare with other frames."""
        return View.of(self._region.crop(rgb, name), *self._region.origin)

    def carry(self, propagator: Propagator, frame: Frame) -> Result:
        """As from `locate`, for the frame that was followed last. Only parts have poses."""
        no_depth = self._why_no_poses(frame)
        robot = self._robot_pixels(frame)
        result = propagator.result(None if no_depth else frame.depth, robot)
        if result is None:
            names = self.detector.spec.vocabulary.affordances
            result = Result(frame.rgb.shape[1], frame.rgb.shape[0], names, (), is_carried=True)
        people = propagator.people()
        people = people if people is None or robot is None else people & ~robot
        return replace(result, no_depth=no_depth, people=people)

    def finish(
        self,
        result: Result,
        frame: Frame,
        grasps: bool = False,
        wanted: Wanted | None = None,
        affordances: Collection[str] = (),
        pointing: Pointing | None = None,
        people: bool = False,
    ) -> Result:
        """Takes `locate`'s result: plans if asked, goes to the target frame, and filters.

        Filters come last, so that none changes a mask, a pose or a track, or hides an obstacle.
        """
        wanted = self._with_kinds(wanted or self.wanted)
        classes = () if wanted.phrases else wanted.classes
        if pointing:
            result = result.choosing(pointing.instances(result))
        if wanted.phrases:
            result = result.choosing([m.instance for m in wanted.matches(result, self._matches)])
        plans = grasps and frame.depth and not (result.no_depth or result.is_carried)
        if people or plans:
            result = self.with_people(result, frame)
        elif self._region.box:  # the mask would say that nobody is outside the region
            result = replace(result, people=None)
        if plans and frame.depth:
            earlier = self._memory.recall(result, frame.camera_pose, affordances)
            result = with_grasps(
                self._with_hazards(result, frame),
                frame.depth,
                self.gripper,
                classes=classes,
                affordances=affordances,
                earlier=earlier,
                robot_mask=self._robot_pixels(frame),
            )
            result = self.finder.without_unsafe_grasps(result) if self.finder else result
            self._memory.store(result, earlier, frame.camera_pose, affordances)
        elif grasps:
            reason = result.no_depth or (NOT_DETECTED if frame.depth else "there is no depth")
            objects = (replace(each, grasps=(), no_grasp=reason) for each in result.objects)
            result = replace(result, objects=tuple(objects))
        return self.in_target_frame(result.only(classes, affordances), frame)

    def with_people(self, result: Result, frame: Frame) -> Result:
        """Takes `locate`'s result, whose `people` cover only the `region`, and adds the rest."""
        if self._region.box is None or result.people is None:
            return result
        outside = self._whole_image(frame).people
        return replace(result, people=None if outside is None else result.people | outside)

    def obstacles(self, result: Result, frame: Frame) -> Result:
        """Takes `locate`'s result. Gives every object that grasps avoid, whatever the filters."""
        if frame.depth and not result.no_depth:
            result = with_unreported(self._with_hazards(result, frame), frame.depth)
        return self.in_target_frame(result, frame)

    def in_target_frame(self, result: Result, frame: Frame) -> Result:
        """Takes `locate`'s result, which has no pose at all if the camera's is unknown."""
        if self._target_frame and frame.camera_pose:
            return transformed(result, frame.camera_pose, self._target_frame)
        return replace(result, target_frame=self._target_frame)

    def _with_kinds(self, wanted: Wanted) -> Wanted:
        """Asking for `cup` also asks for a taught `yellow_mug`, which is a kind of cup."""
        return replace(wanted, classes=self.detector.spec.with_kinds(wanted.classes))

    def _matches(self, result: Result, phrase: str) -> Sequence[Match]:
        assert self.finder
        return self.finder.matches(result, phrase)

    def _with_hazards(self, result: Result, frame: Frame) -> Result:
        """Grasps must also avoid the objects, and above all the blades, outside the `region`."""
        if self._region.box is None:
            return result
        whole = self._whole_image(frame)
        return replace(result, unreported=(*result.unreported, *whole.objects, *whole.unreported))

    def _whole_image(self, frame: Frame) -> Result:
        """A second pass of the network, without the `region`. It runs once a frame."""
        looked_at = self._looked_at
        if looked_at is None or looked_at[0] is not frame:
            found = self._without_robot(self.detector(frame.rgb), frame)
            looked_at = self._looked_at = frame, found
        return looked_at[1]

    def _robot_pixels(self, frame: Frame) -> Array | None:
        """Those of the frame's own mask and of the `robot_mask` parameter, together."""
        own, (height, width) = frame.robot_mask, frame.rgb.shape[:2]
        if own is not None and (own.dtype, own.shape) != (np.dtype(bool), (height, width)):
            raise AffordanceError(
                f"a frame's robot_mask must be bool {(height, width)}, not {own.dtype} {own.shape}"
            )
        if self._robot_mask is None:
            return own
        fixed = self._robot_mask.at_size(width, height)
        return fixed if own is None else fixed | own

    def _without_robot(self, result: Result, frame: Frame) -> Result:
        robot = self._robot_pixels(frame)
        return result if robot is None else without_robot(result, robot)

    def _why_no_poses(self, frame: Frame) -> str:
        if not frame.depth:
            return frame.no_depth
        if self._set_up_fault or not self._target_frame or frame.camera_pose:
            return self._set_up_fault
        return frame.no_camera_pose or (
            f"no transform to {self._target_frame!r}: only a bag or the node has TF"
        )


def new_finder(parameters: Parameters) -> ObjectFinder:
    model = ImageTextModel.load(parameters.model, parameters.device, parameters.runtime)
    return ObjectFinder(model)


class IntermittentPipeline:
    """For a recording: runs the network on one frame in `every`, and carries its result between."""

    def __init__(self, pipeline: Pipeline, every: int) -> None:
        self._pipeline, self._every = pipeline, every
        has_region = pipeline.parameters.region_box() is not None  # flow covers only the region
        self._propagator = Propagator(carries_people=not has_region)
        self._numbers = itertools.count()

    def __call__(self, frame: Frame, grasps: bool = False, people: bool = False) -> Result:
        pipeline = self._pipeline
        if self._every == 1 or frame.stamp_ns is None:
            return pipeline(frame, grasps, people)
        view, number = pipeline.view(frame.rgb, frame.name), next(self._numbers)
        moment = Moment(view, number, frame.stamp_ns, frame.frame_id)
        if number % self._every:
            self._propagator.follow(moment)
            located = pipeline.carry(self._propagator, frame)
        else:
            located = pipeline.locate(pipeline.detect(frame.rgb, frame.name), frame)
            located = pipeline.named(located, frame)
            self._propagator.take(located, moment, frame.depth)
        return pipeline.finish(located, frame, grasps, people=people)
