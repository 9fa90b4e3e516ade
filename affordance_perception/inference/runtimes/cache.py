"""Converted models and passed checks, on disk. An entry must be whole, and for these weights."""

import hashlib
import logging
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import timm
import torch
from safetensors.numpy import load, save

from affordance_perception.files import write_atomically
from affordance_perception.model.network import AffordanceNetwork, weights_digest
from affordance_perception.structures.arrays import Array

_MOST_ENTRIES, _DIGEST_BYTES = {"converted": 6, "checked": 200}, 32
_PACKAGE = Path(__file__).parents[2]
_log = logging.getLogger(__name__)


def cached(
    network: AffordanceNetwork,
    converter: str,
    convert: Callable[[], dict[str, Array]],
    kind: str = "converted",
) -> dict[str, Array]:
    """`converter` names the tool and its version."""
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    path = home / "affordance_perception" / f"{_identity(network, converter)}.{kind}"
    with suppress(OSError), path.open("rb") as file:
        digest, content = file.read(_DIGEST_BYTES), file.read()
        if hashlib.sha256(content).digest() == digest:
            with suppress(OSError):
                path.touch()
            return load(content)

    arrays = convert()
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
    return arrays


def _identity(network: AffordanceNetwork, converter: str) -> str:
    described = converter, torch.__version__, timm.__version__, network.spec.architecture
    digest = hashlib.sha256((repr(described) + weights_digest(network)).encode())
    for source in sorted([*_PACKAGE.glob("model/*.py"), *Path(__file__).parent.glob("*.py")]):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:32]
