"""The launch file, with remapped topics, a namespace and a parameter file."""

import unittest
from pathlib import Path

import launch_testing
from ament_index_python.packages import get_package_share_directory
from launch.actions import IncludeLaunchDescription
from launch_testing.actions import ReadyToTest
from launch_testing.asserts import assertExitCodes
from rcl_interfaces.srv import GetParameters
from sensor_msgs.msg import Image
from skimage.data import coffee

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import image_message
from launch import LaunchDescription
from tools.harness import isolate, probe, wait_for


def generate_test_description():
    isolate()
    share = Path(get_package_share_directory("affordance_perception"))
    arguments = {
        "image": "/wrist/color",
        "namespace": "arm",
        "device": "cpu",
        "use_sim_time": "True",
        "params_file": str(share / "config/affordance.yaml"),
    }
    file = str(share / "launch/affordance.launch.py")
    return LaunchDescription(
        [IncludeLaunchDescription(file, launch_arguments=arguments.items()), ReadyToTest()]
    )


class Running(unittest.TestCase):
    def test_a_frame_is_answered_and_arguments_win_over_the_file(self):
        with probe("arm") as ros:
            results = ros.listen(AffordanceObjectArray, "affordance/objects")
            ros.publisher(Image, "/wrist/color").publish(image_message(coffee(), ros.header()))
            self.assertIn("cup", [each.class_name for each in wait_for(lambda: results)[0].objects])
            values = ros.call(
                GetParameters, "affordance/get_parameters", names=["device", "use_sim_time"]
            ).values
            self.assertEqual((values[0].string_value, values[1].bool_value), ("cpu", True))


@launch_testing.post_shutdown_test()
class Stopped(unittest.TestCase):
    def test_it_exits_with_0(self, proc_info):
        assertExitCodes(proc_info)
