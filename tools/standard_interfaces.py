"""A step of `make env`: builds the standard messages that this ROS 2 lacks, for the tests.

Each has the fields of its namesake, in order, so the two are one type on the wire. The packages
are written to a temporary folder, where no `colcon build` can take them for the real ones.
"""

import importlib.util
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

# A package comes after those that it uses.
PACKAGES = {
    "tf2_msgs": {"TFMessage": "geometry_msgs/TransformStamped[] transforms"},
    "vision_msgs": {
        "Point2D": "float64 x; float64 y",
        "Pose2D": "Point2D position; float64 theta",
        "BoundingBox2D": "Pose2D center; float64 size_x; float64 size_y",
        "BoundingBox3D": "geometry_msgs/Pose center; geometry_msgs/Vector3 size",
        "ObjectHypothesis": "string class_id; float64 score",
        "ObjectHypothesisWithPose": """ObjectHypothesis hypothesis;
            geometry_msgs/PoseWithCovariance pose""",
        "Detection2D": """std_msgs/Header header; ObjectHypothesisWithPose[] results;
            BoundingBox2D bbox; string id""",
        "Detection3D": """std_msgs/Header header; ObjectHypothesisWithPose[] results;
            BoundingBox3D bbox; string id""",
        "Detection2DArray": "std_msgs/Header header; Detection2D[] detections",
        "Detection3DArray": "std_msgs/Header header; Detection3D[] detections",
    },
    "object_recognition_msgs": {"ObjectType": "string key; string db"},
    "moveit_msgs": {
        "GripperTranslation": """geometry_msgs/Vector3Stamped direction;
            float32 desired_distance; float32 min_distance""",
        "Grasp": """string id; trajectory_msgs/JointTrajectory pre_grasp_posture;
            trajectory_msgs/JointTrajectory grasp_posture; geometry_msgs/PoseStamped grasp_pose;
            float64 grasp_quality; GripperTranslation pre_grasp_approach;
            GripperTranslation post_grasp_retreat; GripperTranslation post_place_retreat;
            float32 max_contact_force; string[] allowed_touch_objects""",
        "CollisionObject": """std_msgs/Header header; geometry_msgs/Pose pose; string id;
            object_recognition_msgs/ObjectType type;
            shape_msgs/SolidPrimitive[] primitives; geometry_msgs/Pose[] primitive_poses;
            shape_msgs/Mesh[] meshes; geometry_msgs/Pose[] mesh_poses;
            shape_msgs/Plane[] planes; geometry_msgs/Pose[] plane_poses;
            string[] subframe_names; geometry_msgs/Pose[] subframe_poses;
            byte ADD=0; byte REMOVE=1; byte APPEND=2; byte MOVE=3; byte operation""",
    },
}

_MANIFEST = """<package format="3">
  <name>{name}</name>
  <version>0.0.0</version>
  <description>The few messages that affordance_perception's tests need.</description>
  <maintainer email="maintainers@affordance-perception.invalid">affordance_perception</maintainer>
  <license>Apache-2.0</license>
  <member_of_group>rosidl_interface_packages</member_of_group>
</package>
"""
_CMAKE = """cmake_minimum_required(VERSION 3.16)
project({name})
foreach(package ament_cmake rosidl_default_generators {uses})
  find_package(${{package}} REQUIRED)
endforeach()
rosidl_generate_interfaces({name} {files} DEPENDENCIES {uses})
ament_export_dependencies(rosidl_default_runtime)
ament_package()
"""


def build(name: str, messages: dict[str, str], folder: Path) -> None:
    (folder / "msg").mkdir()
    for message, fields in messages.items():
        (folder / f"msg/{message}.msg").write_text(re.sub(r";\s*", "\n", fields) + "\n")
    uses = " ".join(sorted(set(re.findall(r"(\w+)/", " ".join(messages.values())))))
    files = " ".join(f"msg/{message}.msg" for message in messages)
    (folder / "package.xml").write_text(_MANIFEST.format(name=name))
    (folder / "CMakeLists.txt").write_text(_CMAKE.format(name=name, uses=uses, files=files))
    settings = {
        "BUILD_TESTING": "OFF",
        "CMAKE_INSTALL_PREFIX": sys.prefix,
        "CMAKE_PREFIX_PATH": sys.prefix,
        "Python3_EXECUTABLE": sys.executable,
        "PYTHON_INSTALL_DIR": Path(sysconfig.get_path("purelib")).relative_to(sys.prefix),
    }
    for arguments in (
        ["-B", "build", *(f"-D{key}={value}" for key, value in settings.items())],
        ["--build", "build", "--parallel", "2", "--target", "install"],
    ):
        done = subprocess.run(["cmake", *arguments], cwd=folder, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"{done.stdout}{done.stderr}Building {name} failed")


def main() -> None:
    for name, messages in PACKAGES.items():
        found = importlib.util.find_spec(name)
        if found is None or not all(_has(found.origin, message) for message in messages):
            print(f"Building {name}, which this ROS 2 lacks", flush=True)
            with tempfile.TemporaryDirectory() as folder:
                build(name, messages, Path(folder))


def _has(origin: str | None, message: str) -> bool:
    """ROS's own package is whole. Ours may date from before the message was listed."""
    init = Path(origin or "")
    ours = init.is_relative_to(sys.prefix)
    return not ours or bool(
        re.search(rf"\b{message}\b", (init.parent / "msg" / init.name).read_text())
    )


if __name__ == "__main__":
    main()
