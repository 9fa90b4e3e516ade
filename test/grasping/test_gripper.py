from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.grasping.gripper import PRESETS, Gripper


def test_the_default_has_the_documented_size():
    np.testing.assert_allclose(
        Gripper().boxes(0.08) * 1000,
        [
            [(-11, -50, -37), (11, -40, 9)],
            [(-11, 40, -37), (11, 50, 9)],
            [(-32, -104, -130), (32, 104, -37)],
        ],
    )


@pytest.mark.parametrize(
    ("text", "gripper"),
    [
        ("", Gripper()),
        ("Franka Hand", PRESETS["franka_hand"]),
        ("Robotiq 2F-85", PRESETS["robotiq_2f_85"]),
        ("opening=0.1, finger_length = 6e-2", Gripper(opening=0.1, finger_length=0.06)),
        ("franka_hand opening=0.07", replace(PRESETS["franka_hand"], opening=0.07)),
    ],
)
def test_presets_and_sizes(text, gripper):
    assert Gripper.parse(text) == gripper


@pytest.mark.parametrize(
    "text", ["panda", "jaw=0.1", "opening=", "=0.1", "opening=wide", "opening=0,1", "opening 0.1"]
)
def test_unreadable_text_gets_the_choices(text):
    with pytest.raises(AffordanceError, match=r"franka_hand.*finger_length"):
        Gripper.parse(text)


@pytest.mark.parametrize("text", ["opening=80", "opening=nan", "palm_width=-1"])
def test_sizes_must_be_metres(text):
    with pytest.raises(AffordanceError, match="give metres"):
        Gripper.parse(text)


def test_the_robotiqs_setback_follows_its_linkage():
    """The link's ends are those of the fingertip joint in robotiq_2f_85_macro.urdf.xacro."""
    widths = np.linspace(0, 0.085, 18)
    out_when_open, forward_when_open = 0.03152616 + 0.00563134, 0.04718515 - 0.00376347
    out = out_when_open - (0.085 - widths) / 2
    forward = np.sqrt(out_when_open**2 + forward_when_open**2 - out**2)
    error = PRESETS["robotiq_2f_85"].setback_at(widths) - (forward[0] - forward)
    assert error.min() > -1e-4 and error.max() < 0.0012
    assert not Gripper().setback_at(widths).any()
