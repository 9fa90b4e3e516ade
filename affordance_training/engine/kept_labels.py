"""A labelling job's result as one small file beside its recipe, so that git can keep it.

It holds no pixels, and names each image from the data folder.
"""

import json
import lzma
import os
from pathlib import Path
from typing import Any

from affordance_perception.files import write_atomically
from affordance_training.data.dataset import blaming
from affordance_training.data.readers import DATASET_FILE, VALIDATION_FILE

_FILES = DATASET_FILE, VALIDATION_FILE


def holds_labels(file: Path, fingerprint: str) -> bool:
    with blaming(file):
        return file.exists() and _read(file)["fingerprint"] == fingerprint


def keep_labels(file: Path, fingerprint: str, dataset: Path, data: Path) -> None:
    files = {n: _moved(json.loads((dataset / n).read_bytes()), dataset, data) for n in _FILES}
    content = json.dumps({"fingerprint": fingerprint} | files).encode()
    write_atomically(file, lzma.compress(content))


def restore_labels(file: Path, dataset: Path, data: Path) -> None:
    kept = _read(file)
    for name in _FILES:
        write_atomically(dataset / name, json.dumps(_moved(kept[name], data, dataset)).encode())


def _read(file: Path) -> Any:
    return json.loads(lzma.decompress(file.read_bytes()))


def _moved(document: Any, old: Path, new: Path) -> Any:
    for image in document["images"]:
        image["file_name"] = Path(os.path.relpath(old / image["file_name"], new)).as_posix()
    return document
