"""`affordance check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from affordance_perception import defaults
from affordance_perception.cli import options
from affordance_perception.errors import AffordanceError

Accept = Annotated[
    list[str] | None,
    Option(metavar="NAME", help="Accept a name that looks like a typo. May be repeated."),
]


def check(
    data: Annotated[list[Path], Argument(help="Datasets.")],
    sheet: Annotated[
        Path | None,
        Option(help="A new file for the contact sheet. The default is contact_sheet_N.jpg."),
    ] = None,
    model: options.Model = defaults.MODEL,
    accept: Accept = None,
) -> None:
    """Check a dataset for problems. Also counts its labels and draws a contact sheet."""
    from itertools import count

    from affordance_perception.files import refuse_to_replace
    from affordance_perception.model.folder import read_spec
    from affordance_training.data.checks import checked, typos
    from affordance_training.data.readers import read_splits
    from affordance_training.data.records import clean_name
    from affordance_training.reporting.dataset_summary import print_counts, write_overview

    refuse_to_replace(sheet)
    known = read_spec(model).vocabulary
    datasets = checked([read_splits(path) for path in data])
    images = [image for each in datasets for image in each.images]
    print_counts(datasets)
    faults = [fault for each in datasets for fault in each.faults]
    faults += typos(images, known.parts, known.priority, list(map(clean_name, accept or ())))
    print(*faults or ["No faults"], sep="\n")
    if images:
        names = (Path(f"contact_sheet_{number}.jpg") for number in count(1))
        sheet = sheet or next(name for name in names if not name.exists())
        write_overview(sheet, images)
        print(f"Wrote a contact sheet to {sheet}")
    if faults:
        raise AffordanceError(f"faults in the data: {len(faults)}")
