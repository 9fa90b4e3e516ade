"""`affordance render`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from affordance_perception.errors import AffordanceError
from affordance_training.synthesis.layout_names import LayoutName


def render(
    out: Annotated[Path, Option(file_okay=False, help="The dataset folder to write.")],
    scenes: Annotated[int, Option(min=1, help="How many tables to render.")] = 10,
    frames: Annotated[
        int, Option(min=1, help="Frames of each scene, as the camera circles it.")
    ] = 1,
    width: Annotated[int, Option(min=32, max=4096)] = 640,
    height: Annotated[int, Option(min=32, max=4096)] = 480,
    seed: Annotated[int, Option(min=0)] = 0,
    packed: Annotated[
        bool, Option("--packed", help="Upright objects that hide each other, seen at an angle.")
    ] = False,
    layout: Annotated[
        LayoutName,
        Option(help="workshop: tools that have no class. small_objects: up to 120 small objects."),
    ] = "mixed",
    meshes: Annotated[
        Path | None, Option(exists=True, help="A folder of npz and GLB meshes.")
    ] = None,
    textures: Annotated[
        Path | None, Option(exists=True, help="A folder of table textures.")
    ] = None,
) -> None:
    """Render labelled synthetic table scenes, with depth. Run it again to resume."""
    from affordance_training.synthesis.catalogue import CLASSES
    from affordance_training.synthesis.dataset import load_textures, render_dataset
    from affordance_training.synthesis.meshes import load_meshes

    objects = load_meshes(meshes, CLASSES, {}) if meshes else []
    if meshes and not objects:
        raise AffordanceError(f"{meshes}: no usable npz or GLB mesh in this folder")
    finishes = load_textures(textures) if textures else []
    render_dataset(
        out,
        scenes,
        frames=frames,
        size=(width, height),
        seed=seed,
        packed=packed,
        layout=layout,
        meshes=objects,
        textures=finishes,
    )
    print(f"Wrote {scenes * frames} frames to {out}")
