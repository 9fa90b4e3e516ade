"""The training loop."""

import logging
import signal
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from typing import Any

import torch
from torch import nn
from tqdm import tqdm

from affordance_perception.errors import AffordanceError
from affordance_perception.model.network import AffordanceNetwork
from affordance_perception.model.roi_heads.class_agnostic import ClassAgnosticRoiHeads
from affordance_training.data.sampler import StepSampler
from affordance_training.engine.checkpoints import Checkpoint, Progress
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.gradients import Metrics, StepGradients
from affordance_training.engine.loader import (
    STOP_SIGNALS,
    Example,
    TrainingSet,
    load_steps,
    usual_workers,
)
from affordance_training.engine.monitor import Monitor
from affordance_training.engine.muon import Muon, hidden_weights
from affordance_training.engine.recipe import Solver

_EMPTY_BELOW = 0.02
_BAR = "Training {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}"
_log = logging.getLogger(__name__)


def rate_factor(solver: Solver, step: int, done: float) -> float:
    """`done` is the share of the run, which a time limit may put ahead of the `step`."""
    first = max((each for each in solver.restarts if each <= step), default=0)
    last = min((each for each in solver.restarts if step < each < solver.steps), default=None)
    if last:
        done = (step - first) / (last - first)
    else:
        done = (done * solver.steps - first) / (solver.steps - first)
    decay = (1 if done < 0.75 else 0.1) if solver.schedule == "drop" else min(1, 1.5 * (1 - done))
    return decay * min(1, (step - first + 1) / (solver.warm_up_steps + 1))


def rate_shares(network: AffordanceNetwork, solver: Solver) -> dict[nn.Parameter, float]:
    """Each weight's share of the learning rate. The part masks and person mask get all of it."""
    heads, shares = network.roi_heads, dict.fromkeys(network.parameters(), solver.detector_rate)
    if solver.naming_rate is not None and isinstance(heads, ClassAgnosticRoiHeads):
        shares |= dict.fromkeys(heads.naming_head.parameters(), solver.naming_rate)
    layers = network.part_neck, network.cell_labels, network.people_neck, heads.affordance_head
    return shares | {weight: 1 for layer in layers if layer for weight in layer.parameters()}


def _parameter_groups(
    network: AffordanceNetwork, weights: list[nn.Parameter], solver: Solver
) -> list[dict[str, Any]]:
    shares = rate_shares(network, solver)
    return [
        {
            "params": [w for w in weights if (shares[w], w.ndim > 1) == (share, is_matrix)],
            "weight_decay": solver.weight_decay * is_matrix,
            "rate_share": share,
        }
        for share in sorted({shares[weight] for weight in weights})
        for is_matrix in (True, False)
    ]


