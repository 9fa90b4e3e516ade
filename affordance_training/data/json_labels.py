"""JSON label files of every kind: LabelMe, COCO and region lists."""

from dataclasses import replace
from pathlib import Path

from affordance_perception.progress import progress
from affordance_perception.yaml_files import read_json
from affordance_training.data.coco import read_coco
from affordance_training.data.dataset import Dataset
from affordance_training.data.labelme import parse_labelme
from affordance_training.data.records import IGNORED
from affordance_training.data.regions import parse_regions
from affordance_training.data.splits import hints_at_validation, split_of

_LARGEST_FILE_GB = 2


def read_json_labels(files: list[Path], folder: Path | None) -> Dataset:
    """In a folder, names such as val/ or instances_val.json hold images out."""
    dataset, classes, from_labelme = Dataset(), set[str](), set[Path]()
    trained_on = set[str]()
    for file in progress(files, "Reading labels") if len(files) > 1 else files:
        with dataset.reading(file):
            if file.stat().st_size > _LARGEST_FILE_GB * 10**9:
                raise ValueError(f"it is over the limit of {_LARGEST_FILE_GB} GB")
            document, stem = read_json(file), file.stem if folder else ""
            first = document[0] if isinstance(document, list) and document else document
            keys = first if isinstance(first, dict) else {}
            if "shapes" in keys or "imagePath" in keys:
                images, stem = [parse_labelme(document, file)], ""
                classes |= {each.class_name for each in images[0].instances} - {IGNORED}
                from_labelme.add(file)
            elif "regions" in keys and isinstance(document, list):
                images = parse_regions(document, file)
            elif isinstance(document, dict) and ("images" in keys or "annotations" in keys):
                coco = read_coco(document, file)
                images = coco.train
                dataset.faults += coco.faults
            elif folder is None:
                raise ValueError("it is not a LabelMe file, a COCO file or a region list")
            else:  # a calibration, or some tool's settings
                dataset.files.remove(file)
                continue
            folders = file.parent.relative_to(folder).parts if folder else ()
            dataset.splits[split := split_of(folders, stem)].extend(images)
            trained_on.update([*folders, stem] if split == "train" else ())

    for name in sorted(filter(hints_at_validation, trained_on)):
        dataset.notes.append(f"{folder}: {name!r} is not held out; name it val if it should be")
    complete = frozenset(classes)
    for images in dataset.splits.values():
        images[:] = [
            replace(each, complete_for=complete) if each.labels in from_labelme else each
            for each in images
        ]
    return dataset
