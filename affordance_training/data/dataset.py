"""What a reader gives: the pictures of each split, and the faults of those that it left out."""

import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from affordance_perception.errors import AffordanceError
from affordance_training.data.records import ImageRecord


@dataclass
class Dataset:
    train: list[ImageRecord] = field(default_factory=list)
    val: list[ImageRecord] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)
    """Each starts with its file."""
    is_benchmark: bool = False
    """Whether it is for scoring alone."""

    @contextmanager
    def reading(self, path: Path | str) -> Iterator[None]:
        """Notes what goes wrong with this file, and goes on to the next."""
        try:
            with blaming(path):
                yield
        except AffordanceError as error:
            self.faults.append(str(error))

    def whole(self) -> "Dataset":
        if self.faults:
            more = f" (`affordance check` lists {len(self.faults)} faults)" * (len(self.faults) > 1)
            raise AffordanceError(self.faults[0] + more)
        return self


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Turns what goes wrong with a label file into an error that names it."""
    try:
        yield
    except AffordanceError:
        raise
    except KeyError as error:
        raise AffordanceError(f"{path}: an entry lacks the key {error}") from error
    except FileNotFoundError as error:
        raise AffordanceError(f"{error.filename}: this label file is missing") from error
    except _UNREADABLE as error:
        raise AffordanceError(f"{path}: cannot read the labels: {error}") from error


_UNREADABLE = (
    *(OSError, EOFError, SyntaxError, pickle.UnpicklingError),
    *(ValueError, TypeError, AttributeError, IndexError),
)
