"""The training loop."""

import logging
import math
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import fmean

import numpy as np
import torch
from torch import Tensor

from affordance_perception.errors import AffordanceError
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.progress import progress
from affordance_training.training.checkpoints import Checkpoint
from affordance_training.training.features import FeatureCache
from affordance_training.training.losses import MultiTaskLoss
from affordance_training.training.mix import Mix
from affordance_training.training.recipe import Solver

_REPORT_EVERY_S = 60
_log = logging.getLogger(__name__)


def rate_factor(solver: Solver, step: int) -> float:
    done = step / solver.steps
    decay = (1 if done < 0.75 else 0.1) if solver.schedule == "drop" else min(1, 1.5 * (1 - done))
    return decay * min(1, (step + 1) / (solver.warm_up_steps + 1))


class Trainer:
    def __init__(
        self,
        network: AffordanceNetwork,
        solver: Solver,
        mix: Mix,
        features: FeatureCache,
        loss: MultiTaskLoss,
        seed: int,
    ) -> None:
        self._network, self._solver, self._seed = network, solver, seed
        self._mix, self._features, self._loss = mix, features, loss
        self._weights = [weight for weight in network.parameters() if weight.requires_grad]
        groups = [
            {
                "params": [w for w in self._weights if w.ndim > 1],
                "weight_decay": solver.weight_decay,
            },
            {"params": [w for w in self._weights if w.ndim <= 1], "weight_decay": 0.0},
        ]
        self._optimiser = (
            torch.optim.SGD(groups, solver.learning_rate, momentum=0.9)
            if solver.optimiser == "sgd"
            else torch.optim.AdamW(groups, solver.learning_rate, betas=(0.9, 0.98), fused=True)
        )

    def run(self, checkpoint: Checkpoint) -> None:
        network, solver = self._network.train(), self._solver
        first = checkpoint.restore(network, self._optimiser)
        if first:
            _log.info("Resuming after step %d", first)
        history, reported = defaultdict(list), time.monotonic()
        with self._workers() as workers:
            for step in progress(range(first, solver.steps), "Training"):
                jobs = [(step, number) for number in range(solver.pictures_per_step)]
                terms, gradients = zip(*workers.map(self._gradients, jobs), strict=True)
                self._update(step, gradients)
                for name, value in (item for each in terms for item in each.items()):
                    history[name].append(value)
                if time.monotonic() - reported > _REPORT_EVERY_S or step + 1 == solver.steps:
                    checkpoint.save(network, self._optimiser, step + 1)
                    means = (f"{name} {fmean(values):.3f}" for name, values in history.items())
                    _log.info("Step %d of %d: %s", step + 1, solver.steps, ", ".join(means))
                    history, reported = defaultdict(list), time.monotonic()
        network.eval()

    @contextmanager
    def _workers(self) -> Iterator[ThreadPoolExecutor]:
        """On a CPU the heads' operations are too small to split, so each picture gets a core."""
        cores = torch.get_num_threads()
        count = (
            min(cores, self._solver.pictures_per_step) if self._network.device.type == "cpu" else 1
        )
        torch.set_num_threads(cores // count)
        try:
            with ThreadPoolExecutor(
                count, "train", torch.set_num_threads, (cores // count,)
            ) as pool:
                yield pool
        finally:
            torch.set_num_threads(cores)

    def _gradients(self, job: tuple[int, int]) -> tuple[dict[str, float], Sequence[Tensor | None]]:
        rng = np.random.default_rng([self._seed, *job])
        view = self._mix.draw(rng)
        pixels = self._network.normalise(view.rgb)
        generator = torch.Generator().manual_seed(int(rng.integers(2**31)))
        terms = self._loss(view, pixels, self._features(view, pixels), generator)
        values = {name: term.item() for name, term in terms.items()}
        if not math.isfinite(sum(values.values())):
            raise AffordanceError(
                f"the loss is not finite at step {job[0]}: lower the learning rate"
            )
        total = torch.stack(list(terms.values())).sum() / self._solver.pictures_per_step
        return values, torch.autograd.grad(total, self._weights, allow_unused=True)

    def _update(self, step: int, gradients: Sequence[Sequence[Tensor | None]]) -> None:
        for weight, shares in zip(self._weights, zip(*gradients, strict=True), strict=True):
            weight.grad = torch.zeros_like(weight)
            for share in shares:
                if share is not None:
                    weight.grad += share
        torch.nn.utils.clip_grad_norm_(self._weights, self._solver.max_gradient_norm)
        for group in self._optimiser.param_groups:
            group["lr"] = self._solver.learning_rate * rate_factor(self._solver, step)
        self._optimiser.step()
