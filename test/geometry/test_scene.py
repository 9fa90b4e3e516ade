import json
from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.geometry.frames import up_from, without_geometry
from affordance_perception.geometry.scene import with_scene
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.transform import Transform
from benchmarks.tables import TABLE, Block, Cylinder, bowl, box, camera_pose, knife, mug, photograph
from benchmarks.true_masks import result_from_masks

WALL = Block((0, 0.22, -1), (3, 0.02, 3))
CARTON = box((0, 0, 0), (0.12, 0.05, 0.15), 25)


def assert_box(detected, position, size, atol=0.006):
    np.testing.assert_allclose(detected.oriented_box.position, position, atol=atol)
    np.testing.assert_allclose(detected.oriented_box.size, size, atol=1.5 * atol)


@pytest.mark.parametrize(("elevation", "roll"), [(20, 0), (50, 0), (89, 0), (40, 90), (40, 180)])
def test_the_support_is_the_table_and_not_the_wall_or_the_floor(elevation, roll):
    small, floor = Block((0, 0, -0.02), (0.45, 0.42, 0.02)), Block((0, 0, -0.75), (9, 9, 0.02))
    pose = camera_pose(elevation, roll_deg=roll)
    support = photograph([CARTON, mug(0.13)], pose, (small, WALL, floor)).scene().support
    np.testing.assert_allclose([*support.normal, support.position[2]], [0, 0, 1, 0], atol=0.005)


def test_an_empty_table_is_a_support_but_an_undetected_cartons_face_is_not():
    carton = Block((0, 0, 0), (0.45, 0.1, 0.3))
    support = photograph([], camera_pose(25), (TABLE, carton)).scene().support
    np.testing.assert_allclose(support.normal, (0, 0, 1), atol=0.01)


@pytest.mark.parametrize("objects", [[], [mug()]])
def test_a_wall_alone_is_no_support(objects):
    assert photograph(objects, camera_pose(25), (WALL,)).scene().support is None


def test_gravity_tells_a_wall_that_faces_the_camera():
    photo = photograph([CARTON], camera_pose(1), (WALL,))
    scene = with_scene(photo.result, photo.depth, up=(0, -1, 0))
    assert scene.support is None
    assert scene.objects[0].oriented_box.size[2] < 0.06  # not back to the wall


@pytest.mark.parametrize("up", [(0, 0, 1), (0, 0, -1), (1, 0, 0)])
def test_a_robot_on_a_ceiling_or_a_wall_keeps_its_table(up):
    photo = photograph([CARTON, mug(0.13)], furniture=(TABLE, WALL))
    support = with_scene(photo.result, photo.depth, tuple(photo.pose.axes.T @ up)).support
    np.testing.assert_allclose(photo.pose.axes @ support.normal, (0, 0, 1), atol=0.01)


def test_a_vertical_plane_is_never_the_support_where_gravity_is_known():
    photo = photograph([CARTON, mug(0.13)])
    on_its_side = Transform(rotation=(0.5**0.5, 0, 0, 0.5**0.5)) @ photo.pose
    assert with_scene(photo.result, photo.depth, up_from("base_link", on_its_side)).support
    assert not with_scene(photo.result, photo.depth, up_from("world", on_its_side)).support


def test_a_shelfs_divider_is_no_support_for_the_objects_that_touch_it():
    divider = Block((0, 0.05, -0.1), (0.5, 0.005, 0.2))
    touching = [box((x, 0.035, -0.05), (0.06, 0.03, 0.1)) for x in (-0.1, 0.1)]
    photo = photograph([*touching, box((0, 0.15, 0), (0.1, 0.05, 0.2))], camera_pose(10), [divider])
    assert not with_scene(photo.result, photo.depth, up_from("base_link", photo.pose)).support


def test_only_a_level_frame_tells_which_way_is_up():
    for name in ("base_link", "left/odom", "world", "fr3_link0"):
        assert up_from(name, camera_pose(0)) == pytest.approx((0, -1, 0))
    for name in ("tool0", "camera_base", "robotiq_85_base_link", ""):
        assert up_from(name, camera_pose(0)) is None


