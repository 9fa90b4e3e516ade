"""`affordance export`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from affordance_perception import defaults
from affordance_perception.cli import options


def export(
    out: Annotated[Path, Option(file_okay=False, help="A new or empty folder.")],
    model: options.Model = defaults.MODEL,
    onnx: Annotated[bool, Option(help="Add model.onnx, for TensorRT and other runtimes.")] = True,
    open_vocabulary: Annotated[
        bool, Option(help="Add the image-text model for text queries: 1.5 GB.")
    ] = False,
    width: options.Side = 640,
    height: options.Side = 480,
) -> None:
    """Export a model for offline use. It includes an ONNX file for the given image size."""
    from affordance_perception.export import bundle

    bundle.export(model, out, (width, height) if onnx else None, open_vocabulary)
    print(f"Wrote the model to {out}")
