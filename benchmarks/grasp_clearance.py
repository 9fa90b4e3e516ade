"""Whether first grasps are clear of real depth, by a check that shares no code with the planner.

    python -m benchmarks.grasp_clearance ../shared/data [--true-masks] [--images FOLDER]

The check reads the grasps as JSON, and knows the default gripper from its table in the docs. It
counts the raw points inside the open gripper and along the last 100 mm of its approach.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from affordance_perception.geometry.scene import with_scene
from affordance_perception.grasping.planner import with_grasps
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.sources.image_messages import depth_in_metres
from affordance_perception.structures.arrays import Array
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.result import Result
from affordance_perception.visualization.overlay import draw_overlay
from benchmarks.true_masks import result_from_masks

STRAY_POINTS, LEAST_HELD_POINTS = 5, 10
_FITS_M = 0.075


def points_hit_and_held(grasp: dict[str, Any], cloud: Array) -> tuple[int, int]:
    """How many points the gripper sweeps through, and how many lie between its fingers."""
    turn = Rotation.from_quat(grasp["orientation"]).inv()
    x, y, z = turn.apply(cloud - grasp["position"]).T * 1000
    x, y, half = np.abs(x), np.abs(y), grasp["width"] * 500
    fingers = (x < 11) & (y > half) & (y < half + 10) & (z < 9) & (z > -137)
    palm = (x < 32) & (y < 104) & (z < -37) & (z > -230)
    between = (x < 11) & (y <= half) & (z < 9) & (z > -37)
    return int((fingers | palm).sum()), int(between.sum())


def is_clear(grasp: dict[str, Any], cloud: Array) -> bool:
    hit, held = points_hit_and_held(grasp, cloud)
    return hit <= STRAY_POINTS and held >= LEAST_HELD_POINTS


def fits(result: Result) -> list[bool]:
    """Whether each object has a handle, a rim, or a level side that the gripper opens round."""
    return [
        any(part.affordance in ("grasp", "contain") for part in each.parts)
        or (each.oriented_box is not None and min(each.oriented_box.size[:2]) <= _FITS_M)
        for each in result.objects
    ]


def real_frames(data: Path) -> Iterator[tuple[str, Path, DepthImage]]:
    """The set, the image and its depth."""
    labs, osd, rgbd = data / "labs/val", data / "osd", data / "rgbd"
    files = [
        ("labs", labs / f"{depth.stem}.jpg", depth, labs / f"camera/{depth.stem}.json")
        for depth in sorted(labs.glob("depth/*.png"))
    ]
    files += [
        ("osd", osd / f"val/{depth.stem}.jpg", depth, osd / "camera.json")
        for depth in sorted(osd.glob("depth/*.png"))
    ]
    files += [("rgbd", rgbd / "rgb.png", rgbd / "depth.png", rgbd / "realsense_intrinsic.json")]
    for name, image, depth, camera in files:
        yield name, image, read_depth(depth, camera)


def read_depth(depth: Path, camera: Path) -> DepthImage:
    return DepthImage.aligned(depth_in_metres(read_depth_image(depth)), read_intrinsics(camera))


def osd_masks(image: Path) -> Result:
    instances = np.array(Image.open(image.parents[1] / f"instances/{image.stem}.png"))
    closing = np.ones((5, 5), np.uint8)  # only pixels with depth are labelled
    objects = []
    for number in np.unique(instances[instances > 0]):
        mask = cv2.morphologyEx((instances == number).view(np.uint8), cv2.MORPH_CLOSE, closing)
        objects.append(("object", {"body": (mask > 0) & np.isin(instances, (0, number))}))
    return result_from_masks(objects, instances.shape[1], instances.shape[0])


def tally(result: Result, depth: DepthImage) -> Counter[str]:
    counts, cloud = Counter[str](), depth.points[np.isfinite(depth.depth_m)]
    for each, does_fit in zip(result.to_json()["objects"], fits(result), strict=True):
        grasps = each["grasps"]
        counts.update(objects=1, fit=int(does_fit), served=int(does_fit and bool(grasps)))
        counts.update(first=len(grasps[:1]), clear=sum(is_clear(g, cloud) for g in grasps[:1]))
        if does_fit and not grasps:
            counts[f"  {each['no_grasp']}"] += 1
    return counts


def report(totals: dict[str, Counter[str]]) -> None:
    everything = sum(totals.values(), Counter[str]())
    for name, n in (totals | {"all": everything}).items():
        print(
            f"{name}: {n['objects']} objects; {n['served']} of the {n['fit']} that fit have a "
            f"grasp ({n['served'] / max(n['fit'], 1):.0%}); {n['clear']} of {n['first']} first "
            f"grasps are clear ({n['clear'] / max(n['first'], 1):.0%})"
        )
    for reason, count in everything.most_common():
        if reason.startswith(" "):
            print(f"{count:5}{reason}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--model", default="default")
    parser.add_argument("--true-masks", action="store_true", help="OSD's own, and only OSD")
    parser.add_argument("--images", type=Path, help="a folder for the overlays")
    options = parser.parse_args()
    if not options.true_masks:
        from affordance_perception.inference import Detector

        detector = Detector.load(options.model)
    totals = defaultdict[str, Counter[str]](Counter)
    for name, image, depth in real_frames(options.data):
        if options.true_masks and name != "osd":
            continue
        rgb = read_image(image)
        found = osd_masks(image) if options.true_masks else detector(rgb)
        result = with_grasps(with_scene(found, depth), depth)
        totals[name].update(tally(result, depth))
        if options.images:
            options.images.mkdir(parents=True, exist_ok=True)
            overlay = Image.fromarray(draw_overlay(rgb, result, depth.intrinsics))
            overlay.save(options.images / f"{image.stem}.png")
    report(totals)


if __name__ == "__main__":
    main()