@pytest.mark.parametrize("elevation", [30, 60, 89])
def test_a_box_reaches_down_to_the_table(elevation):
    (found,) = photograph([CARTON], camera_pose(elevation)).scene().objects
    assert_box(found, (0, 0, 0.075), (0.12, 0.05, 0.15))
    x_axis = Transform(rotation=found.oriented_box.orientation).axes[:, 0]
    assert abs(x_axis @ [np.cos(np.radians(25)), np.sin(np.radians(25)), 0]) > 0.998


@pytest.mark.parametrize("elevation", [40, 89])
@pytest.mark.parametrize("is_detected", [True, False])
def test_a_stacked_box_ends_on_the_one_below(elevation, is_detected):
    upper, lower = box((0, 0, 0.06), (0.08, 0.05, 0.07)), box((0, 0, 0), (0.16, 0.14, 0.06))
    objects, furniture = ([upper, lower], [TABLE]) if is_detected else ([upper], [TABLE, *lower[1]])
    scene = photograph(objects, camera_pose(elevation), furniture).scene()
    assert_box(scene.objects[0], (0, 0, 0.095), (0.08, 0.05, 0.07))


def test_a_hidden_foot_is_completed_but_an_object_in_the_air_is_not():
    screen, held = box((0, -0.08, 0), (0.16, 0.03, 0.13)), box((0.14, 0, 0.1), (0.06, 0.04, 0.05))
    carton, _, in_air = photograph([CARTON, screen, held], camera_pose(35)).scene().objects
    assert_box(carton, (0, 0, 0.075), (0.12, 0.05, 0.15))
    assert_box(in_air, (0.14, 0, 0.125), (0.06, 0.04, 0.05))


def test_a_bottles_unseen_back_is_in_its_box():
    solids = [Cylinder((0, 0, 0), 0.045, 0.06), Cylinder((0, 0, 0.06), 0.03, 0.11)]
    (found,) = photograph([("bottle", solids)], camera_pose(40)).scene().objects
    assert_box(found, (0, 0, 0.085), (0.09, 0.09, 0.17))


@pytest.mark.parametrize("elevation", [25, 50, 89])
def test_an_upright_vessels_opening_is_its_rim(elevation):
    cup, dish, blade = (
        photograph([mug(-0.14), bowl(0.08), knife(0, -0.13)], camera_pose(elevation))
        .scene()
        .objects
    )
    for found, centre, radius in ((cup, (-0.14, 0, 0.09), 0.032), (dish, (0.08, 0, 0.06), 0.072)):
        np.testing.assert_allclose(found.opening.centre, centre, atol=0.004)
        np.testing.assert_allclose(found.opening.normal, (0, 0, 1), atol=0.01)
        assert found.opening.radius == pytest.approx(radius, abs=0.004)
    assert blade.opening is None


def test_a_rim_that_has_depth_on_its_far_side_only_follows_the_outline():
    photo = photograph([bowl()], camera_pose(35))
    _, y, z = np.moveaxis(photo.pose.apply(photo.depth.points), 2, 0)
    photo.depth.depth_m[(y < 0.045) & (z > 0.04)] = np.nan
    photo.depth.depth_m[photo.result.labels == photo.result.affordances.index("body")] = np.nan
    opening = photo.scene().objects[0].opening
    np.testing.assert_allclose([*opening.centre, opening.radius], (0, 0, 0.06, 0.07), atol=0.005)


def test_with_no_support_an_opening_follows_the_rim():
    opening = photograph([bowl()], furniture=()).scene().objects[0].opening
    assert opening.normal[2] > np.cos(np.radians(8))
    np.testing.assert_allclose(opening.centre, (0, 0, 0.06), atol=0.008)


@pytest.mark.parametrize(
    ("elevation", "furniture"), [(50, [TABLE]), (10, [TABLE, WALL]), (5, [WALL])]
)
def test_glass_has_no_pose(elevation, furniture):
    photo = photograph([mug()], camera_pose(elevation), furniture, glass=["cup"])
    (found,) = photo.scene().objects
    assert not any(part.pose for part in found.parts)
    assert (found.oriented_box, found.opening) == (None, None)
    assert "glass" in found.no_box


