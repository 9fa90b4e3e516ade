"""Pretrained backbone weights from the Hugging Face hub. Once cached, no connection is made."""

from pathlib import Path

from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache

from affordance_perception.errors import AffordanceError

_FILE = "model.safetensors"


def keep_hub_quiet() -> None:
    """The hub client otherwise reports on its environment with each download."""
    constants.HF_HUB_DISABLE_TELEMETRY = True


def backbone_weights(name: str) -> Path:
    repository = f"timm/{name}"
    cached = try_to_load_from_cache(repository, _FILE)
    if isinstance(cached, str):
        return Path(cached)
    keep_hub_quiet()
    try:
        return Path(hf_hub_download(repository, _FILE))
    except (
        Exception
    ) as error:  # the hub client passes on the errors of whichever HTTP library it uses
        raise AffordanceError(
            f"cannot download {repository} from the Hugging Face hub ({type(error).__name__}): "
            f"connect to the internet once, or copy the folder models--timm--{name} "
            f"from a machine that has it into {constants.HF_HUB_CACHE}"
        ) from error
