"""Pretrained weights from the Hugging Face hub. Once cached, no connection is made."""

import hashlib
from pathlib import Path

from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

from affordance_perception.errors import AffordanceError

_FILE = "model.safetensors"
# The presets' backbones, by revision and SHA-256. Heads trained on a frozen backbone would
# give wrong results, with no error, on any other weights.
PINNED = {
    "vit_small_patch14_dinov2.lvd142m": (
        "4610ca143709d58a633b6397a74412c2c3842454",
        "04d27f3400d059fc0cfd7d17dd1909a75bf3ea8fb3eeb48b97cb99e57ee20081",
    ),
    "vit_base_patch14_reg4_dinov2.lvd142m": (
        "3b06466a5548c52b8b98822e1390987695fcbf82",
        "c24ecfb4a1d8ca79193f6b9efcffc461872a09ddac43a0931357e4802931a006",
    ),
    "vit_tiny_patch16_224.augreg_in21k_ft_in1k": (
        "7d3afdd0cf93ad84d986eb2d6bcc5812ebd0b106",
        "fecf81b492bd13ee7a5297cb74d1d417aac8bf7e1b7d96aed89c4691984587ed",
    ),
    "mobilenetv3_large_100.ra_in1k": (
        "96f46a1c52932f27492dff66c72378eb99b443a7",
        "f425af34cc1cead2b5d6211f789a1f30b94835dc32f9c0fcc5a916e4fd2dde85",
    ),
    "vgg16.tv_in1k": (
        "b8d8aa2dd860af9233c8c67385a8097fd6c35d3f",
        "57b026918159a6bf9faf8405c3a551903768e7138989d9c6224a14227203fad8",
    ),
    "resnet50.a1_in1k": (
        "767268603ca0cb0bfe326fa87277f19c419566ef",
        "773525d5821de224f8f30c33377b7a795d7863e08522698200d3217d3f2a41bb",
    ),
}


def keep_hub_quiet() -> None:
    """The hub client otherwise reports on its environment with each download."""
    constants.HF_HUB_DISABLE_TELEMETRY = True


def backbone_weights(name: str) -> Path:
    """A backbone that is not in `PINNED` comes from its main branch, unchecked."""
    revision, sha256 = PINNED.get(name, ("main", None))
    return hub_file(f"timm/{name}", _FILE, revision, "export", sha256)


def hub_file(
    repository: str, name: str, revision: str, verb: str, sha256: str | None = None
) -> Path:
    """`verb` is the command that puts the file into a model folder, for a robot that is offline."""
    # The same file may have been cached from main, under another revision.
    revisions = (revision, "main") if sha256 else (revision,)
    found = (try_to_load_from_cache(repository, name, revision=at) for at in revisions)
    cached = [Path(file) for file in found if isinstance(file, str)]
    for file in cached:
        if _matches(file, sha256):
            return file
    keep_hub_quiet()
    try:
        file = Path(
            hf_hub_download(repository, name, revision=revision, force_download=bool(cached))
        )
    except Exception as error:  # the client passes on the errors of whichever HTTP library it uses
        damage = f"{cached[0]} is damaged or holds other weights, and we " if cached else ""
        raise AffordanceError(
            f"{damage}cannot download {repository} from the Hugging Face hub "
            f"({type(error).__name__}): connect to the internet once, or run `affordance {verb} "
            "--model MODEL --out DIR` on a connected machine, and use that folder as the model"
        ) from error
    if not _matches(file, sha256):
        raise AffordanceError(
            f"the download {file} does not have the SHA-256 of {repository}, {sha256}: "
            "check any proxy, and HF_ENDPOINT"
        )
    return file


def _matches(file: Path, sha256: str | None) -> bool:
    if sha256 is None:
        return True
    digest = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            digest.update(block)
    return digest.hexdigest() == sha256