def test_a_flat_blade_and_a_plate_keep_their_poses():
    plate = "plate", [Cylinder((0, 0.1, 0), 0.08, 0.002, "support")]
    for found in photograph([knife(0, -0.06), plate], noise_m=0.002).scene().objects:
        assert found.oriented_box
        assert all(part.pose for part in found.parts)


def test_a_speck_has_no_pose():
    (found,) = photograph([box((0, 0, 0), (0.012, 0.008, 0.01))]).scene().objects
    assert 20 < found.parts[0].area < 60
    assert (found.parts[0].pose, found.oriented_box) == (None, None)


def test_one_handle_in_two_patches_has_one_pose():
    wire = Block((-0.06, 0, 0), (0.008, 0.2, 0.018))
    (found,) = photograph([knife()], furniture=(TABLE, wire)).scene().objects
    poses = [part.pose for part in found.parts if part.affordance == "grasp"]
    assert [pose is not None for pose in poses] == [True, False]
    assert poses[0].extents[0] == pytest.approx(0.11, abs=0.008)


def test_extents_do_not_follow_a_ramp_of_depth_to_the_background():
    photo = photograph([box((0, 0, 0), (0.1, 0.1, 0.2))], camera_pose(90), furniture=())
    x0, y0, x1, _ = photo.result.objects[0].box
    depth_m = photo.depth.depth_m.copy()
    depth_m[y0 : y0 + 7, x0:x1] += np.linspace(0.049, 0.007, 7)[:, None]
    (found,) = replace(photo, depth=DepthImage(depth_m, photo.depth.intrinsics)).scene().objects
    assert found.parts[0].pose.extents[2] < 0.01


def test_a_moving_camera_gives_a_still_object_one_position():
    poses = [
        camera_pose(45 + 5 * step, 12 * step, 9 * step, 0.55 + 0.02 * step) for step in range(5)
    ]
    seen = [photograph([mug(0, 0.08), knife(0, -0.06)], pose).scene().objects for pose in poses]
    places = [
        (
            cup.opening.centre,
            cup.oriented_box.position,
            tool.oriented_box.position,
            tool.parts[1].pose.position,
        )
        for cup, tool in seen
    ]
    assert np.linalg.norm(places - np.mean(places, axis=0), axis=2).max() < 0.005


def test_no_depth_at_all_gives_reasons():
    photo = photograph([mug()])
    holes = DepthImage(np.full_like(photo.depth.depth_m, np.nan), photo.depth.intrinsics)
    result = replace(photo, depth=holes).grasps()
    assert result.support is None
    assert (
        result.objects[0].no_box == result.objects[0].no_grasp == "too few of its pixels have depth"
    )


def test_json_only_gains_keys_and_loses_all_geometry_without_a_transform():
    photo = photograph([mug()])
    plain, full = photo.result.to_json(), json.loads(json.dumps(photo.grasps().to_json()))
    assert set(full) - set(plain) == {"support", "target_frame", "pick_order"}
    assert set(full["objects"][0]) - set(plain["objects"][0]) == {
        "oriented_box",
        "opening",
        "grasps",
    }
    assert (
        list(full["objects"][0]["grasps"][0])
        == "affordance score position orientation width".split()
    )
    bare = without_geometry(photo.grasps(), "no transform").to_json()
    assert "position" not in json.dumps(bare)
    assert bare["objects"][0]["no_grasp"] == "no transform"


@pytest.mark.parametrize("rows", [3, 4, 5])
def test_the_table_behind_a_tool_is_not_in_its_box_where_the_mask_spills(rows):
    photo = photograph([("hammer", [Block((0, 0, 0), (0.12, 0.08, 0.025), "pound")])])
    mask = photo.result.labels > 0
    spilt = result_from_masks([("hammer", {"pound": mask | np.roll(mask, -rows, 0)})], 320, 240)
    assert_box(replace(photo, result=spilt).scene().objects[0], (0, 0, 0.0125), (0.12, 0.08, 0.025))
