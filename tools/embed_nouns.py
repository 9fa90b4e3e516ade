"""Writes the embeddings of the reference nouns and colours, which ship with the package."""

import numpy as np
from safetensors.numpy import save_file

from affordance_perception.language.image_text import ImageTextModel
from affordance_perception.language.matching import REFERENCES, reference_phrases


def main() -> None:
    model = ImageTextModel.load(device="cpu")
    rows = {
        name: np.array(list(map(model.embed_phrase, phrases)), np.float16)
        for name, phrases in reference_phrases().items()
    }
    save_file(rows, REFERENCES)


if __name__ == "__main__":
    main()
