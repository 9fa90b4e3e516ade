"""`affordance train`."""

import logging
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError
from affordance_training.cli.check import Accept

_log = logging.getLogger(__name__)


def train(
    data: Annotated[list[Path], Argument(help="Datasets, or one YAML recipe.")],
    out: Annotated[Path, Option(file_okay=False, help="The model folder to write.")],
    init: Annotated[
        str | None, Option(metavar="NAME_OR_DIR", help="Teach this model, such as default.")
    ] = None,
    minutes: Annotated[
        float | None, Option(min=0.01, help="Shorten the training to end in this time.")
    ] = None,
    steps: Annotated[int | None, Option(min=1, help="The number of training steps.")] = None,
    val: Annotated[
        list[Path] | None, Option(help="A dataset to score on. May be repeated.")
    ] = None,
    classes: Annotated[
        str, Option(metavar="NAME,NAME,...", help="Add only these of the data's classes.")
    ] = "",
    own_classes_only: Annotated[
        bool,
        Option("--own-classes-only", help="Remove the classes of --init that are not in the data."),
    ] = False,
    skip_faulty: Annotated[
        bool, Option("--skip-faulty", help="Leave out images in which `check` finds a problem.")
    ] = False,
    accept: Accept = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a model in OUT.")] = False,
    preset: Annotated[
        str | None, Option(help="default, large, fast, affordancenet or fsn.")
    ] = None,
    data_root: Annotated[
        Path | None,
        Option(help="The folder that a recipe's paths start from. By default, the recipe's."),
    ] = None,
    work: Annotated[
        Path | None,
        Option(help="The folder for logs, generated datasets and caches. By default, OUT.work."),
    ] = None,
    device: options.Device = defaults.DEVICE,
) -> None:
    """Teach a model more classes, or train one. The same command resumes a stopped training."""
    options.refuse_missing(*(() if data_root else data), *(val or ()))
    from affordance_perception.inference.devices import choose_device
    from affordance_training.engine import run
    from affordance_training.engine.distributed import process_group
    from affordance_training.engine.output import CHECKPOINT_FILE
    from affordance_training.engine.preparation import Folders
    from affordance_training.engine.recipe import PAPER_PRESETS, Recipe
    from affordance_training.engine.sources import Source
    from affordance_training.few_shot.teaching import teach
    from affordance_training.reporting.teaching_verdict import print_verdict
    from affordance_training.reporting.training_scores import print_training_scores

    if any(path.suffix.lower() in (".yaml", ".yml") for path in data):
        if len(data) > 1:
            raise AffordanceError("give datasets or one recipe, not both")
        recipe, home = Recipe.read(data[0]), data[0].parent
    else:
        sources = [Source(path=str(path)) for path in data]
        if preset not in PAPER_PRESETS:
            sources = [each.changed(zoom=(0.7, 1.25), mingled=0.6) for each in sources]
        recipe, home = Recipe(sources=sources), Path()
        if not init and not preset:
            _log.info("Training from scratch. With few images, --init default works far better")
    given: dict[str, Any] = {
        "init": init,
        "minutes": minutes,
        "preset": preset,
        "classes": [name for name in classes.split(",") if name.strip()],
        "own_classes_only": own_classes_only,
        "skip_faulty": skip_faulty,
        "accept": recipe.accept + (accept or []),
        "validation": [str(path.absolute()) for path in val or ()],
        "solver": recipe.solver | ({"steps": steps} if steps else {}),
    }
    recipe = recipe.changed(**{key: value for key, value in given.items() if value})
    folders = Folders(data_root or home, home, work or Path(f"{out.resolve()}.work"))
    with process_group(choose_device(device)) as group:
        if not group.is_main:
            logging.getLogger("affordance_training").setLevel(logging.ERROR)
        # An interrupted training run is resumed, and never turned into teaching.
        if not recipe.teaches or group.all_gather((out / CHECKPOINT_FILE).exists())[0]:
            outcome = run.train(recipe, folders, out, group, overwrite)
            if group.is_main:
                print_training_scores(outcome.scores, outcome.held_out)
        elif group.is_main:
            teach(recipe, folders, out, group.device, overwrite, print_verdict)
    if group.is_main:
        print(f"Wrote the model to {out}")
