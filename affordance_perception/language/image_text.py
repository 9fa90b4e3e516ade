"""SigLIP 2, which embeds images and phrases so that those that match lie close together."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError, explain_missing
from affordance_perception.inference.devices import choose_device, exclusive_use
from affordance_perception.inference.names import runtime_name
from affordance_perception.model.folder import find_model
from affordance_perception.structures.arrays import Array, Rgb

REPOSITORY, REVISION = "google/siglip2-base-patch16-224", "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2"
FOLDER = "image_text_model"
"""Where `affordance export --open-vocabulary` puts it in a model folder."""
IMAGE_SIDE = 192
"""The model was trained at 224. This takes a quarter less time, and finds as many objects."""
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
    def load(
        model: str | Path = defaults.MODEL,
        device: str = defaults.DEVICE,
        runtime: str = defaults.RUNTIME,
    ) -> "ImageTextModel":
        """`model` is the detector's name or folder, which may hold a copy for offline use.

        The last one that was loaded is kept, and returned again, until `forget` is called.
        """
        chosen = choose_device(device)
        compiles = (
            chosen.type == "cpu" and runtime_name(runtime) != "torch" and find_spec("openvino")
        )
        return _loaded(image_text_files(model)[0].parent, chosen, bool(compiles))

    @staticmethod
    def forget() -> None:
        _loaded.cache_clear()

    def __init__(self, folder: Path, device: torch.device, uses_openvino: bool = False) -> None:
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
        patches = (IMAGE_SIDE // network.config.vision_config.patch_size) ** 2
        self._encode_image = _encoder(network.vision_model, patches, False, uses_openvino)
        self._encode_text = _encoder(network.text_model, _TOKENS, True, uses_openvino)
        self.embed_phrase = lru_cache(_CACHED_PHRASES)(self._embed_phrase)

    def embed_images(self, images: Sequence[Rgb]) -> Array:
        """Takes squares of `IMAGE_SIDE`."""
        batches = torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2).split(_BATCH)
        return np.concatenate([self._run(self._image_tower, each) for each in batches])

    def logits(self, images: Array, phrases: Array) -> Array:
        """Takes embeddings. At a logit of 0, the model gives a match a probability of 0.5."""
        return np.asarray(images @ phrases.T * self._scale + self._bias)

    def _embed_phrase(self, phrase: str) -> Array:
        options = {"padding": "max_length", "max_length": _TOKENS, "truncation": True}
        ids = self._tokenizer(f"a photo of a {phrase}.", **options)["input_ids"]
        return np.asarray(self._run(self._text_tower, torch.tensor([ids]))[0])

    def _image_tower(self, images: torch.Tensor) -> Any:
        tower, pixels = self._network.vision_model, (images / 127.5 - 1).to(self._dtype)
        tokens = self._encode_image(tower.embeddings(pixels, interpolate_pos_encoding=True))
        return tower.head(tower.post_layernorm(tokens))

    def _text_tower(self, ids: torch.Tensor) -> Any:
        tower = self._network.text_model
        return tower.head(tower.final_layer_norm(self._encode_text(tower.embeddings(ids))[:, -1]))

    @torch.inference_mode()
    def _run(self, tower: Any, inputs: torch.Tensor) -> Array:
        torch.set_num_threads(self._threads)  # a new thread may have met a runtime's limit
        with exclusive_use(self._device):
            embeddings = tower(inputs.to(self._device))
            return functional.normalize(embeddings.float(), dim=1).cpu().numpy()


def _encoder(
    tower: Any, tokens: int, last_only: bool, uses_openvino: bool
) -> Callable[[torch.Tensor], torch.Tensor]:
    if not uses_openvino:
        return lambda embedded: tower.encoder(embedded).last_hidden_state
    from affordance_perception.language.encoders import compiled_encoder

    return compiled_encoder(tower.encoder, tokens, last_only)


_loaded = lru_cache(1)(ImageTextModel)
