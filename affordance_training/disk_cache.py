"""A network's answers on disk, keyed by what it was asked, so that none is computed twice."""

import hashlib
import io
from collections.abc import Callable
from pathlib import Path

import numpy as np

from affordance_perception.files import write_atomically
from affordance_perception.structures.arrays import Array


class DiskCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __call__(
        self, compute: Callable[[], dict[str, Array]], *question: Array | str | int
    ) -> dict[str, Array]:
        digest = hashlib.sha256()
        for array in map(np.asarray, question):
            digest.update(repr(array.shape).encode() + array.tobytes())
        path = self._folder / f"{digest.hexdigest()[:32]}.npz"
        if not path.exists():
            buffer = io.BytesIO()
            np.savez(buffer, **compute())  # type: ignore[arg-type]
            write_atomically(path, buffer.getvalue())
        with np.load(path) as stored:
            return dict(stored)
