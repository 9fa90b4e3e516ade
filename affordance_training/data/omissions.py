"""What a dataset holds that is not used in full. Nothing is left out without a word."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from affordance_perception.sources.folders import find_files
from affordance_perception.sources.image_files import IMAGE_ENDINGS
from affordance_training.data import iit, umd
from affordance_training.data.dataset import Dataset, listing

SHEETS_FOLDER, SHEET_FILES = "sheets", "sheet_[0-9][0-9][0-9][0-9].jpg"
"""The contact sheets that `label` leaves in a dataset."""
RENDER_OPTIONS_FILE = "options.txt"


def omissions(dataset: Dataset, path: Path) -> Iterator[str]:
    if dataset.test:
        yield (
            f"{path}: {len(dataset.test)} test images are neither trained on nor scored, "
            "since there is a validation split; `evaluate --all-splits` scores them too"
        )
    images = dataset.images
    if ignored := Counter(i.class_name for p in images for i in p.instances if i.ignore):
        counts = ", ".join(f"{count} {name}" for name, count in ignored.most_common())
        yield f"{path}: marked as a crowd, difficult or ignored, so not learnt or scored: {counts}"
    if loose := [each.path for each in images if each.loose_parts]:
        yield listing(path, "images with labelled pixels in no box, which are only scored", loose)
    if path.is_dir():
        files = filter(_may_hold_labels, find_files(path, {".json", ".xml", ".mat", ".txt"}))
        if unread := _other_than(list(files), list(dataset.files)):
            yield listing(path, "files not read, being in no split or not this layout's", unread)


def unlabelled_images(dataset: Dataset, folder: Path) -> Iterator[str]:
    used = [each.path for each in dataset.images]
    used += (folder / SHEETS_FOLDER).glob(SHEET_FILES)
    if not dataset.faults and (rest := _other_than(find_files(folder, IMAGE_ENDINGS), used)):
        yield listing(folder, "images not used, having no labels", rest)


def _may_hold_labels(file: Path) -> bool:
    if file.parent.name in ("camera", "cameras") or file.with_name(RENDER_OPTIONS_FILE).exists():
        return False  # calibrations, and the copy of each frame's labels that `render` resumes from
    if file.suffix.lower() == ".txt":
        return bool({iit.MAPS_FOLDER, "labels"} & {name.lower() for name in file.parts[-3:-1]})
    return file.suffix.lower() != ".mat" or file.name.lower().endswith(umd.LABEL_ENDING)


def _other_than(files: Sequence[Path], used: Sequence[Path]) -> list[Path]:
    real = set(map(os.path.realpath, used))
    return [file for file in files if os.path.realpath(file) not in real]
