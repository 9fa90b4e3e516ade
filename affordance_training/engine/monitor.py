"""Losses and overlays for TensorBoard, and a line for the terminal."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from itertools import cycle
from pathlib import Path
from statistics import fmean

from torch.utils.tensorboard import SummaryWriter

from affordance_perception.inference import Detector
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.visualization.overlay import draw_overlay
from affordance_training.data.records import ImageRecord

_SHOWN, _STEPS_A_POINT = 4, 10
_log = logging.getLogger(__name__)


class Monitor:
    def __init__(self, folder: Path, images: Sequence[ImageRecord]) -> None:
        self._writer = SummaryWriter(str(folder))
        self._shown = cycle(enumerate(images[:: -(-len(images) // _SHOWN)]))
        self._history: dict[str, list[float]] = defaultdict(list)

    def add(self, step: int, rate: float, losses: Sequence[dict[str, float]]) -> None:
        for name, value in (item for each in losses for item in each.items()):
            self._history[name].append(value)
        if step % _STEPS_A_POINT == 0:
            self._writer.add_scalar("learning rate", rate, step)
            for name, values in self._history.items():
                self._writer.add_scalar(f"loss/{name}", fmean(values[-_STEPS_A_POINT:]), step)

    def report(self, steps_done: int, share_done: float, network: AffordanceNetwork) -> None:
        means = (f"{name} {fmean(values):.3f}" for name, values in self._history.items())
        _log.info("Step %d, %.0f%%: %s", steps_done, 100 * share_done, ", ".join(means))
        self._history.clear()
        number, image = next(self._shown)
        rgb = image.read()
        overlay = draw_overlay(rgb, Detector(network)(rgb))
        self._writer.add_image(f"overlay/{number}", overlay, steps_done, dataformats="HWC")
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()
