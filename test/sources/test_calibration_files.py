import json
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
import yaml
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.calibration import intrinsics_of
from affordance_perception.sources.calibration_files import Calibration, read_intrinsics
from affordance_perception.sources.depth_files import DepthFiles
from affordance_perception.structures.camera import NoDepth
from support.messages import camera_info

K, D = [600, 0, 322, 0, 610, 250, 0, 0, 1], [-0.1, 0.02, 0.001, 0.002, 0.0]
P = [550, 0, 318, 0, 0, 550, 244, 0, 0, 0, 1, 0]
SIZE, PINHOLE = {"width": 640, "height": 480}, {"fx": 600, "fy": 610, "cx": 322, "cy": 250}
ECHO = SIZE | {"distortion_model": "plumb_bob", "d": D, "k": K, "p": P}
KALIBR = {
    "camera_model": "pinhole",
    "intrinsics": [600, 610, 322, 250],
    "distortion_model": "radtan",
    "distortion_coeffs": D[:4],
    "resolution": [640, 480],
}
INI = """# oST version 5.0 parameters\n\n[image]\n\nwidth\n640\n\nheight\n480\n\n[narrow_stereo]\n
camera matrix\n600.0 0 322\n0 610 250\n0 0 1\n\ndistortion\n-0.1 0.02 0.001 0.002 0\n
rectification\n1 0 0\n0 1 0\n0 0 1\n\nprojection\n550 0 318 0\n0 550 244 0\n0 0 1 0\n"""


def saved(folder, name, content, encoding="utf-8"):
    dump = json.dumps if name.endswith(".json") else yaml.safe_dump
    (folder / name).write_text(content if isinstance(content, str) else dump(content), encoding)
    return folder / name


def assert_is_the_camera(path, distortion=()):
    found, _ = Calibration(path).read((640, 480))
    assert (found.width, found.height, found.matrix.ravel().tolist()) == (640, 480, K)
    assert np.trim_zeros(list(found.distortion), "b") == list(distortion[:4])
    assert found.model in ("", "plumb_bob")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("name", "content", "distortion"),
    [
        ("echo.yaml", ECHO, D),
        ("echo.txt", (yaml.safe_dump(ECHO) + "---\n") * 3, D),
        ("rostopic.yaml", SIZE | {"K": K, "D": D, "P": P}, D),
        ("only_p.yaml", ECHO | {"k": [0] * 9, "p": [*K[:3], 0, *K[3:6], 0, *K[6:], 0]}, ()),
        ("ost.yaml", f"image_width: 640\r\nimage_height: 480\r\ncamera_matrix: {{data: {K}}}", ()),
        ("noted.yml", f"# left\n%YAML:1.0\n---\nK: !!opencv-matrix\n  data: {K}", ()),
        ("ost.txt", INI, D),
        ("camchain.yaml", {"cam0": KALIBR}, D),
        ("bop.json", SIZE | PINHOLE | {"depth_scale": 0.1}, ()),
        ("scene_camera.json", {"0": {"cam_K": K}, "1": {"cam_K": K}}, ()),
        ("open3d.json", SIZE | {"intrinsic_matrix": [600, 0, 0, 0, 610, 0, 322, 250, 1]}, ()),
        ("nested.json", SIZE | {"color": {"K": [K[:3], K[3:6], K[6:]], "distCoeffs": [D]}}, D),
        (
            "realsense.json",
            {"fx": 600, "fy": 610, "ppx": 322, "ppy": 250, "coeffs": D}
            | {"model": "distortion.inverse_brown_conrady"},
            D,
        ),
        ("named.yaml", PINHOLE | {"k1": -0.1, "k2": 0.02, "p1": 0.001, "p2": 0.002}, D),
        ("cam_K.txt", "# K\n6e2 0 322\n0 610 250\n0 0 1\n", ()),
        ("K.csv", "600;0;322\r\n0;610;250\r\n0;0;1\r\n", ()),
        ("scannet.txt", "600 0 322 0\n0 610 250 0\n0 0 1 0\n0 0 0 1", ()),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 20 else "",
)
def test_every_makers_file_gives_the_same_camera(tmp_path, name, content, distortion, encoding):
    assert_is_the_camera(saved(tmp_path, name, content, encoding), distortion)


@pytest.mark.parametrize("name", ["a.yml", "a.xml", "a.json"])
def test_opencvs_own_files(tmp_path, name):
    storage = cv2.FileStorage(str(tmp_path / name), cv2.FILE_STORAGE_WRITE)
    storage.write("image_width", 640)
    storage.write("image_height", 480)
    storage.write("camera_matrix", np.reshape(K, (3, 3)).astype(float))
    storage.write("distortion_coefficients", np.array([D]))
    storage.release()
    assert_is_the_camera(tmp_path / name, D)


def test_numpys_files_and_typed_numbers(tmp_path):
    np.save(tmp_path / "K.npy", np.reshape(K, (3, 3)))
    np.savez(tmp_path / "calib.npz", mtx=np.reshape(K, (3, 3)), dist=[D])
    assert_is_the_camera(tmp_path / "K.npy")
    assert_is_the_camera(tmp_path / "calib.npz", D)
    assert_is_the_camera(Path("600,610,322,250"))


def test_a_fisheye_stays_one(tmp_path):
    path = saved(tmp_path, "a.yaml", {"cam0": KALIBR | {"distortion_model": "equidistant"}})
    assert read_intrinsics(path).model == "equidistant"


