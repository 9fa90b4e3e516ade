"""A Result for nodes that do not know our messages: as ``vision_msgs`` and as TF frames."""

import re
from collections import Counter

from affordance_perception.messages import Fields
from affordance_perception.messages.objects import xyz
from affordance_perception.structures.result import Result


def detections_fields(result: Result, header: Fields) -> Fields:
    detections = []
    for each in result.objects:
        x0, y0, x1, y1 = map(float, each.box)
        centre = {"position": {"x": (x0 + x1) / 2, "y": (y0 + y1) / 2}}
        detections.append(
            {
                "header": header,
                "id": str(each.track_id),
                "results": [{"hypothesis": {"class_id": each.class_name, "score": each.score}}],
                "bbox": {"center": centre, "size_x": x1 - x0, "size_y": y1 - y0},
            }
        )
    return {"header": header, "detections": detections}


def transforms_fields(result: Result, header: Fields, prefix: str) -> Fields:
    """Frames named like ``affordance_knife_7_grasp``; a second such part ends in ``_2``."""
    transforms = []
    for each in result.objects:
        counts = Counter[str]()
        for part in each.parts:
            counts[part.affordance] += 1
            if pose := part.pose:
                name = f"{prefix}_{each.class_name}_{each.track_id}_{part.affordance}"
                name += f"_{counts[part.affordance]}" if counts[part.affordance] > 1 else ""
                transforms.append(
                    {
                        "header": header,
                        "child_frame_id": re.sub(r"\W", "_", name).lstrip("_"),
                        "transform": {
                            "translation": xyz(pose.position),
                            "rotation": xyz(pose.orientation),
                        },
                    }
                )
    return {"transforms": transforms}
