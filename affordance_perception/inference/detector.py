"""`Detector`: the inference code that the node, the command line and the evaluator all use."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torchvision.ops import box_iou

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.inference.assembly import Assembly
from affordance_perception.inference.devices import exclusive_use
from affordance_perception.inference.enlarging import coarse_size, enlarged, person_mask
from affordance_perception.inference.loading import Loading
from affordance_perception.inference.runtimes.choice import first_sound_runtime, runtime_choices
from affordance_perception.inference.runtimes.runtime import CAMERA_SIZES, Runtime, warming_up
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.outputs import Detections, Prediction
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.spec import Selection
from affordance_perception.model.stages import Timer, no_timer
from affordance_perception.model.vocabulary import BLADE
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import DetectedObject, Result

_LEAST_PROMPTED_SCORE, _WORN_SHARE = 0.08, 0.6


class Detector:
    """Finds objects and their affordances: ``Detector.load()(rgb)``. Threads may share one."""

    def __init__(
        self,
        network: AffordanceNetwork | Loading,
        *,
        runtime: str = "torch",
        device: str | None = None,
        score_threshold: float | None = None,
        priority: Sequence[str] | str = (),
    ) -> None:
        """Without `device`, it runs where the network is. A `Loading` has chosen both already."""
        self.spec, self._lock = network.spec, threading.Lock()
        self._set_rules(score_threshold, priority)
        self._whole: Callable[[], AffordanceNetwork] | None = None
        if isinstance(network, Loading):
            started = network.finish()
            if not started[0].backbone.has_body:
                self._whole = cache(network.stored.network)
        else:
            choices = runtime_choices(runtime, device or str(network.device))
            started = first_sound_runtime(network.eval(), choices)
        self._network, self._runtime, self.fallbacks = started
        """`fallbacks` says why each quicker runtime was passed over."""

    @classmethod
    def load(
        cls,
        model: str | Path = defaults.MODEL,
        *,
        device: str = defaults.DEVICE,
        runtime: str = defaults.RUNTIME,
        score_threshold: float | None = None,
        priority: Sequence[str] | str = (),
    ) -> "Detector":
        """Takes a shipped model's name or a model folder.

        `priority` puts affordances ahead of the model's own order. Without `score_threshold`,
        the model's own applies.
        """
        loading = Loading(model, device, runtime)
        return cls(loading, score_threshold=score_threshold, priority=priority)

    def with_rules(
        self, score_threshold: float | None = None, priority: Sequence[str] | str = ()
    ) -> "Detector":
        """A detector that shares this one's compiled model."""
        other = copy.copy(self)
        other._set_rules(score_threshold, priority)
        return other

    @property
    def network(self) -> AffordanceNetwork:
        """The PyTorch module. With a compiled runtime, it is built on first access."""
        return self._whole() if self._whole else self._network

    @property
    def device(self) -> torch.device:
        return self._network.device

    @property
    def runtime(self) -> str:
        """With its precision, as in ``openvino bf16``."""
        return self._runtime.name

    def warm_up(self, width: int = 640, height: int = 480) -> None:
        """Runs every stage, since a runtime's first calls are its slow ones.

        On a GPU it captures every graph, for this image size and for the usual cameras'.
        """
        rules, runtime = self.selection.changed(best_box_if_none=True), self._runtime
        sizes = [(width, height)]
        if runtime.captures_graphs:
            sizes, runtime = [*sizes, *CAMERA_SIZES], warming_up(runtime, self._network)
        for columns, rows in sizes:
            blank = np.zeros((rows, columns, 3), np.uint8)
            with self._running():
                self._assembly(self._detect(blank, rules, runtime=runtime).detections, blank)

    def __call__(self, rgb: Rgb, timer: Timer = no_timer) -> Result:
        """Objects that only a raised score threshold leaves out are kept as `unreported`."""
        threshold = self.selection.score_threshold
        rules = min(self.selection, self.spec.selection, key=lambda each: each.score_threshold)
        with self._running():
            found = self._detect(rgb, rules, timer)
            assembly, empty = self._assembly(found.detections, rgb), self._empty(found, rgb)
            # A user's priority can hide a blade under another object, and grasps must avoid it.
            usual, size = self.spec.vocabulary.priority, self._grid(rgb)
            hides_blades = self.priority != usual and self.priority[0] != BLADE
            hidden = hides_blades and Assembly.of(found.detections, size, self.spec, usual)
        timer("mask assembly")
        unreported = self._objects(hidden, rgb) if hidden else ()
        result = _with_objects(replace(empty, unreported=unreported), self._objects(assembly, rgb))
        timer("parts")
        if self.selection.best_box_if_none and result.objects:
            threshold = min(threshold, result.objects[0].score)
        return result.above(threshold)

    def with_runners_up(self, rgb: Rgb, least_score: float) -> tuple[Result, Result]:
        """Runs the network once, and returns the usual Result and one down to `least_score`.

        The second is needed to compute box AP.
        """
        threshold = self.selection.score_threshold
        rules = self.selection.changed(score_threshold=min(least_score, threshold))
        uses_masks = rules.mask_scoring or rules.mask_nms  # otherwise runners-up need no masks
        with self._running():
            predicted = self._detect(rgb, rules, mask_threshold=0 if uses_masks else threshold)
            found, empty = predicted.detections, self._empty(predicted, rgb)
            passed = max(int((found.scores >= threshold).sum()), rules.best_box_if_none)
            both = [self._assembly(each, rgb) for each in (found[:passed], found)]
        first, every = (_with_objects(empty, self._objects(each, rgb)) for each in both)
        return first, every

    def at(self, rgb: Rgb, prompt: Sequence[float]) -> DetectedObject | None:
        """The object at a pixel (x, y) or in a box (x0, y0, x1, y1), even under the threshold.

        It may overlap the objects of a Result. It is None where the network sees no object.
        """
        rules = self.selection.changed(score_threshold=_LEAST_PROMPTED_SCORE, max_objects=8)
        with self._running():
            predicted = self._detect(rgb, rules, prompt=[*prompt, *prompt][:4])
            found, empty = predicted.detections, self._empty(predicted, rgb)
            for index in range(len(found.scores)):
                alone = self._objects(self._assembly(found[[index]], rgb), rgb)
                if (objects := _with_objects(empty, alone).objects) and _fits(objects[0], prompt):
                    return objects[0]
        return None

    def _set_rules(self, score_threshold: float | None, priority: Sequence[str] | str) -> None:
        self.priority = self.spec.vocabulary.priority_with(priority)
        self.selection = self.spec.selection
        if score_threshold is not None:
            self.selection = self.selection.changed(score_threshold=score_threshold)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """The runtime's outputs are valid only inside this block."""
        with self._lock, exclusive_use(self.device), torch.inference_mode():
            before = torch.get_num_threads()
            torch.set_num_threads(self._runtime.torch_threads or before)
            try:
                yield
            finally:
                torch.set_num_threads(before)

    def _detect(
        self,
        rgb: Rgb,
        rules: Selection,
        timer: Timer = no_timer,
        runtime: Runtime | None = None,
        mask_threshold: float = 0,
        prompt: Sequence[float] = (),
    ) -> Prediction:
        is_rgb = isinstance(rgb, np.ndarray) and rgb.dtype == np.uint8 and rgb.shape[2:] == (3,)
        if not is_rgb or not rgb.size:
            given = (
                f"{rgb.dtype} {rgb.shape}" if isinstance(rgb, np.ndarray) else type(rgb).__name__
            )
            raise AffordanceError(
                f"expected a uint8 RGB array of shape (height, width, 3), not {given}"
            )
        pixels = self._network.normalise(to_input_size(rgb, self.spec))
        timer("resizing")
        runtime, box = runtime or self._runtime, None
        if prompt:
            scale = np.divide(pixels.shape[2:], rgb.shape[:2])[::-1]
            box = pixels.new_tensor(np.tile(scale, 2) * prompt)
        return self._network(
            pixels,
            rules,
            grid=self._grid(rgb),
            mask_threshold=mask_threshold,
            prompt=box,
            stages=runtime.stages,
            graphs=runtime.graphs,
            timer=timer,
        )

    def _assembly(self, found: Detections, rgb: Rgb) -> Assembly:
        return Assembly.of(found, self._grid(rgb), self.spec, self.priority)

    def _objects(self, assembly: Assembly, rgb: Rgb) -> tuple[DetectedObject, ...]:
        return enlarged(assembly.objects(), rgb.shape[1], rgb.shape[0], self.spec)

    def _empty(self, found: Prediction, rgb: Rgb) -> Result:
        """The Result without its objects."""
        (height, width), names = rgb.shape[:2], self.spec.vocabulary.affordances
        people = None if found.people is None else person_mask(found.people, width, height)
        return Result(width, height, names, (), is_at_limit=bool(found.at_limit), people=people)

    def _grid(self, rgb: Rgb) -> tuple[int, int]:
        return coarse_size(rgb.shape[1], rgb.shape[0], self.spec)


def _with_objects(result: Result, objects: tuple[DetectedObject, ...]) -> Result:
    """Whatever lies mostly within the person mask, such as a sleeve, is not reported."""
    if (people := result.people) is None or not people.any():
        return replace(result, objects=objects)
    worn = [
        each
        for each in objects
        if (people[each.window] & (each.mask > 0)).sum() > _WORN_SHARE * (each.mask > 0).sum()
    ]
    ordered = enumerate(sorted(objects, key=worn.__contains__), 1)
    numbered = tuple(replace(each, instance=number) for number, each in ordered)
    return replace(result, objects=numbered).choosing(range(1, len(objects) - len(worn) + 1))


def _fits(found: DetectedObject, prompt: Sequence[float]) -> bool:
    if len(prompt) == 4:
        return bool(box_iou(*torch.tensor([[found.box], [prompt]]).float()) >= 0.5)
    (x, y), (x0, y0, x1, y1) = map(int, prompt), found.box
    return x0 <= x < x1 and y0 <= y < y1 and bool(found.mask[y - y0, x - x0])