@pytest.mark.parametrize("rectified", [False, True])
def test_a_file_agrees_with_the_message_that_it_echoes(tmp_path, rectified):
    roi = {"x_offset": 300, "y_offset": 200, "width": 320, "height": 240}
    fields = ECHO | {"binning_x": 2, "binning_y": 1}
    found, _ = Calibration(saved(tmp_path, "a.yaml", fields | {"roi": roi})).read(
        None, "", rectified
    )
    assert found == intrinsics_of(SimpleNamespace(**fields, roi=SimpleNamespace(**roi)), rectified)
    expected = (275, 8.75, 44) if rectified else (300, 10.75, 50)
    assert (found.width, found.height, found.fx, found.cx, found.cy) == (160, 240, *expected)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.yaml", {"cam0": KALIBR, "cam1": KALIBR | {"distortion_coeffs": []}}, "cam0, cam1"),
        ("a.yaml", {"M1": {"data": K}, "M2": {"data": K}}, "several cameras"),
        ("a.txt", INI + INI.replace("610", "611"), "several cameras"),
        ("a.yaml", {"cam0": KALIBR | {"camera_model": "omni"}}, "'omni' is not supported"),
        ("a.yaml", {"k": K, "d": D[:4]}, "add distortion_model"),
        ("a.yaml", {"k": K, "camera_matrix": [1, *K[1:]]}, "cameramatrix and k differ"),
        ("a.yaml", {"k": K, "width": 640}, "two whole numbers"),
        ("a.yaml", SIZE, "no camera matrix"),
        ("a.txt", "300 300 160 120", "states no size.*640x480"),
        ("a.txt", "600,5;0;322,5\n0;610,5;250\n0;0;1", "12 numbers are neither"),
        ("a.xml", "<a>" * 5000 + "</a>" * 5000, "nested over"),
        ("a.npy", "text", "not a whole NumPy file"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_would_be_a_guess_is_refused_with_the_cause(tmp_path, name, content, cause):
    with pytest.raises(AffordanceError, match=cause):
        Calibration(saved(tmp_path, name, content)).read((640, 480))


@pytest.mark.parametrize(
    ("calibrated", "stated"),
    [
        ((320, 240), (640, 480)),
        ((200, 150), (400, 300)),
        ((1280, 960), (640, 480)),
        ((640, 480), (1280, 720)),
        ((640, 480), (848, 480)),
        ((640, 360), (640, 480)),
        ((1280, 720), (1920, 1080)),
        ((1920, 1080), (640, 480)),
        ((2, 2), (640, 480)),
    ],
)
def test_k_for_another_size_is_refused(calibrated, stated):
    info = camera_info(*stated, k=camera_info(*calibrated).k)
    with pytest.raises(NoDepth, match="not for the {}x{} pixels".format(*stated)):
        intrinsics_of(info)


@pytest.mark.parametrize(
    ("size", "cx", "cy"),
    [
        ((640, 480), 360, 270),
        ((1242, 375), 609.6, 172.9),
        ((1920, 886), 970, 240),
        ((1280, 720), 820, 365),
        ((320, 240), 20, 40),
    ],
    ids=["decentred", "KITTI", "lower half", "verged stereo", "a crop with its own K"],
)
def test_off_centre_cameras_are_kept(size, cx, cy):
    assert intrinsics_of(camera_info(*size, k=[600, 0, cx, 0, 600, cy, 0, 0, 1])).cx == cx


def depth_of(folder, name, stored, calibration, scale=0.0):
    if name.endswith(".npy"):
        np.save(folder / name, stored)
    else:
        Image.fromarray(stored).save(folder / name)
    image = folder / "000007.jpg"
    files = DepthFiles(folder / name, saved(folder, "camera.json", calibration), scale, [image])
    return files.read(image, 640, 480)


@pytest.mark.parametrize(
    ("name", "value", "calibration", "scale"),
    [
        ("a.npy", np.float64(0.8), PINHOLE, 0),
        ("a.npy", np.int32(800), PINHOLE, 0),
        ("a.npy", np.float32(0.8), PINHOLE | {"depth_scale": 0.001}, 0),
        ("a.tif", np.float32(800), PINHOLE | {"depth_scale": 1}, 0),
        ("a.png", np.uint16(8000), PINHOLE | {"depth_scale": 0.1}, 0),
        ("a.png", np.uint16(3200), PINHOLE | {"depth_scale": 0.00025}, 0),
        ("a.png", np.uint16(4000), PINHOLE | {"depth_scale": 5000}, 0),
        ("a.png", np.uint16(400), PINHOLE | {"depth_scale": 0.1}, 0.002),
        ("a.png", np.uint16(8000), {n: {"cam_K": K, "depth_scale": 0.7 / n} for n in (1, 7)}, 0),
    ],
)
def test_depth_comes_out_in_metres(tmp_path, name, value, calibration, scale):
    depth = depth_of(tmp_path, name, np.full((48, 64), value), calibration, scale)
    np.testing.assert_allclose(depth.depth_m, 0.8, rtol=1e-6)
    assert depth.intrinsics.fx == pytest.approx(60)


def test_what_is_not_depth_is_refused_by_name(tmp_path):
    with pytest.raises(AffordanceError, match=r"not uint8 \[48, 64, 3\]"):
        depth_of(tmp_path, "a.npy", np.ones((48, 64, 3), np.uint8), PINHOLE)
    (tmp_path / "a.exr").write_bytes(b"v/1\x01" + bytes(100))
    files = DepthFiles(tmp_path / "a.exr", Path("600,610,322,250"), 0, [])
    with pytest.raises(AffordanceError, match=r"16-bit PNG.*TIFF.*\.npy"):
        files.read(Path("a.jpg"), 640, 480)
