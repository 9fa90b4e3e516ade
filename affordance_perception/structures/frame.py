"""One moment of a camera, however it arrived."""

from dataclasses import dataclass

from affordance_perception.structures.arrays import Array, Rgb
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.transform import Transform


@dataclass(frozen=True, eq=False)
class Frame:
    name: str
    """The stem of the files that are written for it."""
    rgb: Rgb
    depth: DepthImage | None = None
    stamp_ns: int | None = None
    """Set for a frame of a sequence, whose objects can be tracked."""
    frame_id: str = ""
    no_depth: str = ""
    """Why a camera's frame has no depth."""
    recorded_ns: int | None = None
    """When a bag or the node received it."""
    camera_pose: Transform | None = None
    """What takes the optical frame into the `target_frame` parameter's, at the stamp."""
    no_camera_pose: str = ""
    """Why TF gave none."""
    target_frame: str = ""
    """The frame that `camera_pose` is in."""
    is_known_optical: bool = False
    """The user has named `frame_id` as the z-forward frame, with the `optical_frame` parameter."""
    robot_mask: Array | None = None
    """bool, [height, width] of `rgb`: the robot's own pixels, such as a wrist camera's fingers.
    They are neither an object nor free space."""
