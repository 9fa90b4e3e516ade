"""Plain objects with the fields of sensor_msgs, as a bag reader gives them."""

import io
from types import SimpleNamespace

import numpy as np
from PIL import Image


def header(seconds=0.0, frame_id="camera"):
    sec, nanosec = divmod(round(seconds * 1e9), 10**9)
    return SimpleNamespace(stamp=SimpleNamespace(sec=sec, nanosec=nanosec), frame_id=frame_id)


def raw(pixels, encoding, *, padding=0, big_endian=False, **overrides):
    stored = pixels.astype(pixels.dtype.newbyteorder(">" if big_endian else "<"), order="C")
    rows = np.pad(stored.reshape(len(stored), -1).view(np.uint8), ((0, 0), (0, padding)))
    fields = {
        "header": header(),
        "height": pixels.shape[0],
        "width": pixels.shape[1],
        "encoding": encoding,
        "is_bigendian": int(big_endian),
        "step": rows.shape[1],
        "data": rows.tobytes(),
    }
    return SimpleNamespace(**fields | overrides)


def encoded(pixels, kind="png"):
    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, kind, quality=95)
    return buffer.getvalue()


def compressed(data, format):
    return SimpleNamespace(header=header(), format=format, data=data)


def camera_info(width=640, height=480, focal=600.0, **overrides):
    k = np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]])
    fields = {
        "header": header(),
        "width": width,
        "height": height,
        "k": k.ravel(),
        "p": np.pad(k, ((0, 0), (0, 1))).ravel(),
        "d": [],
        "distortion_model": "plumb_bob",
        "binning_x": 0,
        "binning_y": 0,
        "roi": SimpleNamespace(x_offset=0, y_offset=0, width=0, height=0),
    }
    return SimpleNamespace(**fields | overrides)
