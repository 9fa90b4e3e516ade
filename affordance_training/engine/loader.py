"""Loading and augmenting. An example depends only on the seed, its step and its place in it."""

import os
import signal
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.read_ahead import read_ahead
from affordance_training.data.sampler import StepSampler
from affordance_training.data.views import View
from affordance_training.engine.augmented_views import AugmentedViews

STOP_SIGNALS = signal.SIGINT, signal.SIGTERM
_MOST_WORKERS = 8


@dataclass(frozen=True)
class Example:
    view: View
    is_distilled: bool
    """Whether the starting model's answers are its targets."""
    seed: int
    """For the loss's own choices."""


@dataclass(frozen=True)
class TrainingSet(Dataset[Example | AffordanceError]):
    seed: int
    views: AugmentedViews
    distillation_views: AugmentedViews | None = None
    distilled_per_step: int = 0

    def __getitem__(self, index: tuple[int, int]) -> Example | AffordanceError:
        """An error is returned, since one raised in a worker would come back as a traceback."""
        distilled = self.distillation_views if index[1] < self.distilled_per_step else None
        views, rng = distilled or self.views, np.random.default_rng([self.seed, *index])
        try:
            view = views[views.sampler.draw(rng, index[0])]
        except AffordanceError as error:
            return error
        return Example(view, distilled is not None, int(rng.integers(2**31)))


def usual_workers(device: torch.device) -> int:
    """On a CPU, workers would only take cores from the training, and add copying."""
    cores = (os.cpu_count() or 1) // int(os.environ.get("LOCAL_WORLD_SIZE", 1))
    return 0 if device.type == "cpu" else min(_MOST_WORKERS, max(1, cores - 1))


def load_steps(
    dataset: TrainingSet, sampler: StepSampler, workers: int
) -> Generator[list[Callable[[], Example]], None, None]:
    """Each step's examples. With no workers, the thread that calls for one makes it."""
    if not workers:
        for indices in sampler:
            yield [partial(lambda index: _raising(dataset[index]), index) for index in indices]
        return
    loader = DataLoader(
        dataset,
        batch_sampler=sampler,
        num_workers=workers,
        collate_fn=list,
        worker_init_fn=partial(_start_worker, os.getpid()),
        generator=torch.Generator(),  # or it would draw from the global one
    )
    batches = iter(loader)  # the workers are forked here, before another thread runs
    with read_ahead(each for each in batches) as ready:  # a batch takes long to unpickle
        for examples in ready:
            yield [partial(_raising, example) for example in examples]


def _raising(example: Example | AffordanceError) -> Example:
    if isinstance(example, AffordanceError):
        raise example
    return example


def _start_worker(trainer_pid: int, _: int) -> None:
    cv2.setNumThreads(0)
    signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    threading.Thread(target=_stop_only_for, args=[trainer_pid], daemon=True).start()


def _stop_only_for(trainer_pid: int) -> None:
    """A terminal or a scheduler signals every process, but the trainer needs us until it saves."""
    while signal.sigwaitinfo(STOP_SIGNALS).si_pid != trainer_pid:
        pass
    os._exit(0)
