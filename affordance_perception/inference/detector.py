"""The one way from a picture to a Result, for the node, the command line and the evaluator."""

import copy
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cache
from pathlib import Path

import numpy as np
import torch

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.inference.assembly import Candidate, assemble
from affordance_perception.inference.enlarging import coarse_size, enlarged
from affordance_perception.inference.loading import Loading
from affordance_perception.inference.runtimes.choice import (
    first_sound_runtime,
    runtime_choices,
)
from affordance_perception.inference.runtimes.rehearsal import CAMERA_SIZES, rehearsing
from affordance_perception.inference.runtimes.runtime import Runtime
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.spec import Selection
from affordance_perception.model.stages import Lap, no_lap
from affordance_perception.structures.arrays import Rgb
from affordance_perception.structures.result import Result


class Detector:
    """Finds objects and their affordances: ``Detector.load("default")(rgb)``.

    Threads may share one; their pictures take turns.
    """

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
        self.spec, self._turn = network.spec, threading.Lock()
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
        """In PyTorch. Where a compiled model serves, it is built only for those who ask."""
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

        On a GPU it captures every graph, for this picture size and for the usual cameras'.
        """
        rules, runtime = self.selection.changed(best_box_if_none=True), self._runtime
        sizes = [(width, height)]
        if runtime.captures_graphs:
            sizes, runtime = [*sizes, *CAMERA_SIZES], rehearsing(runtime, self.spec)
        for columns, rows in sizes:
            self._candidates(np.zeros((rows, columns, 3), np.uint8), rules, no_lap, runtime)

    def __call__(self, rgb: Rgb, lap: Lap = no_lap) -> Result:
        result = self._result(self._candidates(rgb, self.selection, lap), rgb)
        lap("labels and parts")
        return result

    def with_runners_up(self, rgb: Rgb, least_score: float) -> tuple[Result, Result]:
        """From one pass: the usual Result, and one down to `least_score`, as box AP needs."""
        threshold = self.selection.score_threshold
        rules = self.selection.changed(score_threshold=min(least_score, threshold))
        found = self._candidates(rgb, rules, no_lap)
        passed = [each for each in found if each.score >= threshold]
        passed = passed or found[: rules.best_box_if_none]
        usual = self._result(passed, rgb)
        return usual, usual if len(passed) == len(found) else self._result(found, rgb)

    def _set_rules(self, score_threshold: float | None, priority: Sequence[str] | str) -> None:
        self.priority = self.spec.vocabulary.priority_with(priority)
        self.selection = self.spec.selection
        if score_threshold is not None:
            self.selection = self.selection.changed(score_threshold=score_threshold)

    def _result(self, candidates: list[Candidate], rgb: Rgb) -> Result:
        height, width = rgb.shape[:2]
        objects = enlarged(assemble(candidates, self.spec, self.priority), width, height, self.spec)
        return Result(width, height, self.spec.vocabulary.affordances, objects)

    def _candidates(
        self, rgb: Rgb, selection: Selection, lap: Lap, runtime: Runtime | None = None
    ) -> list[Candidate]:
        is_rgb = isinstance(rgb, np.ndarray) and rgb.dtype == np.uint8 and rgb.shape[2:] == (3,)
        if not is_rgb or not rgb.size:
            given = (
                f"{rgb.dtype} {rgb.shape}" if isinstance(rgb, np.ndarray) else type(rgb).__name__
            )
            raise AffordanceError(
                f"expected a uint8 RGB array of shape (height, width, 3), not {given}"
            )
        threads = self._runtime.torch_threads
        with self._turn, torch.inference_mode(), _limited(threads) if threads else nullcontext():
            return self._run(rgb, selection, lap, runtime or self._runtime)

    def _run(self, rgb: Rgb, selection: Selection, lap: Lap, runtime: Runtime) -> list[Candidate]:
        pixels = self._network.normalise(to_input_size(rgb, self.spec))
        lap("resizing")
        # The paper's mask head takes a CPU a second for each box, and runners-up need no mask.
        is_slow = self.spec.architecture.affordance_head.resizing == "robust"
        found = self._network(
            pixels,
            selection,
            grid=coarse_size(rgb.shape[1], rgb.shape[0], self.spec),
            least_mask_score=self.selection.score_threshold * is_slow,
            stages=runtime.stages,
            graphs=runtime.graphs,
            lap=lap,
        )
        # Of each mask, only its class's few labels leave the device, and all in one copy.
        class_ids, rows = found.class_ids.tolist(), found.mask_rows.tolist()
        masks = found.all_logits
        labels = [self.spec.label_ids(class_id) for class_id in class_ids[: len(rows)]]
        planes = [
            row * masks.shape[1] + i for row, ids in zip(rows, labels, strict=True) for i in ids
        ]
        wanted = masks.flatten(0, 1)[planes].cpu().numpy()
        logits = np.split(wanted, np.cumsum([len(ids) for ids in labels], dtype=int))[:-1]
        logits += [np.zeros((1, 1, 1), "f")] * (len(class_ids) - len(rows))
        columns = found.scores.tolist(), found.boxes.cpu().numpy(), found.windows.cpu().numpy()
        return [Candidate(*fields) for fields in zip(class_ids, *columns, logits, strict=True)]


@contextmanager
def _limited(threads: int) -> Iterator[None]:
    before = torch.get_num_threads()
    torch.set_num_threads(threads)
    try:
        yield
    finally:
        torch.set_num_threads(before)
