"""Prints the objects and parts of the next frame, and exits."""

import sys

import rclpy
from rclpy.wait_for_message import wait_for_message

from affordance_perception.msg import AffordanceObjectArray


def main() -> None:
    rclpy.init()
    node = rclpy.create_node("subscriber")
    arrived, message = wait_for_message(
        AffordanceObjectArray, node, "affordance/objects", time_to_wait=60
    )
    if not arrived:
        sys.exit("Nothing was published. Are the node and the camera running?")
    for found in message.objects:
        print(f"{found.class_name} (track {found.track_id})")
        for part in found.parts:
            at = part.pose.position
            place = f"at ({at.x:.2f}, {at.y:.2f}, {at.z:.2f}) m" if part.has_pose else "no pose"
            print(f"  {part.affordance}: {place}")


if __name__ == "__main__":
    main()
