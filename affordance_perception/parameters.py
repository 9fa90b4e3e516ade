"""The node's parameters: each one's name, default, range and description, written once.

The launch file reads them under the system's Python, so this needs only the standard library.
`predict` and `evaluate` take the same ones, and so give the node's results.
"""

from array import array
from dataclasses import dataclass, field, fields
from typing import Any

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError

NEED_A_RELOAD = ("device", "runtime", "open_vocabulary")


def _parameter(default: Any, description: str, **terms: Any) -> Any:
    """`terms` are `limits`, `read_only`, and `dynamic_typing` where text or a list will do."""
    return field(default=default, metadata={"description": description, **terms})


@dataclass(frozen=True)
class Parameters:
    """Each has its default's type. Those that take a list also take it as text with commas."""

    model: str = _parameter(defaults.MODEL, "A shipped model's name, or a model folder.")
    device: str = _parameter(defaults.DEVICE, "auto, cpu, cuda or cuda:N.")
    runtime: str = _parameter(defaults.RUNTIME, f"One of: {', '.join(defaults.RUNTIMES)}.")
    autostart: bool = _parameter(True, "Configure and activate at start.", read_only=True)
    score_threshold: float = _parameter(
        0.0, "The minimum object score. 0 uses the model's own threshold.", limits=(0.0, 1.0)
    )
    priority: str | list[str] = _parameter(
        "",
        "Affordances that win where objects overlap, in order. A list, or comma-separated.",
        dynamic_typing=True,
    )
    classes: str | list[str] = _parameter(
        "",
        "Publish only these classes or phrases. A list, or comma-separated. Empty for all.",
        dynamic_typing=True,
    )
    open_vocabulary: bool = _parameter(
        False, "Load a 1.5 GB image-text model, to ask for objects in any words."
    )
    region: str | list[int] = _parameter(
        "",
        "The part of the image to look at: x0,y0,x1,y1 in its pixels. Empty for all of it.",
        dynamic_typing=True,
    )
    robot_mask: str = _parameter(
        "", "An image file that is white where the camera sees the robot, such as its fingers."
    )
    on_demand: bool = _parameter(False, "Compute only to answer ~/detect and ~/plan_grasps.")
    detect_timeout: float = _parameter(
        5.0,
        "How many seconds a request waits, unless it sets its own timeout.",
        limits=(0.01, 600.0),
    )
    # Just over half a frame at 30 Hz, so that cameras with no common trigger still pair.
    depth_tolerance: float = _parameter(
        0.02,
        "The largest difference between depth and colour stamps, in seconds.",
        limits=(0.0, 1.0),
    )
    depth_scale: float = _parameter(
        0.0,
        "Metres per depth unit. With 0, integers are millimetres and floats are metres.",
        limits=(0.0, 1000.0),
    )
    radial_depth: bool = _parameter(
        False, "Depth is the distance along each pixel's ray, not along the optical axis."
    )
    rectified: str = _parameter(
        "auto", "Whether the image is 'rectified' or 'raw'. 'auto' decides by the topic's name."
    )
    optical_frame: str = _parameter(
        "", "The camera's z-forward optical frame. If empty, the image's frame id is used."
    )
    target_frame: str = _parameter(
        "", "The TF frame for part poses, the scene and grasps. Empty for the optical frame."
    )
    gripper: str = _parameter(
        "default", "default, franka_hand or robotiq_2f_85, or sizes in metres such as opening=0.1."
    )
    publish_tf: bool = _parameter(False, "Broadcast a TF frame for each part.")

    def __post_init__(self) -> None:
        for each in fields(self):
            value, kind = getattr(self, each.name), type(each.default)
            if "limits" in each.metadata:
                low, high = each.metadata["limits"]
                if type(value) not in (int, float) or not low <= value <= high:
                    raise AffordanceError(
                        f"{each.name} must be a number from {low:g} to {high:g}, not {value!r}"
                    )
            elif not isinstance(value, kind) and "dynamic_typing" not in each.metadata:
                wanted = "true or false" if kind is bool else "text"
                raise AffordanceError(f"{each.name} must be {wanted}, not {value!r}")
        for name in ("priority", "classes"):
            value = getattr(self, name)
            if not isinstance(value, str | list) or not all(isinstance(v, str) for v in value):
                raise AffordanceError(f"{name} must be a list of names, or names between commas")
        if self.rectified not in ("auto", "raw", "rectified"):
            raise AffordanceError(
                f"rectified must be auto, raw or rectified, not {self.rectified!r}"
            )
        self.region_box()

    def target_frame_id(self) -> str:
        """As tf2 spells it, without ROS 1's leading slash."""
        return self.target_frame.strip().lstrip("/")

    def region_box(self) -> tuple[int, int, int, int] | None:
        """x0, y0, x1, y1; x1 and y1 are exclusive. None for the whole image."""
        given = list(self.region) if isinstance(self.region, array) else self.region  # rclpy's list
        if not (text := str(given).strip("[] ")):
            return None
        try:
            x0, y0, x1, y1 = corners = [float(number) for number in text.split(",")]
            if all(map(float.is_integer, corners)) and 0 <= x0 < x1 and 0 <= y0 < y1:
                return int(x0), int(y0), int(x1), int(y1)
        except ValueError:
            pass
        raise AffordanceError(
            "region must be x0,y0,x1,y1 in whole pixels, with 0 <= x0 < x1 and 0 <= y0 < y1, "
            f"not {given!r}"
        )


DESCRIPTIONS: dict[str, str] = {
    each.name: each.metadata["description"] for each in fields(Parameters)
}