class Trainer:
    """A step averages its images' gradients over threads and processes."""

    def __init__(
        self,
        network: AffordanceNetwork,
        solver: Solver,
        gradients: StepGradients,
        group: ProcessGroup,
    ) -> None:
        self._network, self._solver, self._group = network, solver, group
        self._gradients = gradients
        self._images = -(-solver.pictures_per_step // group.world_size) * group.world_size
        groups = _parameter_groups(network, gradients.weights, solver)
        rate, options = solver.learning_rate, dict[str, Any](betas=(0.9, 0.98), fused=True)
        self._optimiser: torch.optim.Optimizer
        if solver.optimiser == "sgd":
            self._optimiser = torch.optim.SGD(groups, rate, momentum=0.9)
        elif solver.optimiser == "adamw":
            self._optimiser = torch.optim.AdamW(groups, rate, **options)
        else:
            outputs = [network.proposals.predict, *network.roi_heads.output_layers()]
            outputs += [network.cell_labels] if network.cell_labels else []
            outputs += [network.people_neck.output] if network.people_neck else []
            self._optimiser = Muon(groups, hidden_weights(network, outputs), rate, **options)

    def run(
        self,
        dataset: TrainingSet,
        data_digest: str,
        checkpoint: Checkpoint,
        monitor: Monitor | None,
        seconds: float | None,
    ) -> int:
        """Ends after the solver's steps or `seconds`, whichever is first. Returns the steps."""
        network, solver, group = self._network, self._solver, self._group
        at = checkpoint.restore(network, self._optimiser, data_digest)
        if at.steps_done:
            _log.info("Resuming after step %d", at.steps_done)

        def share_done() -> float:
            return min(1, max(at.steps_done / solver.steps, at.seconds_spent / (seconds or 1e99)))

        saved = time.monotonic()
        started = saved - at.seconds_spent
        bar = tqdm(
            total=1,
            initial=share_done(),
            bar_format=_BAR,
            leave=False,
            disable=None if monitor else True,
        )
        steps = range(at.steps_done, solver.steps)
        workers = (
            usual_workers(network.device)
            if solver.loader_workers is None
            else solver.loader_workers
        )
        batches = load_steps(
            dataset, StepSampler(steps, self._images, group.rank, group.world_size), workers
        )
        with bar, closing(batches), self._threads() as threads, _stop_requests() as stop:
            while share_done() < 1:
                if at.steps_done in solver.restarts:
                    self._optimiser.state.clear()
                rate = solver.learning_rate * rate_factor(solver, at.steps_done, share_done())
                metrics = self._step(threads, next(batches), at.steps_done, rate)
                now = time.monotonic()
                # All follow the main process's clock, so that they take the same steps.
                due = now - saved >= solver.checkpoint_every_s
                states = group.all_gather((now - started, due, stop.is_set(), metrics))
                (at.seconds_spent, due, *_), stopped = states[0], any(each[2] for each in states)
                metrics = [each for state in states for each in state[3]]
                if monitor:
                    monitor.add(at.steps_done, rate, [each.losses for each in metrics])
                at.steps_done += 1
                self._watch_masks(at, metrics)
                bar.set_postfix_str(f"step {at.steps_done}", refresh=False)
                bar.update(share_done() - bar.n)

                if due or stopped or share_done() == 1:
                    checkpoint.save(network, self._optimiser, at)
                    if stopped:
                        raise AffordanceError(
                            f"stopped and saved after step {at.steps_done}; run it again to resume"
                        )
                    if monitor:
                        bar.clear()
                        monitor.report(at.steps_done, share_done(), network)
                    saved = time.monotonic()
        network.eval()
        return at.steps_done

    def _step(
        self,
        threads: ThreadPoolExecutor,
        batch: list[Callable[[], Example]],
        step: int,
        rate: float,
    ) -> list[Metrics]:
        self._network.train()
        weights = self._gradients.weights
        metrics, gradients = self._gradients.of_step(batch, step, threads)
        self._group.average(gradients)
        for weight, gradient in zip(weights, gradients, strict=True):
            weight.grad = gradient
        if not torch.nn.utils.clip_grad_norm_(weights, self._solver.max_gradient_norm).isfinite():
            raise AffordanceError(
                f"the gradient is not finite at step {step}: lower the learning rate"
            )
        for group in self._optimiser.param_groups:
            group["lr"] = rate * group.get("rate_share", 1)
        self._optimiser.step()
        return metrics

    def _watch_masks(self, at: Progress, metrics: list[Metrics]) -> None:
        fills = [each.mask_fill for each in metrics if each.mask_fill is not None]
        is_empty = self._solver.mask_rois != 0 and max(fills, default=0) < _EMPTY_BELOW
        at.steps_without_masks = at.steps_without_masks + 1 if is_empty else 0
        if at.steps_without_masks >= self._solver.empty_mask_steps:
            cause = (
                "the network gives only background where the labels have parts. See that the "
                "parts fill their boxes on `affordance check`'s sheet, or lower the learning rate"
                if fills
                else "no view shows an object with parts. Label more, or larger, objects"
            )
            raise AffordanceError(
                f"the masks have been empty for {at.steps_without_masks} steps: {cause}"
            )

    @contextmanager
    def _threads(self) -> Iterator[ThreadPoolExecutor]:
        """On a CPU the heads' operations are too small to split, so each image gets a core.

        On a GPU, one image's targets are matched while another is computed.
        """
        cores, images = torch.get_num_threads(), self._images // self._group.world_size
        count = min(cores if self._network.device.type == "cpu" else 2, images)
        each = max(1, cores // count)
        torch.set_num_threads(each)
        try:
            with ThreadPoolExecutor(count, "train", torch.set_num_threads, (each,)) as pool:
                yield pool
        finally:
            torch.set_num_threads(cores)


@contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    """Ctrl-C and a scheduler's SIGTERM wait for the end of the step."""
    asked = threading.Event()
    numbers = STOP_SIGNALS if threading.current_thread() is threading.main_thread() else ()
    before = {number: signal.signal(number, lambda *_: asked.set()) for number in numbers}
    try:
        yield asked
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
