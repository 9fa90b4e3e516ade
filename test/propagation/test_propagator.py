"""Drawn scenes, in which every mask and pose is known."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from affordance_perception.propagation.propagator import Moment, Propagator
from affordance_perception.propagation.views import View
from affordance_perception.structures.camera import DepthImage, Intrinsics
from affordance_perception.structures.result import Pose
from affordance_perception.structures.transform import Transform
from support.results import box_object, object_from, result_of

SIZE, CUT, GRASP = (640, 480), 2, 3
LENS = Intrinsics(*SIZE, 600, 600, 319.5, 239.5)


def texture(seed, contrast=60, level=128):
    noise = np.random.default_rng(seed).uniform(-contrast, contrast, (30, 40, 3))
    return cv2.resize(noise + level, SIZE, interpolation=cv2.INTER_CUBIC).clip(0, 255).astype("u1")


TABLE, WHITE = texture(0), np.full((480, 640, 3), 215, np.uint8)


@dataclass(frozen=True)
class Knife:
    x: float = 200
    y: float = 240
    degrees: float = 0
    length: float = 140
    colours: tuple = (20, 20, 20), (235, 235, 245)

    def labels(self):
        labels = np.zeros(SIZE[::-1], np.uint8)
        axis = np.exp(1j * np.radians(self.degrees)) * self.length / 2
        for id_, side in (GRASP, -1), (CUT, 1):
            corners = (
                complex(self.x, self.y) + axis * side * np.array([-1j, 1j, 6 + 1j, 6 - 1j]) / 6
            )
            points = np.rint(16 * np.c_[corners.real, corners.imag]).astype(np.int32)
            cv2.fillConvexPoly(labels, points, id_, shift=4)
        return labels


def scene(*knives, table=TABLE, noise=2):
    """The image, and a perfect detection. Later knives lie on top."""
    rgb, masks = table.copy(), [knife.labels() for knife in knives]
    for index, (knife, labels) in enumerate(zip(knives, masks, strict=True)):
        rgb[labels == GRASP], rgb[labels == CUT] = knife.colours
        for under in masks[:index]:
            under[labels > 0] = 0
    objects = [
        replace(object_from(labels, instance=n), track_id=10 + n)
        for n, labels in enumerate(masks, 1)
        if labels.any()
    ]
    grain = cv2.randn(np.zeros(rgb.shape, np.int16), (0,) * 3, (noise,) * 3)
    return cv2.add(rgb, grain, dtype=cv2.CV_8U), result_of(*objects)


@pytest.fixture(autouse=True)
def seeded():
    cv2.setRNGSeed(0)


def carry(scenes, delay=0, skipped=()):
    """Each frame's result, where the first frame's detection comes `delay` frames late."""
    propagator, results = Propagator(), []
    moments = [Moment(View.of(rgb), number) for number, (rgb, _) in enumerate(scenes)]
    for number, moment in enumerate(moments):
        if number == delay:
            propagator.take(scenes[0][1], moments[0], None)
        if number not in skipped:
            propagator.follow(moment)
            results.append(propagator.result(None) or result_of())
    return results


def agreement(found, wanted):
    labelled = (found.labels | wanted.labels) > 0
    return (found.labels == wanted.labels)[labelled].mean()


def assert_consistent(result):
    assert sum(np.count_nonzero(e.mask) for e in result.objects) == np.count_nonzero(result.labels)
    for each in result.objects:
        assert each.mask.shape == result.labels[each.window].shape
        assert sum(part.area for part in each.parts) == np.count_nonzero(each.mask)
        for part in each.parts:
            assert result.affordances[result.labels[part.pixel[::-1]]] == part.affordance


def test_what_stands_still_keeps_its_very_mask_box_and_parts():
    scenes = [scene(Knife(), Knife(450, 100, 40)) for _ in range(4)]
    for found, wanted in zip(carry(scenes)[-1].objects, scenes[0][1].objects, strict=True):
        assert (found.box, found.parts, found.track_id) == (
            wanted.box,
            wanted.parts,
            wanted.track_id,
        )
        np.testing.assert_array_equal(found.mask, wanted.mask)


@pytest.mark.parametrize("table", [TABLE, WHITE // 2], ids=["textured", "plain"])
@pytest.mark.parametrize(("speed", "length"), [(0.3, 140), (6, 140), (18, 140), (6, 60)])
def test_an_object_that_moves_turns_and_nears_is_followed(table, speed, length):
    scenes = [
        scene(
            Knife(150 + speed * n, 200 + speed * n / 2, 2 * n, length * (1 + n / 100)),
            Knife(500, 80),
            table=table,
        )
        for n in range(16)
    ]
    results = carry(scenes)
    assert [each.track_id for each in results[-1].objects] == [11, 12]
    assert agreement(results[-1], scenes[-1][1]) > 0.88
    assert np.abs(np.subtract(results[-1].objects[0].box, scenes[-1][1].objects[0].box)).max() <= 4
    assert_consistent(results[-1])


@pytest.mark.parametrize("skipped", [(), (0,), (0, 1, 5)])
def test_a_late_detection_catches_up(skipped):
    scenes = [scene(Knife(120 + 9 * n), table=np.roll(TABLE, 9 * n, 1)) for n in range(14)]
    *_, before, found, _ = carry(scenes, 12, skipped)
    assert not before.objects
    assert agreement(found, scenes[12][1]) > 0.92


def test_a_detection_waits_for_its_own_frame():
    (first, _), (second, detected) = scene(Knife()), scene(Knife(210))
    propagator, moments = Propagator(), [Moment(View.of(first), 0), Moment(View.of(second), 1)]
    propagator.take(detected, moments[1], None)
    propagator.follow(moments[0])
    assert propagator.result(None) is None
    propagator.follow(moments[1])
    assert agreement(propagator.result(None), detected) == 1


@pytest.mark.parametrize(
    ("table", "colours"), [(TABLE, Knife.colours), (WHITE, ((232,) * 3, (198,) * 3))]
)
@pytest.mark.parametrize("after", [[], [Knife(480, 400)]], ids=["gone", "elsewhere"])
def test_an_object_is_never_left_behind(table, colours, after):
    knife, other = Knife(colours=colours), Knife(450, 100)
    later = scene(other, *(replace(each, colours=colours) for each in after), table=table)
    results = carry([scene(other, knife, table=table), later, scene(other, knife, table=table)])
    assert [[each.track_id for each in r.objects] for r in results] == [[11, 12], [11], [11]]


def test_a_passing_arm_neither_drags_an_object_nor_takes_its_labels():
    scenes, arms = [scene(Knife()) for _ in range(24)], []
    sleeve = texture(1, 30, (190, 120, 60))
    for n, (rgb, _) in enumerate(scenes):
        arms.append(np.s_[:, : 60 + 10 * n])
        rgb[arms[-1]] = sleeve[:, -60 - 10 * n :]
    results, wanted = carry(scenes), scenes[0][1].labels
    assert results[8].objects and not results[-1].objects
    for result, arm in zip(results, arms, strict=True):
        assert np.count_nonzero(result.labels[arm]) <= 0.35 * np.count_nonzero(wanted)
        assert np.count_nonzero(result.labels[wanted == 0]) <= 0.08 * np.count_nonzero(wanted)


def test_a_hidden_part_is_left_out_of_its_object():
    rgb, _ = scene(Knife())
    labels = Knife().labels()
    labels[:, 160:] = np.where(labels[:, 160:], CUT, 0)  # so the handle is a fifth of it
    covered = rgb.copy()
    covered[200:280, 100:160] = 200, 140, 110
    (knife,) = carry([(rgb, result_of(object_from(labels))), (covered, None)])[-1].objects
    assert ([part.affordance for part in knife.parts], {*knife.mask.flat}) == (["cut"], {CUT})


def test_an_object_that_leaves_the_view_is_cut_off_and_then_left_out():
    scenes = [scene(Knife(540 + 10 * n), table=np.roll(TABLE, 10 * n, 1)) for n in range(14)]
    results = carry(scenes)
    assert results[5].objects[0].box[2] == 640
    assert agreement(results[5], scenes[5][1]) > 0.9
    assert not results[-1].objects
    for result in results:
        assert_consistent(result)


def test_objects_that_come_to_cross_never_share_a_pixel():
    red = (200, 30, 30), (30, 200, 30)
    scenes = [scene(Knife(), Knife(230, 130 + 8 * n, 90, colours=red)) for n in range(14)]
    found = carry(scenes)[-1]
    assert_consistent(found)
    assert (found.instances[240, 230], found.instances[240, 150]) == (2, 1)


@pytest.mark.parametrize(
    "cut",
    [
        lambda moment: replace(moment, view=View.of(scene(Knife(), table=255 - WHITE)[0])),
        lambda moment: replace(moment, view=View.of(TABLE[:240, :320])),
        lambda moment: replace(moment, stamp_ns=-1),
        lambda moment: replace(moment, frame_id="other"),
    ],
    ids=["image", "size", "time", "camera"],
)
def test_nothing_is_carried_over_a_cut(cut):
    (rgb, detected), propagator = scene(Knife()), Propagator()
    propagator.take(detected, Moment(View.of(rgb), 0), None)
    propagator.follow(cut(Moment(View.of(rgb), 1)))
    assert propagator.result(None) is None


def test_a_box_without_parts_moves_too():
    bare = result_of(box_object((100, 100, 200, 180)))
    (found,) = carry([(np.roll(TABLE, 8 * n, 1), bare) for n in range(4)])[-1].objects
    assert (found.box, found.mask.shape, found.parts) == ((124, 100, 224, 180), (80, 100), ())


@pytest.mark.parametrize("size", [(1, 1), (3, 700), (700, 3), (1281, 721)])
def test_any_size_of_image_will_do(size):
    rgb = cv2.resize(TABLE, size)
    labels = np.full(size[::-1], GRASP, np.uint8)
    detected = result_of(object_from(labels), size=size)
    results = carry([(rgb, detected), (rgb, None), (255 - rgb // 4, None)])
    assert [len(each.objects) for each in results] == [1, 1, 0]


def test_a_region_of_a_large_image_gives_the_whole_images_coordinates():
    propagator, margins = Propagator(), ((100, 140), (500, 140))
    for n in range(6):
        rgb, _ = scene(knife := Knife(200 + 7 * n, degrees=3 * n))
        wanted = result_of(object_from(np.pad(knife.labels(), margins)), size=(1280, 720))
        moment = Moment(View.of(rgb, 500, 100), n)
        propagator.follow(moment) if n else propagator.take(wanted, moment, None)
    assert agreement(propagator.result(None), wanted) > 0.9


class Sliding:
    """A knife that is printed on a tilted plane, which moves before the camera."""

    def __init__(self, zoom=1):
        self.lens, self.propagator = LENS.at_size(640 // zoom, 480 // zoom), Propagator()
        self.rgb, detected = scene(Knife(300))
        self.tilt = Rotation.from_euler("x", 150, degrees=True)
        self.normal = self.tilt.apply([0, 0, 1])
        self.distance = self.normal[2] * 0.7
        (knife,), parts = detected.objects, []
        for part in knife.parts:
            ray = LENS.rays(*map(np.array, part.pixel))
            position = tuple(ray * self.distance / (ray @ self.normal))
            pose = Pose(position, tuple(self.tilt.as_quat()), (0.08, 0.03, 0.0))
            parts.append(replace(part, pose=pose))
        self.detected = result_of(replace(knife, parts=tuple(parts)))
        self.propagator.take(self.detected, Moment(View.of(self.rgb), 0), self.move(0))

    def move(self, n):
        """Follows the nth frame, and gives its depth."""
        turn = Rotation.from_rotvec(np.array([0.4, -0.5, 1.5]) * n, degrees=True)
        self.motion = Transform(tuple(np.array([9, 3, -6]) * n / 1000), tuple(turn.as_quat()))
        linear = self.motion.axes + np.outer(self.motion.translation, self.normal) / self.distance
        warp = LENS.matrix @ linear @ np.linalg.inv(LENS.matrix)
        rgb = cv2.warpPerspective(self.rgb, warp, SIZE, borderMode=cv2.BORDER_REFLECT)
        self.propagator.follow(Moment(View.of(rgb), n))
        normal = self.motion.axes @ self.normal
        rays = DepthImage(np.zeros(0), self.lens).rays
        depth_m = (self.distance + normal @ self.motion.translation) / (rays @ normal)
        depth_m += np.random.default_rng(n).normal(0, 0.001, depth_m.shape)
        return DepthImage(depth_m.astype(np.float32), self.lens)

    def parts(self, depth):
        return self.propagator.result(depth).objects[0].parts


@pytest.mark.parametrize("zoom", [1, 2])
def test_part_poses_follow_in_space(zoom):
    plane = Sliding(zoom)
    *_, depth = map(plane.move, range(1, 11))
    for found, first in zip(plane.parts(depth), plane.detected.objects[0].parts, strict=True):
        wanted = plane.motion @ Transform(first.pose.position, first.pose.orientation)
        assert found.pose.position == pytest.approx(wanted.translation, abs=0.003)
        error = (
            Rotation.from_quat(found.pose.orientation) * Rotation.from_quat(wanted.rotation).inv()
        )
        assert np.degrees(error.magnitude()) < 3
        assert found.pose.extents == pytest.approx(first.pose.extents, abs=0.003)
        assert found.valid_depth == 1


def test_a_pose_comes_from_the_present_depth_or_is_withheld():
    plane = Sliding()
    depth = plane.move(1)
    blade, handle = plane.parts(depth)
    nearer = plane.parts(replace(depth, depth_m=depth.depth_m - np.float32(0.1)))
    assert nearer[1].pose.position[2] == pytest.approx(handle.pose.position[2] - 0.1, abs=1e-3)
    assert [part.pose for part in plane.parts(None)] == [None, None]

    x, y = handle.pixel
    for change in (np.nan, -0.05):  # a hole, and a finger of the handle's own colour
        spoilt = depth.depth_m.copy()
        spoilt[y - 20 : y + 20, x - 12 : x + 12] += change
        found = plane.parts(replace(depth, depth_m=spoilt))
        assert found[0].pose.position == pytest.approx(blade.pose.position, abs=1e-3)
        assert (found[1].pose, found[1].valid_depth < 0.9) == (None, np.isnan(change))
    nothing = replace(depth, depth_m=depth.depth_m * np.nan)
    assert [(part.pose, part.valid_depth) for part in plane.parts(nothing)] == [(None, 0)] * 2
