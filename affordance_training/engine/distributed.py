"""The processes of one run: a single one, or those that `torchrun` started."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed

_Value = TypeVar("_Value")
_PATIENCE = timedelta(hours=12)  # the others wait while the data is rendered and labelled


@dataclass(frozen=True)
class ProcessGroup:
    device: torch.device
    rank: int = 0
    world_size: int = 1

    @property
    def is_main(self) -> bool:
        """The main process alone prints and writes the model."""
        return self.rank == 0

    def average(self, tensors: list[Tensor]) -> None:
        """Each becomes its mean over the processes."""
        if self.world_size > 1:
            for pending in [distributed.all_reduce(each, async_op=True) for each in tensors]:
                pending.wait()
            torch._foreach_div_(tensors, self.world_size)

    def all_gather(self, value: _Value) -> list[_Value]:
        """Every process's value, by rank. It waits for them all."""
        values: list[Any] = [value] * self.world_size
        if self.world_size > 1:
            distributed.all_gather_object(values, value)
        return values

    @contextmanager
    def main_process_first(self) -> Iterator[None]:
        if not self.is_main:
            self.all_gather(None)
        yield
        if self.is_main:
            self.all_gather(None)


@contextmanager
def process_group(device: torch.device) -> Iterator[ProcessGroup]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield ProcessGroup(device)
        return
    if device.type == "cuda":
        device = torch.device("cuda", int(os.environ["LOCAL_RANK"]))
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield ProcessGroup(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
