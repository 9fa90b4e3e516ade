"""Region lists: images with a subject and the pixels of a part or two, but no boxes."""

from pathlib import Path
from typing import Any

from affordance_perception.sources.image_files import image_size
from affordance_training.data.coco import parse_part
from affordance_training.data.paths import find_image
from affordance_training.data.records import ImageRecord, Region, clean_name


def parse_regions(document: list[dict[str, Any]], path: Path) -> list[ImageRecord]:
    images = []
    for entry in document:
        file = find_image(entry["file_name"], [path.parent])
        width, height = image_size(file)
        regions = tuple(
            Region(clean_name(each["object"]), each["part"], parse_part(each, height, width))
            for each in entry["regions"]
        )
        subject = clean_name(entry["subject"]) if entry.get("subject") else None
        images.append(
            ImageRecord(file, width, height, regions=regions, subject=subject, labels=path)
        )
    return images
