"""What a reader gives: the pictures of each split, and the faults of those that it left out."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_training.data.records import Picture


@dataclass
class Dataset:
    train: list[Picture] = field(default_factory=list)
    val: list[Picture] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """Each starts with its file."""

    @contextmanager
    def reading(self, path: Path | str) -> Iterator[None]:
        """Notes what goes wrong with this file, and goes on to the next."""
        try:
            yield
        except AffordanceError as error:
            self.faults.append(str(error))
        except KeyError as error:
            self.faults.append(f"{path}: an entry lacks the key {error}")
        except FileNotFoundError as error:
            self.faults.append(f"{error.filename}: this label file is missing")
        except _UNREADABLE as error:
            self.faults.append(f"{path}: cannot read the labels: {error}")

    def whole(self) -> "Dataset":
        if self.faults:
            more = f" (`affordance check` lists {len(self.faults)} faults)" * (len(self.faults) > 1)
            raise AffordanceError(self.faults[0] + more)
        return self


_UNREADABLE = (
    *(OSError, EOFError, SyntaxError, pickle.UnpicklingError),
    *(ValueError, TypeError, AttributeError, IndexError),
)
