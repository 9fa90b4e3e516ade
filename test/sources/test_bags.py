import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from mcap.writer import Writer

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.cameras import CameraTopics, choose_camera
from affordance_perception.sources.bags.replay import Excerpt, Replay
from affordance_perception.sources.image_messages import BadFrame, decode_depth
from affordance_perception.sources.inputs import FrameReader, list_inputs
from support.bags import PERIOD_NS, START_NS, image, info, rgbd, storage_file, write_bag

IMAGES = list(np.random.default_rng(0).integers(0, 256, (12, 120, 160, 3), np.uint8))
DEPTH = np.ones((120, 160), np.uint16)


def frames_of(path, into=None, **excerpt):
    frames = [] if into is None else into
    (bag,), _ = list_inputs([path])
    for frame in FrameReader([bag], None, Excerpt(**excerpt))(bag):
        frames.append(frame)
    return frames


def assert_are_the_first(frames):
    for number, frame in enumerate(frames):
        assert frame.name == str(START_NS + number * PERIOD_NS)
        assert (frame.rgb == IMAGES[number]).all()


@pytest.mark.parametrize(
    "kind",
    [
        "ros1",
        "mcap",
        "db3",
        "mcap zstd",
        "db3 zstd bare",
        "db3 zstd-messages",
        "db3 untyped",
        "mcap bare",
    ],
)
def test_every_kind_gives_the_same_frames_and_is_left_untouched(tmp_path, kind):
    bag = write_bag(tmp_path / "run", rgbd(IMAGES), kind).rename(tmp_path / "run #1.bag")
    before = sorted(tmp_path.rglob("*"))
    for path in (bag, storage_file(bag), tmp_path):
        frames = frames_of(path)
        assert_are_the_first(frames)
        assert [round(frame.depth.depth_m[0, 0] * 1000) for frame in frames] == list(
            range(800, 812)
        )
    assert sorted(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("kind", ["mcap", "db3"])
def test_a_split_bag_is_read_in_counting_order(tmp_path, kind):
    (tmp_path / "bag").mkdir()
    for number, rgb in enumerate(IMAGES):
        part = write_bag(tmp_path / f"part{number}", [image("/image", rgb, number)], kind)
        storage_file(part).rename(tmp_path / f"bag/run_{number}.{kind}")
    frames = frames_of(tmp_path / "bag")
    assert len(frames) == 12
    assert_are_the_first(frames)

    names = [f"run_{number}.{kind}" for number in range(13)]
    (tmp_path / "bag/metadata.yaml").write_text(
        f"rosbag2_bagfile_information: {{relative_file_paths: {names}}}"
    )
    with pytest.raises(PartialInput, match=f"run_12.{kind} is missing"):
        frames_of(tmp_path / "bag")


@pytest.mark.parametrize("kind", ["ros1", "mcap", "db3", "mcap zstd"])
def test_a_cut_off_bag_gives_what_it_can_and_is_partial(tmp_path, kind):
    file, frames = storage_file(write_bag(tmp_path / "a.bag", rgbd(IMAGES), kind)), []
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 6 // 10])
    with pytest.raises(PartialInput, match=r"partial: .*cut off"):
        frames_of(tmp_path / "a.bag", frames)
    assert 5 <= len(frames) <= 8
    assert_are_the_first(frames)


def test_messages_in_a_killed_recorders_journal_are_read(tmp_path):
    file = storage_file(write_bag(tmp_path / "live", [image("/image", IMAGES[0], 0)], "db3"))
    with closing(sqlite3.connect(file)) as database:
        database.executescript(
            "PRAGMA journal_mode = WAL; INSERT INTO messages (topic_id, timestamp, data) "
            "SELECT topic_id, timestamp + 1, data FROM messages;"
        )
        shutil.copytree(tmp_path / "live", tmp_path / "killed")
    assert len(frames_of(tmp_path / "killed")) == 2


def test_equal_stamps_are_all_kept_under_names_that_a_stride_does_not_change(tmp_path):
    bag = write_bag(tmp_path / "bag", [image("/image", IMAGES[n], n, stamp_ns=0) for n in range(4)])
    assert [frame.name for frame in frames_of(bag)] == ["0", "0-2", "0-3", "0-4"]
    assert [frame.name for frame in frames_of(bag, stride=2)] == ["0", "0-3"]


def test_a_range_and_a_stride(tmp_path):
    bag = write_bag(tmp_path / "bag", rgbd(IMAGES))
    frames = frames_of(bag, start_s=0.2, end_s=0.8, stride=3)
    assert [round(frame.depth.depth_m[0, 0] * 1000) for frame in frames] == [802, 805, 808]
    with pytest.raises(AffordanceError, match=r"lasts 1\.1 s"):
        frames_of(bag, start_s=5)


def test_depth_pairs_within_each_lap_of_a_looping_clock(tmp_path):
    records = rgbd(IMAGES)
    for _, _, _, fields in records[13:]:
        fields["header"]["stamp"]["sec"] -= 100
    frames = frames_of(write_bag(tmp_path / "bag", records))
    assert [round(frame.depth.depth_m[0, 0] * 1000) for frame in frames] == list(range(800, 812))


def test_a_bad_frame_is_named_and_the_rest_are_read(tmp_path, caplog):
    records, frames = [image("/image", IMAGES[n], n) for n in range(3)], []
    records[1][3]["step"] = 1
    with pytest.raises(PartialInput, match="1 messages could not be decoded"):
        frames_of(write_bag(tmp_path / "bag", records), frames)
    assert len(frames) == 2
    assert f"{START_NS + PERIOD_NS}: step is 1" in caplog.text


def test_a_realsenses_aligned_depth_and_each_calibration_are_found(tmp_path):
    records = [
        image("/camera/color/image_raw", IMAGES[0], 0),
        image("/camera/infra1/image_rect_raw", IMAGES[0][..., 0], 0),
    ]
    records += [
        image("/camera/depth/image_rect_raw", DEPTH, 0, frame_id="depth"),
        image("/camera/aligned_depth_to_color/image_raw", DEPTH, 0),
    ]
    records += [
        info(f"/camera/{name}/camera_info", 160, 120)
        for name in ("depth", "color", "aligned_depth_to_color")
    ]
    with Bag(write_bag(tmp_path / "bag", records)) as bag:
        assert choose_camera(bag, CameraTopics()) == CameraTopics(
            "/camera/color/image_raw",
            "/camera/aligned_depth_to_color/image_raw",
            "/camera/color/camera_info",
            "/camera/aligned_depth_to_color/camera_info",
        )


def test_another_cameras_calibration_is_never_borrowed(tmp_path):
    records = [
        image("/cam/color/image", IMAGES[0], 0),
        image("/cam/depth/image", DEPTH, 0),
        info("/cam/depth/camera_info", 160, 120),
    ]
    (frame,) = frames_of(write_bag(tmp_path / "bag", records))
    assert (frame.depth, frame.no_depth) == (None, "no camera_info has arrived")


def test_refusals_name_the_cause_and_what_the_bag_holds(tmp_path):
    two = write_bag(tmp_path / "two", [image(topic, IMAGES[0], 0) for topic in ("/left", "/right")])
    assert len(frames_of(two, topics=CameraTopics("left"))) == 1
    with (tmp_path / "other.mcap").open("wb") as file:
        writer = Writer(file)
        writer.start()
        writer.add_message(writer.register_channel("/log", "json", 0), 0, b"{}", 0)
        writer.finish()
    (tmp_path / "text.bag").write_text("hello")
    for path, topic, cause in [
        (two, None, "choose a colour topic with --topic: /left, /right"),
        (two, "/middle", r"no .* messages on /middle. It holds: /left \(1 sensor_msgs/msg/Image\)"),
        (
            write_bag(tmp_path / "none", [info("/info", 4, 4)]),
            None,
            "no colour or grey images. It holds: /info",
        ),
        (tmp_path / "other.mcap", None, "not a ROS bag: its messages are json. It holds: /log"),
        (tmp_path / "text.bag", None, "not a ROS bag"),
    ]:
        with pytest.raises(AffordanceError, match=cause):
            frames_of(path, topics=CameraTopics(topic))


@pytest.mark.parametrize(
    "name",
    [
        "rosbag2/db3_split_no_metadata",
        "rosbag2/mcap_split_no_metadata",
        "bagel/db3_zstd",
        "bagel/mcap_zstd",
        "spot/compressedDepth.bag",
        "lichtblick",
    ],
)
def test_real_bags_without_images_are_refused(real_data, name):
    cause = "not a ROS bag" if name == "lichtblick" else "no colour or grey images. It holds: /"
    with pytest.raises(AffordanceError, match=cause):
        frames_of(real_data / "bags" / name)


def test_real_spot_bags_agree_in_every_format(real_data):
    folder, topics = real_data / "bags", CameraTopics("/spot/camera/hand_color/image")
    (raw,), (jpeg,) = frames_of(folder / "spot/raw.bag"), frames_of(folder / "spot/compressed.bag")
    assert np.abs(raw.rgb.astype(int) - jpeg.rgb).mean() < 8
    for name in ("spot_mcap", "spot_db3"):
        for frames in (frames_of(folder / name), frames_of(folder / name, topics=topics)):
            assert [(frame.name, (frame.rgb == raw.rgb).all()) for frame in frames] == [
                (raw.name, True)
            ]

    depths = []
    for name, ending in (
        ("raw", ""),
        ("compressed", "/compressed"),
        ("compressedDepth", "/compressedDepth"),
    ):
        with Bag(folder / f"spot/{name}.bag") as bag:
            topic = f"/spot/depth/frontleft/image{ending}"
            depths.append(decode_depth(bag.deserialise(topic, next(bag.records(topic))[1])))
    np.testing.assert_array_equal(depths[1:], depths[:1] * 2)


def test_the_real_librealsense_bag_gives_2d_only_and_says_why(real_data, caplog):
    (frame,) = frames_of(real_data / "bags/librealsense")
    assert (frame.rgb.shape, frame.depth) == ((480, 640, 3), None)
    assert "no depth frame lies within 20 ms" in caplog.text


def test_the_real_bag_without_type_definitions(real_data):
    frames = frames_of(real_data / "bags/ros2bag_tools")
    assert (frames[0].name, frames[0].rgb.shape) == ("0", (2, 2, 3))


def test_two_depth_topics_that_fit_equally_are_listed(tmp_path):
    rgb, depth = np.zeros((4, 4, 3), np.uint8), np.ones((4, 4), np.uint16)
    records = [image(f"/cam/{name}", depth, 0) for name in ("depth", "filtered")]
    with Bag(write_bag(tmp_path / "bag", [image("/cam/rgb", rgb, 0), *records])) as bag:
        with pytest.raises(AffordanceError, match="--depth-topic: /cam/depth, /cam/filtered"):
            choose_camera(bag, CameraTopics())
        assert choose_camera(bag, CameraTopics(depth="cam/filtered")).depth == "/cam/filtered"


def test_an_empty_range_is_refused_also_after_damage_on_another_topic(tmp_path):
    with Bag(write_bag(tmp_path / "a.bag", rgbd(IMAGES[:2]), "ros1")) as bag:
        bag.skip("a message on /affordance/objects", BadFrame("it is damaged"))
        with pytest.raises(AffordanceError, match="no frame in that range"):
            list(Replay(bag, Excerpt(start_s=60)))
