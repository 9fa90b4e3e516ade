"""Files as users save them, each against the same scene from clean files."""

import json
from functools import cache

import pytest
import typer
from typer.testing import CliRunner

from affordance_perception.cli import options
from affordance_perception.cli.predict import predict
from affordance_perception.errors import AffordanceError
from affordance_perception.structures.transform import axes_of


@pytest.fixture(scope="module")
def run(real_data, detector, tmp_path_factory):
    """Runs the command in this process, with one detector. It gives each frame's STEM.json."""
    folder, app = real_data.parent / "inputs", typer.Typer()
    if not folder.is_dir():
        pytest.skip("the users' files in ../shared/inputs are absent")
    app.command()(predict)

    @cache
    def run(*arguments):
        out = tmp_path_factory.mktemp("out")
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(folder)
            patch.setattr(options, "load_detector", lambda *_: detector)
            done = CliRunner().invoke(app, [*arguments, "--out", str(out)], catch_exceptions=False)
        return done.exit_code, [json.loads(f.read_text()) for f in sorted(out.glob("*.json"))]

    return run


def rgbd(depth="common/depth.png", intrinsics="common/camera.json"):
    return "common/rgb.jpg", "--depth", depth, "--intrinsics", intrinsics


def poses(frame, class_name=None):
    objects = [each for each in frame["objects"] if class_name in (None, each["class"])]
    parts = [part for each in objects for part in each["parts"] if part["pose"]]
    return [part["pose"] for part in parts if not class_name or part["affordance"] == "grasp"]


@pytest.mark.parametrize(
    "arguments",
    [
        rgbd(intrinsics="calibration/echo_roi.yaml"),
        rgbd(intrinsics="calibration/opencv.yaml"),
        rgbd(intrinsics="calibration/cam_K.txt"),
        rgbd(intrinsics="calibration/echo_only_p.yaml"),
        rgbd(intrinsics="calibration/ros_with_radtan.yaml"),
        rgbd(intrinsics="300.9,300.9,159.5,119.5"),
        (*rgbd("depth/tenth_mm.png"), "--depth-scale", "0.0001"),
        ("bags/all_transports",),
        ("bags/info_only_on_depth",),
    ],
    ids=" ".join,
)
def test_the_hammers_handle_is_where_clean_files_put_it(run, arguments):
    expected, (status, frames) = poses(run(*rgbd())[1][0], "hammer")[0], run(*arguments)
    assert expected["position"] == pytest.approx([-0.093, 0.101, 0.6], abs=0.04)
    found = poses(frames[0], "hammer")[0]
    assert status == 0
    assert found["position"] == pytest.approx(expected["position"], abs=0.01)
    assert found["extents"] == pytest.approx(expected["extents"], abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (rgbd("depth/tenth_mm.png"), "--depth-scale"),
        (rgbd("depth/depth.exr"), "16-bit PNG"),
        (("bags/stale_intrinsics",), "not for the 320x240 pixels"),
    ],
)
def test_doubtful_files_give_no_pose_and_the_cause(run, caplog, arguments, cause):
    assert not any(map(poses, run(*arguments)[1]))
    assert cause in caplog.text


@pytest.mark.parametrize(
    ("path", "count"),
    [
        ("bags/mono16_10bit", 1),
        ("bags/zstd_transport", 1),
        ("bags/h264_ffmpeg", 3),
        ("bags/h264_compressed_image", 3),
        ("video/turned.mp4", 2),
    ],
)
def test_every_frame_shows_the_scene(run, path, count):
    status, frames = run(path)
    assert (status, len(frames)) == (0, count)
    for frame in frames:
        assert (frame["width"], frame["height"]) == (320, 240)
        assert {"cup", "bottle", "bowl", "hammer"} <= {each["class"] for each in frame["objects"]}


def files(case, intrinsics="camera.json"):
    names = "rgb.jpg", "depth.png", intrinsics
    image, depth, intrinsics = (f"robots/{case}/{name}" for name in names)
    return image, "--depth", depth, "--intrinsics", intrinsics


def bag(case, frame="base_link"):
    return f"robots/{case}/bag", "--target-frame", frame


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (bag("tf_static_and_moving"), "'base_link' to 'camera_link' is published on both"),
        (bag("tf_two_parents"), "'base_link' and 'camera_color_frame'"),
        (bag("tf_millimetres"), "millimetres"),
        (bag("x_forward_frame", "world"), "x-forward"),
        (files("radial_depth"), "--radial-depth"),
        (files("unaligned_png"), "do not line up"),
    ],
    ids=lambda value: value[0],
)
def test_a_faulty_set_up_gives_no_pose_or_grasp_and_the_cause(run, caplog, arguments, cause):
    _, frames = run(*arguments, "--grasps")
    assert frames[0]["objects"] and not any(map(poses, frames))
    assert not any(each["grasps"] for frame in frames for each in frame["objects"])
    assert cause in caplog.text


@pytest.mark.parametrize(
    "arguments", [("robots/cloud_only/bag",), (*files("radial_depth"), "--radial-depth")]
)
def test_a_cloud_and_radial_depth_put_the_handle_where_clean_files_do(run, arguments):
    expected, found = (poses(run(*each)[1][0], "hammer")[0] for each in (rgbd(), arguments))
    assert found["position"] == pytest.approx(expected["position"], abs=0.01)


def test_the_realsense_viewers_recording_is_whole(run):
    status, (frame,) = run("robots/realsense_viewer/viewer.bag")
    assert (status, len(frame["objects"])) == (0, 7)


def test_a_shelf_has_a_level_support_or_none(run):
    support = run(*bag("shelf_grasp", "world"))[1][0].get("support")
    assert not support or axes_of(support["orientation"])[2, 2] > 0.96


def test_graspnets_mat_file_gets_the_list_of_formats(run):
    with pytest.raises(AffordanceError, match="Kalibr"):
        run(*files("graspnet_mat", "meta.mat"))
