"""A disk cache of converted models and passed checks, keyed by the weights and checksummed."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from safetensors.numpy import load, save

from affordance_perception.files import write_atomically
from affordance_perception.structures.arrays import Array

if TYPE_CHECKING:  # entries are read before torch is imported
    from affordance_perception.model.network import AffordanceNetwork

_MOST_ENTRIES, _DIGEST_BYTES = {"converted": 6, "checked": 200, "started": 12}, 32
_PACKAGE = Path(__file__).parents[2]
_log = logging.getLogger(__name__)


def cached(
    network: "AffordanceNetwork",
    converter: str,
    convert: Callable[[], dict[str, Array]],
    kind: str = "converted",
) -> dict[str, Array]:
    """`converter` names the tool and its version."""
    name = identity(network, converter)
    if (arrays := read_entry(name, kind)) is None:
        write_entry(name, kind, arrays := convert())
    return arrays


def read_entry(name: str, kind: str) -> dict[str, Array] | None:
    path = _path(name, kind)
    with suppress(OSError), path.open("rb", buffering=0) as file:
        digest, content = file.read(_DIGEST_BYTES), file.read()
        if hashlib.sha256(content).digest() == digest:
            with suppress(OSError):
                path.touch()
            return load(content)
    return None


def write_entry(name: str, kind: str, arrays: dict[str, Array]) -> None:
    path = _path(name, kind)
    content = save(arrays)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_atomically(path, hashlib.sha256(content).digest() + content)
        entries = sorted(path.parent.glob(f"*.{kind}"), key=lambda each: -each.stat().st_mtime)
        for unused in entries[_MOST_ENTRIES[kind] :]:
            unused.unlink(missing_ok=True)
    except OSError as error:
        _log.warning(
            "Each start will prepare the model again, unless XDG_CACHE_HOME is set: %s", error
        )


def identity(network: "AffordanceNetwork", converter: str) -> str:
    from affordance_perception.model.network import weights_digest

    return entry_name(converter, repr(network.spec.architecture), weights_digest(network))


def entry_name(*facts: str) -> str:
    """It also changes with the libraries and with our own code."""
    digest = hashlib.sha256(repr((*facts, version("torch"), version("timm"))).encode())
    for source in sorted([*_PACKAGE.glob("model/**/*.py"), *Path(__file__).parent.glob("*.py")]):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:32]


def _path(name: str, kind: str) -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return home / "affordance_perception" / f"{name}.{kind}"
