from dataclasses import replace

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

from affordance_perception.errors import AffordanceError
from affordance_perception.robot_mask import RobotMask, without_robot
from support.results import object_from, result_of

FINGERS = np.zeros((480, 640), bool)
FINGERS[360:, 120:200] = FINGERS[360:, 440:520] = True


def painted(robot, rest, dtype=np.uint8):
    return Image.fromarray(np.array([rest, robot], dtype)[FINGERS.astype(int)])


def with_palette(robot, rest):
    image = painted(1, 0)
    image.putpalette([*rest, *robot])
    return image


def stored_on_its_side():
    image = painted(255, 0).transpose(Image.Transpose.ROTATE_90)
    image.getexif()[ExifTags.Base.Orientation] = 6
    return image, {"exif": image.getexif()}


@pytest.mark.parametrize(
    ("name", "image", "options"),
    [
        ("one bit.png", Image.fromarray(FINGERS), {}),
        ("grey.bmp", painted(255, 0), {}),
        ("labels.png", painted(1, 0), {}),
        ("16 bits.png", painted(65535, 0, np.uint16), {}),
        ("float.tif", painted(1, 0, np.float32), {}),
        ("labelme.png", with_palette((128, 0, 0), (0, 0, 0)), {}),
        ("white first.gif", with_palette((255, 255, 255), (0, 0, 0)), {}),
        ("transparent index.png", with_palette((0, 0, 0), (255, 255, 255)), {"transparency": 0}),
        ("viridis.png", painted((253, 231, 37, 255), (68, 1, 84, 255)), {}),
        ("white layer.png", painted((255, 255, 255, 255), (255, 255, 255, 0)), {}),
        ("black layer.png", painted((0, 0, 0, 255), (0, 0, 0, 0)), {}),
        ("faint layer.png", painted((255, 0, 0, 100), (0, 0, 0, 0)), {}),
        ("noisy.jpg", painted(255, 0), {"quality": 9}),
        ("larger.png", painted(255, 0).resize((1280, 960), Image.Resampling.LANCZOS), {}),
        ("smaller.png", painted(255, 0).resize((160, 120)), {}),
        ("rotated.jpg", *stored_on_its_side()),
    ],
)
def test_a_mask_as_users_save_it(tmp_path, name, image, options):
    image.save(tmp_path / name, **options)
    np.testing.assert_array_equal(RobotMask(tmp_path / name).at_size(640, 480), FINGERS)


def test_jpeg_ringing_around_a_curved_outline_marks_nothing(tmp_path):
    clean = cv2.circle(np.zeros((480, 640), np.uint8), (301, 443), 37, 255, -1)
    Image.fromarray(clean).save(tmp_path / "mask.jpg", quality=50)
    np.testing.assert_array_equal(RobotMask(tmp_path / "mask.jpg").at_size(640, 480), clean > 0)


def test_a_file_that_is_not_clearly_a_mask_is_refused(tmp_path, coffee):
    painted(0, 255).save(tmp_path / "inverted.png")
    painted(255, 0).resize((640, 360)).save(tmp_path / "wide.png")
    Image.fromarray(coffee).save(tmp_path / "photograph.png")
    (tmp_path / "cut off.png").write_bytes((tmp_path / "inverted.png").read_bytes()[:200])
    (tmp_path / "text.png").write_text("fingers")
    for name, cause in {
        "inverted": "probably inverted",
        "wide": "640x360, which does not have the aspect ratio of the 640x480",
        "photograph": "like a photograph",
        "cut off": "truncated",
        "text": "not an image",
        "absent": "no such file",
    }.items():
        with pytest.raises(AffordanceError, match=f"robot_mask .*{name}.png.*{cause}"):
            RobotMask(tmp_path / f"{name}.png").at_size(640, 480)


def bar(rows, columns, affordance=3, instance=1):
    labels = np.zeros((480, 640), np.uint8)
    labels[slice(*rows), slice(*columns)] = affordance
    return object_from(labels, instance=instance)


def test_the_robot_is_no_object_and_no_person_and_what_it_hides_keeps_the_rest():
    finger, behind = bar((356, 480), (116, 204)), bar((400, 420), (300, 600), instance=2)
    free = bar((10, 50), (10, 50), instance=3)
    seen = replace(result_of(finger, behind, free), people=np.ones((480, 640), bool))
    found = without_robot(seen, FINGERS)
    assert [(e.instance, e.box) for e in found.objects] == [(1, behind.box), (2, free.box)]
    assert [part.area for part in found.objects[0].parts] == [140 * 20, 80 * 20]
    assert all(found.labels[part.pixel[::-1]] for part in found.objects[0].parts)
    assert not found.labels[FINGERS].any()
    assert not found.unreported
    np.testing.assert_array_equal(found.people, ~FINGERS)


def test_the_tip_of_a_blade_behind_the_robot_is_still_avoided():
    found = without_robot(result_of(bar((345, 480), (140, 160), affordance=2)), FINGERS)
    assert (found.objects, [each.box for each in found.unreported]) == ((), [(140, 345, 160, 360)])
