"""What a reader gives: the images of each split, and the faults of those that it left out."""

import lzma
import pickle
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from PIL.Image import DecompressionBombError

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
    test: list[ImageRecord] = field(default_factory=list)
    """A test split beside a validation one. A lone one is read as `val`."""
    notes: list[str] = field(default_factory=list)
    """What is left out without being a fault."""
    files: set[Path] = field(default_factory=set, compare=False)
    """The label files that are accounted for."""

    @property
    def splits(self) -> dict[str, list[ImageRecord]]:
        return {"train": self.train, "val": self.val, "test": self.test}

    @property
    def images(self) -> list[ImageRecord]:
        return self.train + self.val + self.test

    @contextmanager
    def reading(self, path: Path | str) -> Iterator[None]:
        """Notes what goes wrong with this file, and goes on to the next."""
        self.files.add(Path(path))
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


def listing(source: Path, what: str, files: Sequence[Path]) -> str:
    shown = ", ".join(map(str, files[:3])) + ", ..." * (len(files) > 3)
    return f"{source}: {what}: {len(files)} ({shown})"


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
    *(OSError, EOFError, SyntaxError, pickle.UnpicklingError, lzma.LZMAError),
    *(ValueError, TypeError, AttributeError, IndexError, OverflowError, DecompressionBombError),
)
