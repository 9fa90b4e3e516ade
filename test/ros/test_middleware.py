import shutil
from types import SimpleNamespace

import pytest

from affordance_perception.ros.middleware import LARGE_IMAGES_PROFILE, configure_middleware

OLD, NEW = "FASTRTPS_DEFAULT_PROFILES_FILE", "FASTDDS_DEFAULT_PROFILES_FILE"
OURS, RANGE = str(LARGE_IMAGES_PROFILE), "ROS_AUTOMATIC_DISCOVERY_RANGE"


@pytest.mark.parametrize(
    ("given", "free_mb", "added"),
    [
        ({"ROS_DISTRO": "jazzy", RANGE: "LOCALHOST"}, 999, {OLD: OURS}),
        ({"ROS_DISTRO": "kilted"}, 999, {NEW: OURS}),
        ({"ROS_DISTRO": "lyrical"}, 999, {NEW: OURS}),
        ({"ROS_DISTRO": "humble"}, 999, {OLD: OURS}),
        ({"ROS_DISTRO": "humble", RANGE: "LOCALHOST"}, 64, {"ROS_LOCALHOST_ONLY": "1"}),
        ({"ROS_DISTRO": "kilted", OLD: "mine.xml"}, 999, {}),
        ({"FASTDDS_BUILTIN_TRANSPORTS": "UDPv4"}, 999, {}),
    ],
)
def test_what_our_processes_add_to_the_environment(monkeypatch, given, free_mb, added):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free_mb * 2**20))
    environment = dict(given)
    configure_middleware(environment)
    assert environment == given | added
