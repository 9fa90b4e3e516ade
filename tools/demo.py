"""`make demo`: starts the node, plays images into it, and shows what a subscriber receives."""

import json
import subprocess
import sys
from importlib.resources import files
from typing import Any

from PIL import Image as PilImage
from sensor_msgs.msg import Image

from affordance_perception.msg import AffordanceObjectArray, GraspArray
from affordance_perception.sources.image_messages import decode_colour, stamp_ns
from affordance_perception.structures.transform import Transform
from tools.harness import ROOT, Probe, Process, isolate, probe, start_node, wait_for

TABLE, OUT = ROOT / "examples/table", ROOT / "out/demo"


def main() -> None:
    isolate()
    OUT.mkdir(parents=True, exist_ok=True)
    print("Starting the node. The first start downloads the backbone, 88 MB.", flush=True)
    with start_node("", "target_frame:=base_link") as node, probe("") as listener:
        try:
            node.wait_to_say("Active", timeout_s=900)
        except RuntimeError:
            sys.exit(node.log)

        print("\n== A photograph: scikit-image's coffee", flush=True)
        with Process("affordance", "play", files("skimage.data") / "coffee.png", "--loop"):
            _show(listener, "coffee.jpg", wants_poses=False)

        print("\n== A rendered RGB-D view of a table, in a robot's base frame", flush=True)
        mount = Transform(**json.loads((TABLE / "camera_poses.json").read_text())[0])
        listener.broadcast("base_link", "camera_optical_frame", mount)
        listener.listen(GraspArray, "affordance/grasps")  # so they are planned, and drawn
        rgbd = "--depth", TABLE / "depth/0.png", "--intrinsics", TABLE / "camera.json"
        with Process("affordance", "play", TABLE / "images/0.jpg", *rgbd, "--rate", "2", "--loop"):
            _show(listener, "table.jpg", wants_poses=True)
            print("\n== A pick client asks for grasps", flush=True)
            client = sys.executable, ROOT / "examples/planner.py"
            statuses = [subprocess.call([*client, name]) for name in ("knife", "cup")]
    sys.exit(any(statuses))


def _show(listener: Probe, name: str, wants_poses: bool) -> None:
    """Prints one new frame's objects, and saves the same frame's overlay."""
    started_ns = listener.node.get_clock().now().nanoseconds
    results = listener.listen(AffordanceObjectArray, "affordance/objects")
    overlays = listener.listen(Image, "affordance/overlay")

    def pairs() -> list[tuple[Any, Any]]:
        return [
            (result, overlay)
            for result in list(results)
            for overlay in list(overlays)
            if stamp_ns(result) == stamp_ns(overlay) > started_ns
            and (not wants_poses or any(p.has_pose for each in result.objects for p in each.parts))
        ]

    result, overlay = wait_for(pairs)[0]
    for each in result.objects:
        box = f"{each.box.width}x{each.box.height} at ({each.box.x_offset}, {each.box.y_offset})"
        print(f"{each.class_name} {each.score:.2f}, {box}")
        for part in each.parts:
            at = part.pose.position
            place = f", at ({at.x:.3f}, {at.y:.3f}, {at.z:.3f}) m" if part.has_pose else ""
            print(
                f"  {part.affordance}: {part.area} px near ({part.pixel_x}, {part.pixel_y}){place}"
            )
    PilImage.fromarray(decode_colour(overlay)).save(OUT / name, quality=92)
    print(f"Saved {(OUT / name).relative_to(ROOT)}", flush=True)


if __name__ == "__main__":
    main()
