import json
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from rosbags.rosbag2 import Reader

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.messages.topics import topic_fields
from affordance_perception.parameters import Parameters
from affordance_perception.pipeline import Pipeline
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.sources.image_files import read_depth_image, read_image
from affordance_perception.structures.camera import DepthImage
from affordance_perception.structures.frame import Frame
from support.bags import rgbd, write_bag
from support.coffee import cup_depth
from support.results import box_object, result_of

TABLE = Path(__file__).parents[1] / "examples/table"


@pytest.fixture(scope="module")
def table():
    depth_m = read_depth_image(TABLE / "depth/0.png") * np.float32(0.001)
    depth = DepthImage(np.where(depth_m, depth_m, np.nan), read_intrinsics(TABLE / "camera.json"))
    return Frame("", read_image(TABLE / "images/0.jpg"), depth)


@pytest.fixture(scope="module")
def whole(detector, table):
    return Pipeline(detector)(table)


def poses(result):
    return [part.pose for each in result.objects for part in each.parts if part.pose]


def test_a_region_gives_the_crops_result_in_the_whole_images_coordinates(detector, table, whole):
    margins = (40, 8), (100, 20)
    lens = table.depth.intrinsics
    lens = replace(lens, width=760, height=528, cx=lens.cx + 100, cy=lens.cy + 40)
    depth = DepthImage(np.pad(table.depth.depth_m, margins, constant_values=np.nan), lens)
    wider = Frame("", np.pad(table.rgb, (*margins, (0, 0))), depth)
    found = Pipeline(detector, Parameters(region="100,40,740,520"))(wider)
    np.testing.assert_array_equal(found.labels, np.pad(whole.labels, margins))
    expected = np.array([pose.position for pose in poses(whole)])
    assert np.array([pose.position for pose in poses(found)]) == pytest.approx(expected, abs=1e-4)


def test_a_region_off_the_image_is_an_error(detector, table):
    with pytest.raises(AffordanceError, match="outside the 640x480 image"):
        Pipeline(detector, Parameters(region="700,0,800,100"))(table)


def test_a_class_also_asks_for_what_was_taught_as_a_kind_of_it(table):
    detector = Detector.load(Path(__file__).parent / "stored/format_2/taught", runtime="torch")
    spec = detector.spec
    base, (head, *_) = spec.vocabulary.objects[1], spec.few_shot_heads
    detector.spec = spec.changed(few_shot_heads=[head.changed(kind_of=base)])
    plain = box_object((0, 0, 9, 9))
    objects = (
        replace(plain, instance=n, class_name=name)
        for n, name in enumerate([base, head.class_name], 1)
    )
    seen, typed = result_of(*objects), f"the {head.class_name.replace('_', ' ')}"
    for classes, instances in ((base, [1, 2]), (typed, [2])):
        pipeline = Pipeline(detector, Parameters(classes=classes))
        assert [each.instance for each in pipeline.finish(seen, table).objects] == instances
        matches = pipeline.with_queries(seen, [classes]).queries[classes]
        assert [each.instance for each in matches] == instances


def test_the_evaluators_pass_gives_the_same_filtered_result(detector, table, whole):
    found, runners_up = Pipeline(detector, Parameters(classes="Knife")).with_runners_up(table, 0.05)
    assert {each.class_name for each in found.objects + runners_up.objects} == {"knife"}
    assert found.objects[0].box == whole.only(["knife"]).objects[0].box
    assert poses(found)


@pytest.mark.parametrize("factor", [0.1, 4, 10, 1000])
def test_depth_in_another_unit_gives_no_pose_and_no_cloud(detector, table, factor):
    pipeline = Pipeline(detector)
    frame = replace(table, depth=replace(table.depth, depth_m=table.depth.depth_m * factor))
    found = pipeline(frame)
    assert (poses(found), topic_fields("cloud", frame, found)) == ([], None)
    assert "--depth-scale" in found.no_depth


def test_predict_takes_the_nodes_file_and_options_win_over_it(tmp_path, small_coffee):
    write_bag(tmp_path / "bag", rgbd([small_coffee] * 2))
    (tmp_path / "node.yaml").write_text(
        "/**: {ros__parameters: {classes: [hammer], depth_scale: 0.01, runtime: openvino-fp32}}"
    )
    command = "affordance predict bag --out out --params-file node.yaml --classes cup"
    done = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stderr.count("--depth-scale") == 1
    cup, *_ = json.loads(min((tmp_path / "out").glob("*.json")).read_text())["objects"]
    assert (cup["class"], any(part["has_pose"] for part in cup["parts"])) == ("cup", False)


def test_predict_carries_results_between_detections_alike_in_each_run(tmp_path, small_coffee):
    def cup_before_a_wall(units):
        return np.where(cup_depth(units), units, 1.3 * units).astype(np.uint16)

    images = [np.roll(small_coffee, 2 * n - 4, 1) for n in range(4)]  # near the unmoving depth
    write_bag(tmp_path / "bag", rgbd(images, cup_before_a_wall))
    command = "affordance predict bag --detect-every 3 --model fast --runtime torch"
    runs = []
    for out in ("first", "second"):
        words = [*command.split(), "--classes", "cup", "--out", out, "--record", f"{out}.bag"]
        subprocess.run(words, cwd=tmp_path, capture_output=True, check=True)
        runs.append([json.loads(f.read_text()) for f in sorted((tmp_path / out).glob("*.json"))])
    assert runs[0] == runs[1]
    assert [each.get("carried") for each in runs[0]] == [None, True, True, None]
    cups = [each["objects"][0] for each in runs[0]]
    assert [cup["box"][0] - cups[0]["box"][0] for cup in cups[:3]] == pytest.approx(
        [0, 2, 4], abs=1
    )
    assert {cup["track_id"] for cup in cups} == {cups[0]["track_id"]}
    assert all(any(part["has_pose"] for part in cup["parts"]) for cup in cups)
    with Reader(tmp_path / "first.bag") as bag:
        counts = [bag.topics[f"/affordance/{name}"].msgcount for name in ("objects", "tracked")]
    assert counts == [2, 4]
