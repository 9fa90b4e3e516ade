"""A pickled NumPy array of numbers, read without running anything that the file names.

NumPy's own constructors are not called either: a crafted data type can make them follow pointers.
"""

import io
import pickle
import re
from pathlib import Path
from typing import Any

import numpy as np

from affordance_perception.structures.arrays import Array

_NAMES = re.compile(
    r"numpy\.(ndarray|dtype|_?core\.(multiarray\._reconstruct|numeric\._frombuffer))|_codecs\.encode"
)


class _Call:
    """Stands in for whatever the pickle calls, and only keeps the arguments."""

    arguments: tuple[Any, ...]
    state: tuple[Any, ...] = ()

    def __init__(self, *arguments: Any) -> None:
        self.arguments = arguments

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self.state = state


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if not _NAMES.fullmatch(f"{module}.{name}"):
            raise pickle.UnpicklingError(f"it holds {module}.{name}; only a NumPy array is read")
        return _Call


def read_pickled_array(path: Path) -> Array:
    found = _Reader(io.BytesIO(path.read_bytes()), encoding="latin1").load()
    if not isinstance(found, _Call):
        raise ValueError(f"it holds a {type(found).__name__}, not a NumPy array")
    if found.state:
        shape, kind, by_columns, data = found.state[-4:]
    else:  # protocol 5
        data, kind, shape, order = found.arguments
        by_columns = order == "F"
    if not re.fullmatch(r"[buif][1248]", kind.arguments[0]):
        raise ValueError("it holds an array of something other than numbers")
    data = data.arguments[0] if isinstance(data, _Call) else data
    values = np.frombuffer(
        data.encode("latin1") if isinstance(data, str) else data, kind.state[1] + kind.arguments[0]
    )
    return values.reshape(shape, order="F" if by_columns else "C")
