"""Bags of each kind, written as recorders write them."""

import sqlite3
from contextlib import closing
from functools import partial

import numpy as np
import zstandard
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_types_from_msg, get_typestore

from affordance_perception.messages.interchange import TF_TYPE, transform_fields
from affordance_perception.messages.sensors import (
    camera_info_fields,
    cloud_fields,
    header_fields,
    image_fields,
)
from affordance_perception.messages.typestore import serialise, typestore
from affordance_perception.structures.camera import Intrinsics

IMAGE, INFO = "sensor_msgs/msg/Image", "sensor_msgs/msg/CameraInfo"
START_NS, PERIOD_NS = 1_700_000_000 * 10**9, 10**8


def image(topic, pixels, number, *, stamp_ns=None, frame_id="camera", late_ns=0):
    """A record: time, topic, type and fields."""
    time_ns = START_NS + number * PERIOD_NS
    header = header_fields(time_ns if stamp_ns is None else stamp_ns, frame_id)
    fields = {"header": header} | image_fields(pixels)
    if pixels.dtype == np.uint16:
        fields["encoding"] = "16UC1"
    return time_ns + late_ns, topic, IMAGE, fields


def info(topic, width, height, focal=200.0, frame_id="camera"):
    intrinsics = Intrinsics(width, height, focal, focal, width / 2, height / 2)
    return (
        START_NS,
        topic,
        INFO,
        {"header": header_fields(0, frame_id)} | camera_info_fields(intrinsics),
    )


def tf(parent, child, transform, number=None, late_ns=0):
    """Static, or at the time of the frame `number`, which may be a fraction."""
    stamp_ns = START_NS + round((number or 0) * PERIOD_NS)
    link = transform_fields(header_fields(stamp_ns, parent), child, transform)
    topic = "/tf_static" if number is None else "/tf"
    return stamp_ns + late_ns, topic, TF_TYPE, {"transforms": [link]}


def rgbd(images, depth_at=None):
    """Depth is recorded after its colour frame, and tells the frames apart: 800 mm, 801 mm..."""
    records = [info("/cam/color/camera_info", *images[0].shape[1::-1])]
    for number, rgb in enumerate(images):
        depth = (depth_at or partial(np.full, rgb.shape[:2], dtype=np.uint16))(800 + number)
        records += [
            image("/cam/color/image_raw", rgb, number),
            image("/cam/aligned/image_raw", depth, number, late_ns=10**7),
        ]
    return records


def write_bag(path, records, kind="mcap"):
    """`kind` is ros1, mcap or db3, then any of: zstd, zstd-messages, bare, untyped.

    A record with no fields is a damaged message.
    """
    storage, *quirks = kind.split()
    path.parent.mkdir(parents=True, exist_ok=True)
    if storage == "ros1":
        writer, store = rosbag1.Writer(path), get_typestore(Stores.ROS1_NOETIC)
        store.register(get_types_from_msg("geometry_msgs/TransformStamped[] transforms", TF_TYPE))
    else:
        plugin = rosbag2.StoragePlugin["MCAP" if storage == "mcap" else "SQLITE3"]
        writer, store = rosbag2.Writer(path, version=8, storage_plugin=plugin), typestore()
    with writer:
        connections = {}
        for time_ns, topic, type_name, fields in records:
            if topic not in connections:
                connections[topic] = writer.add_connection(topic, type_name, typestore=store)
            data = serialise(type_name, fields) if fields else b"damaged"
            if storage == "ros1" and fields:
                data = typestore().cdr_to_ros1(data, type_name)
            writer.write(
                connections[topic],
                time_ns,
                zstandard.compress(data) if "zstd-messages" in quirks else data,
            )

    file = storage_file(path)
    if "untyped" in quirks:
        with closing(sqlite3.connect(file)) as database:
            database.executescript("DROP TABLE message_definitions; DROP TABLE schema;")
    if "zstd" in quirks:
        file.with_name(f"{file.name}.zstd").write_bytes(zstandard.compress(file.read_bytes()))
        file.unlink()
    if "bare" in quirks:
        (path / "metadata.yaml").unlink()
    return path


def storage_file(bag):
    return bag if bag.is_file() else next(file for file in bag.iterdir() if file.suffix != ".yaml")


def cloud(topic, points, number=0, frame_id="camera"):
    """Takes [height, width, 3]. Each point is padded to 16 bytes, as PCL's are."""
    layout = np.dtype({"names": list("xyz"), "formats": ["f4"] * 3, "itemsize": 16})
    padded = np.pad(points.astype(np.float32), ((0, 0), (0, 0), (0, 1))).view(layout)[..., 0]
    time_ns = START_NS + number * PERIOD_NS
    fields = {"header": header_fields(time_ns, frame_id)} | cloud_fields(padded)
    return time_ns, topic, "sensor_msgs/msg/PointCloud2", fields
