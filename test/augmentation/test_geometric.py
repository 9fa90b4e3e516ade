from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from affordance_perception.structures.boxes import window_of
from affordance_training.augmentation.geometric import intersections, random_angle, random_view
from affordance_training.augmentation.settings import STRONG_AUGMENTATION, Augmentation
from affordance_training.data.records import ImageRecord
from support.toy_data import toy_dataset


def test_intersections_are_areas():
    others = [(5, 5, 20, 20), (10, 0, 20, 10), (2, 2, 2, 2), (-5, -5, 50, 50)]
    assert intersections((0, 0, 10, 10), others)[0].tolist() == pytest.approx([25, 0, 0, 100])


@pytest.mark.parametrize("angle", range(7))
def test_labels_stay_on_their_pixels_at_any_angle(tmp_path, spec, angle):
    (image,), rng = toy_dataset(tmp_path, 1), np.random.default_rng(angle)
    view = random_view(image, spec, angle, (0.5, 1.5), STRONG_AUGMENTATION, rng)
    (knife,) = view.targets
    blade = view.rgb[window_of(knife.box)][knife.regions == knife.label_sets.index(("cut",))]
    assert (blade.argmax(1) == 0).mean() > 0.95


def degrees(image, roll, lying=(), settings=STRONG_AUGMENTATION):
    rng = np.random.default_rng(0)
    angles = [random_angle(image, ["knife"], lying, roll, settings, rng) for _ in range(400)]
    return np.degrees(angles) % 360


def test_roll_is_the_share_of_views_turned_by_quarters_or_by_any_angle(tmp_path):
    angles = degrees(toy_dataset(tmp_path, 1)[0], 0.6, settings=Augmentation()).round(6)
    shares = [(angles == each).mean() for each in (0, 90, 180, 270)]
    assert shares == pytest.approx([0.4, 0.1, 0.1, 0.1], abs=0.05)
    assert len(set(angles[angles % 90 > 0] // 45)) == 8


def test_a_box_with_no_outline_gets_only_quarter_turns_and_a_small_tilt(tmp_path):
    (image,) = toy_dataset(tmp_path, 1)
    boxed = replace(image, instances=(replace(image.instances[0], outline=None, parts=None),))
    quarters, tilts = np.divmod(degrees(boxed, 0.5, ["knife"]) + 45, 90)
    assert (set(quarters % 4), abs(tilts - 45).max() <= 4) == ({0, 1, 2, 3}, True)


@pytest.mark.parametrize(
    ("turn", "scale", "shape", "most_padding"),
    [
        (0, 1, (336, 448), 0),
        (90, 1, (448, 336), 0),
        (45, 1, None, 0.2),
        (0, 1.44, (490, 644), 0.02),
    ],
)
def test_the_canvas_follows_the_turn_and_the_input_scale(
    tmp_path, spec, turn, scale, shape, most_padding
):
    rgb = np.full((480, 640, 3), 255, np.uint8)
    rgb[[0, -1]] = 0  # the padding takes this colour
    Image.fromarray(rgb).save(tmp_path / "0.png")
    image, rng = ImageRecord(tmp_path / "0.png", 640, 480), np.random.default_rng(0)
    view = random_view(image, spec, np.radians(turn), (1, 1), Augmentation(), rng, scale)
    assert view.rgb.shape[:2] == shape or not shape
    assert (view.rgb[1:-1, 1:-1] == 0).mean() <= most_padding
