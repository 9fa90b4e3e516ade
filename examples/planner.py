"""Asks the running node for an object's handle, as a grasp planner would once its arm has stopped.

python3 examples/planner.py knife
"""

import sys

import rclpy

from affordance_perception.srv import DetectAffordances


def main(object_name: str) -> None:
    rclpy.init()
    node = rclpy.create_node("planner")
    detect = node.create_client(DetectAffordances, "affordance/detect")
    if not detect.wait_for_service(timeout_sec=30.0):
        sys.exit("The affordance node is not running.")

    request = DetectAffordances.Request(objects=[object_name], affordances=["grasp"], timeout=20.0)
    call = detect.call_async(request)
    rclpy.spin_until_future_complete(node, call, timeout_sec=30.0)
    response = call.result()
    if response is None or not response.success:
        sys.exit(response.message if response else "The node did not answer.")

    handles = [part for each in response.result.objects for part in each.parts if part.has_pose]
    if not handles:
        sys.exit(f"No {object_name} with a measured handle is in view. {response.message}")
    handle = handles[0]  # objects come best first
    p, q, size = handle.pose.position, handle.pose.orientation, handle.extents
    print(f"The {object_name}'s handle, in {response.result.header.frame_id}:")
    print(f"  position    ({p.x:.3f}, {p.y:.3f}, {p.z:.3f}) m")
    print(f"  orientation ({q.x:.3f}, {q.y:.3f}, {q.z:.3f}, {q.w:.3f})")
    print(f"  {size.x * 1000:.0f} mm long, {size.y * 1000:.0f} mm wide")


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else "knife")
