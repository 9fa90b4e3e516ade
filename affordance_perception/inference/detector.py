"""The one way from a picture to a Result, for the node, the command line and the evaluator."""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import torch

from affordance_perception import defaults
from affordance_perception.arrays import Rgb
from affordance_perception.errors import AffordanceError
from affordance_perception.inference.assembly import Candidate, assemble
from affordance_perception.inference.devices import choose_device
from affordance_perception.inference.result import Result
from affordance_perception.inference.selection import select_boxes
from affordance_perception.model.boxes import mask_windows
from affordance_perception.model.folder import load_model
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.model.spec import Selection

_MASKS_AT_ONCE = 8  # the paper's branch needs 120 MB for each


class Detector:
    """Finds objects and their affordances: ``Detector.load("default")(rgb)``."""

    def __init__(
        self,
        network: AffordanceNetwork,
        *,
        score_threshold: float | None = None,
        priority: Sequence[str] | str = (),
    ) -> None:
        self.network, self.spec = network.eval(), network.spec
        self.priority = self.spec.vocabulary.priority_with(priority)
        self.selection = self.spec.selection
        if score_threshold is not None:
            self.selection = self.selection.changed(score_threshold=score_threshold)

    @classmethod
    def load(
        cls,
        model: str | Path = defaults.MODEL,
        *,
        device: str = defaults.DEVICE,
        score_threshold: float | None = None,
        priority: Sequence[str] | str = (),
    ) -> "Detector":
        """Takes a shipped model's name or a model folder.

        `priority` puts affordances ahead of the model's own order. Without `score_threshold`,
        the model's own applies.
        """
        chosen = choose_device(device)
        return cls(load_model(model).to(chosen), score_threshold=score_threshold, priority=priority)

    @property
    def device(self) -> torch.device:
        return self.network.device

    def __call__(self, rgb: Rgb) -> Result:
        return self._result(self._candidates(rgb, self.selection), rgb)

    def with_runners_up(self, rgb: Rgb, least_score: float) -> tuple[Result, Result]:
        """From one pass: the usual Result, and one down to `least_score`, as box AP needs."""
        threshold = self.selection.score_threshold
        found = self._candidates(
            rgb, self.selection.changed(score_threshold=min(least_score, threshold))
        )
        passed = [each for each in found if each.score >= threshold]
        return self._result(passed or found[: self.selection.best_box_if_none], rgb), self._result(
            found, rgb
        )

    def _result(self, candidates: list[Candidate], rgb: Rgb) -> Result:
        objects = assemble(candidates, self.spec, self.priority)
        return Result(rgb.shape[1], rgb.shape[0], self.spec.vocabulary.affordances, objects)

    def _candidates(self, rgb: Rgb, selection: Selection) -> list[Candidate]:
        is_rgb = isinstance(rgb, np.ndarray) and rgb.dtype == np.uint8 and rgb.shape[2:] == (3,)
        if not is_rgb or not rgb.size:
            given = (
                f"{rgb.dtype} {rgb.shape}" if isinstance(rgb, np.ndarray) else type(rgb).__name__
            )
            raise AffordanceError(
                f"expected a uint8 RGB array of shape (height, width, 3), not {given}"
            )
        on_gpu = self.device.type == "cuda"
        with (
            torch.inference_mode(),
            torch.autocast("cuda", torch.float16) if on_gpu else nullcontext(),
        ):
            return self._run(rgb, selection)

    def _run(self, rgb: Rgb, selection: Selection) -> list[Candidate]:
        network, (height, width) = self.network, rgb.shape[:2]
        pixels = network.normalise(to_input_size(rgb, self.spec))
        features = network.neck(network.backbone(pixels))
        found = select_boxes(network, features, selection)
        if not len(found.scores):
            return []

        to_source = found.boxes.new_tensor([width / pixels.shape[3], height / pixels.shape[2]] * 2)
        boxes = found.boxes * to_source
        windows = mask_windows(boxes, self.spec.architecture.affordance_head.margin, height, width)
        batches = zip(
            windows.split(_MASKS_AT_ONCE), found.class_ids.split(_MASKS_AT_ONCE), strict=True
        )
        logits = [network.affordance_head(features, pixels, w / to_source, c) for w, c in batches]
        columns = (
            found.class_ids.tolist(),
            found.scores.tolist(),
            boxes.cpu().numpy(),
            windows.long().cpu().numpy(),
            torch.cat(logits).cpu().numpy(),
        )
        return [Candidate(*fields) for fields in zip(*columns, strict=True)]
