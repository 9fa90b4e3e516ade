import pytest
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from sensor_msgs.msg import CameraInfo, Image

from affordance_perception.msg import AffordanceObjectArray
from affordance_perception.ros.conversion import camera_info_message, image_message
from support.coffee import cup_depth
from support.coffee_lens import LENS
from tools.harness import wait_for


class Camera:
    """Publishes one image, with depth on request, and finds what answers it."""

    def __init__(self, probe, rgb):
        self.probe, self.rgb = probe, rgb
        self.colour = probe.publisher(Image, "image")
        self.results = probe.listen(AffordanceObjectArray, "affordance/objects")
        self._rgbd = None

    def send(self, depth_frame=None):
        header = self.probe.header()
        if depth_frame:
            self._rgbd = self._rgbd or (
                self.probe.publisher(Image, "depth"),
                self.probe.publisher(CameraInfo, "camera_info"),
            )
            depth = image_message(cup_depth(800), header)
            depth.header = type(header)(stamp=header.stamp, frame_id=depth_frame)
            self._rgbd[0].publish(depth)
            self._rgbd[1].publish(camera_info_message(LENS, header))
        self.colour.publish(image_message(self.rgb, header))
        return header

    def result_for(self, header, messages=None):
        messages = self.results if messages is None else messages
        return wait_for(lambda: [each for each in list(messages) if each.header == header])[0]

    def shoot(self, depth_frame=None):
        return self.result_for(self.send(depth_frame))


@pytest.fixture(scope="session")
def change():
    """Sets the node's parameters, and gives the outcome for the first."""

    def call(ros, **values):
        given = [Parameter(name, value=value).to_parameter_msg() for name, value in values.items()]
        return ros.call(SetParameters, "affordance/set_parameters", parameters=given).results[0]

    return call


@pytest.fixture
def camera_on(small_coffee):
    return lambda probe: Camera(probe, small_coffee)
