"""The one way from a picture to a Result, for the node, the command line and the evaluator."""

import copy
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import numpy as np
import torch

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.inference.assembly import Candidate, assemble
from affordance_perception.inference.enlarging import coarse_size, enlarged
from affordance_perception.inference.runtimes.choice import (
    first_sound_runtime,
    runtime_choices,
)
from affordance_perception.model.folder import load_model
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
        network: AffordanceNetwork,
        *,
        runtime: str = "torch",
        device: str | None = None,
        score_threshold: float | None = None,
        priority: Sequence[str] | str = (),
    ) -> None:
        """Without `device`, it runs where the network is."""
        self.spec = network.spec
        self._set_rules(score_threshold, priority)
        choices = runtime_choices(runtime, device or str(network.device))
        self.network, self._runtime, self.fallbacks = first_sound_runtime(network.eval(), choices)
        """`fallbacks` says why each quicker runtime was passed over."""
        self._turn = threading.Lock()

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
        runtime_choices(runtime, device)  # a slip in either is told before the slow load
        rules: dict[str, Any] = {"score_threshold": score_threshold, "priority": priority}
        return cls(load_model(model), runtime=runtime, device=device, **rules)

    def with_rules(
        self, score_threshold: float | None = None, priority: Sequence[str] | str = ()
    ) -> "Detector":
        """A detector that shares this one's compiled model."""
        other = copy.copy(self)
        other._set_rules(score_threshold, priority)
        return other

    @property
    def device(self) -> torch.device:
        return self.network.device

    @property
    def runtime(self) -> str:
        """With its precision, as in ``openvino bf16``."""
        return self._runtime.name

    def warm_up(self, width: int = 640, height: int = 480) -> None:
        """Runs every stage, since a runtime's first calls are its slow ones."""
        blank = np.zeros((height, width, 3), np.uint8)
        for _ in range(2 if self.device.type == "cuda" else 1):
            self._candidates(blank, self.selection.changed(best_box_if_none=True), no_lap)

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

    def _candidates(self, rgb: Rgb, selection: Selection, lap: Lap) -> list[Candidate]:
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
            return self._run(rgb, selection, lap)

    def _run(self, rgb: Rgb, selection: Selection, lap: Lap) -> list[Candidate]:
        pixels = self.network.normalise(to_input_size(rgb, self.spec))
        lap("resizing")
        # The paper's mask head takes a CPU a second for each box, and runners-up need no mask.
        is_slow = self.spec.architecture.affordance_head.resizing == "robust"
        found = self.network(
            pixels,
            selection,
            grid=coarse_size(rgb.shape[1], rgb.shape[0], self.spec),
            least_mask_score=self.selection.score_threshold * is_slow,
            stages=self._runtime.stages,
            lap=lap,
        )
        class_ids, masks = found.class_ids.tolist(), found.mask_logits.cpu().numpy()
        logits = [
            masks[i, self.spec.label_ids(class_id)] if i < len(masks) else np.zeros((1, 1, 1), "f")
            for i, class_id in enumerate(class_ids)
        ]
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
