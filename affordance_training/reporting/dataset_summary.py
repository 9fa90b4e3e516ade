"""A summary of a dataset: its counts, and one contact sheet."""

import io
from collections.abc import Sequence
from pathlib import Path

from affordance_perception.files import write_atomically
from affordance_training.data.checks import count_names
from affordance_training.data.dataset import Dataset
from affordance_training.data.records import ImageRecord
from affordance_training.reporting.contact_sheets import draw_sheet
from affordance_training.reporting.tables import TextTable, print_table

_OVERVIEW_IMAGES = 32


def print_counts(datasets: Sequence[Dataset]) -> None:
    splits = [[p for each in datasets for p in getattr(each, name)] for name in ("train", "val")]
    print(f"{len(splits[0])} training and {len(splits[1])} held-out images")
    counts = zip(*map(count_names, splits), strict=True)
    for heading, (train, val) in zip(("Class", "Affordance"), counts, strict=True):
        rows = [(name, str(train[name]), str(val[name])) for name in sorted(train | val)]
        print_table(TextTable((heading, "Objects in training", "Held out"), rows))


def write_overview(path: Path, images: Sequence[ImageRecord]) -> None:
    """One sheet: an image of each class first, then an even spread of the rest."""
    first = {i.class_name: p for p in reversed(images) for i in p.instances}
    spread = images[:: -(-len(images) // _OVERVIEW_IMAGES)]
    chosen = list(dict.fromkeys([*first.values(), *spread]))[:_OVERVIEW_IMAGES]
    content = io.BytesIO()
    draw_sheet(chosen, None).save(content, "PNG" if path.suffix.lower() == ".png" else "JPEG")
    write_atomically(path, content.getvalue())
