"""`affordance train`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError


def train(
    data: Annotated[list[Path], Argument(help="Datasets, or one YAML recipe.")],
    out: Annotated[Path, Option(file_okay=False, help="The model folder to write.")],
    preset: Annotated[str | None, Option(help="default, affordancenet or fsn.")] = None,
    steps: Annotated[int | None, Option(min=1, help="Steps, in place of the recipe's.")] = None,
    data_root: Annotated[
        Path | None, Option(help="What a recipe's data paths start from. Its own folder otherwise.")
    ] = None,
    work: Annotated[
        Path | None, Option(help="For made datasets and cached features. OUT.work otherwise.")
    ] = None,
    device: options.Device = defaults.DEVICE,
) -> None:
    """Train a model. The same command resumes a run that was stopped."""
    from affordance_perception.inference.devices import choose_device
    from affordance_training.training import run
    from affordance_training.training.preparation import Folders
    from affordance_training.training.recipe import Recipe, Source

    if any(path.suffix.lower() in (".yaml", ".yml") for path in data):
        if len(data) > 1:
            raise AffordanceError("give datasets or one recipe, not both")
        recipe, home = Recipe.read(data[0]), data[0].parent
    else:
        recipe, home = Recipe(sources=[Source(path=str(path)) for path in data]), Path()
    solver: dict[str, Any] = recipe.solver | ({"steps": steps} if steps else {})
    recipe = recipe.changed(preset=preset or recipe.preset, solver=solver)
    folders = Folders(data_root or home, home, work or Path(f"{out.resolve()}.work"))
    run.train(recipe, folders, out, choose_device(device))
    print(f"Wrote the model to {out}")
