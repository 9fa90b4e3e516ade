"""Exports a model folder that works offline."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import (
    EXEMPLARS_FILE,
    SPEC_FILE,
    find_model,
    load_model,
    save_model,
)

ONNX_FILE = "model.onnx"


def export(
    model: str, out: Path, image_size: tuple[int, int] | None, open_vocabulary: bool = False
) -> None:
    """With a camera's `image_size`, it adds ONNX. The folder appears whole or not at all."""
    if out.exists() and any(out.iterdir()):
        raise AffordanceError(f"{out} is not empty; choose another folder")
    network = load_model(model)
    # The backbone's weights now come from the folder, so no hub is asked.
    network.spec = network.spec.changed(architecture={"backbone": {"pretrained": False}})
    out.mkdir(parents=True, exist_ok=True)
    partial = Path(mkdtemp(prefix=".", suffix=".partial", dir=out))
    try:
        save_model(network, partial)
        if (exemplars := find_model(model) / EXEMPLARS_FILE).exists():
            shutil.copy(exemplars, partial)
        if open_vocabulary:
            from affordance_perception.language.image_text import FOLDER, image_text_files

            (partial / FOLDER).mkdir()
            for file in image_text_files(model):
                shutil.copyfile(file, partial / FOLDER / file.name)
        if image_size:
            from affordance_perception.export.onnx_graph import write_onnx

            write_onnx(network, partial / ONNX_FILE, *image_size)
        for file in sorted(
            partial.iterdir(), key=lambda each: each.name == SPEC_FILE
        ):  # model.json comes last
            file.rename(out / file.name)
    finally:
        shutil.rmtree(partial)
