"""SigLIP 2, which embeds images and phrases so that those that match lie close together."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError, explain_missing
from affordance_perception.inference.devices import choose_device, exclusive_use
from affordance_perception.model.folder import find_model
from affordance_perception.structures.arrays import Array, Rgb

REPOSITORY, REVISION = "google/siglip2-base-patch16-224", "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"
FOLDER = "image_text_model"
"""Where `affordance export --open-vocabulary` puts it in a model folder."""
IMAGE_SIDE = 224
_FILES = "config.json", "tokenizer_config.json", "tokenizer.json", "model.safetensors"
_TOKENS, _BATCH, _CACHED_PHRASES = 64, 8, 1024


def image_text_files(model: str | Path) -> list[Path]:
    """From the model's folder, or else the Hugging Face cache, or else the hub itself."""
    from affordance_perception.hub import hub_file

    if (own := find_model(model) / FOLDER).is_dir():
        return [own / name for name in _FILES]
    return [hub_file(REPOSITORY, name, REVISION, "export --open-vocabulary") for name in _FILES]


class ImageTextModel:
    """Embeddings have unit length. Threads may share one model."""

    @staticmethod
    def load(model: str | Path = defaults.MODEL, device: str = defaults.DEVICE) -> "ImageTextModel":
        """`model` is the detector's name or folder, which may hold a copy for offline use.

        The last one that was loaded is kept, and returned again, until `forget` is called.
        """
        return _loaded(image_text_files(model)[0].parent, choose_device(device))

    @staticmethod
    def forget() -> None:
        _loaded.cache_clear()

    def __init__(self, folder: Path, device: torch.device) -> None:
        try:
            import transformers
        except ModuleNotFoundError as error:
            raise AffordanceError(explain_missing(error)) from error
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._device, self._threads = device, torch.get_num_threads()
        self._dtype = torch.float16 if self._device.type == "cuda" else torch.float32
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
            network = transformers.SiglipModel.from_pretrained(folder)
        except Exception as error:  # each of its libraries has errors of its own
            raise AffordanceError(f"{folder}: cannot load the image-text model: {error}") from error
        self._scale, self._bias = network.logit_scale.exp().item(), network.logit_bias.item()
        with exclusive_use(self._device):
            self._network: Any = network.to(self._device, self._dtype).eval()
        self.embed_phrase = lru_cache(_CACHED_PHRASES)(self._embed_phrase)

    def embed_images(self, images: Sequence[Rgb]) -> Array:
        """Takes squares of `IMAGE_SIDE`."""
        batches = torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2).split(_BATCH)
        vision = self._network.vision_model
        return np.concatenate([self._run(vision, (b / 127.5 - 1).to(self._dtype)) for b in batches])

    def logits(self, images: Array, phrases: Array) -> Array:
        """Takes embeddings. At a logit of 0, the model gives a match a probability of 0.5."""
        return np.asarray(images @ phrases.T * self._scale + self._bias)

    def _embed_phrase(self, phrase: str) -> Array:
        options = {"padding": "max_length", "max_length": _TOKENS, "truncation": True}
        ids = self._tokenizer(f"a photo of a {phrase}.", **options)["input_ids"]
        return np.asarray(self._run(self._network.text_model, torch.tensor([ids]))[0])

    @torch.inference_mode()
    def _run(self, tower: Any, inputs: torch.Tensor) -> Array:
        torch.set_num_threads(self._threads)  # a new thread may have met a runtime's limit
        with exclusive_use(self._device):
            embeddings = tower(inputs.to(self._device)).pooler_output
            return functional.normalize(embeddings.float(), dim=1).cpu().numpy()


_loaded = lru_cache(1)(ImageTextModel)
