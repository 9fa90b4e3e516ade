"""Depth and calibration files that lie among the images."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from scipy.io import savemat

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.bags.replay import Excerpt
from affordance_perception.sources.calibration_files import Calibration
from affordance_perception.sources.depth_files import DepthFiles
from affordance_perception.sources.inputs import FrameReader, list_inputs


def depths_m(root, images, depths, folder, depth):
    for number, name in enumerate([*depths, *images], 1):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        pixels = np.full((6, 8), 500 * number, np.uint16)
        Image.fromarray(pixels if name in depths else np.zeros((6, 8, 3), np.uint8)).save(
            root / name
        )
    files, _ = list_inputs([root / folder], root / depth)
    read = FrameReader(files, DepthFiles(root / depth, Path("9,9,3.5,2.5"), 0, files), Excerpt())
    return [frame.depth.depth_m.mean() for file in files for frame in read(file)]


@pytest.mark.parametrize(
    ("images", "depths", "folder", "depth"),
    [
        (["a.png", "b.png"], ["depth/a.png", "depth/b.png"], ".", "depth"),
        (["rgb/a.png", "rgb/b.png"], ["depth/a.png", "depth/b.png"], ".", "rgb/../depth"),
        (["rgb/a.png", "rgb/b.png"], ["a.png", "b.png"], "rgb", "."),
        (["a.jpg", "b.jpg"], ["a.png", "b.png"], ".", "."),
        (["rgb.png"], ["depth.png"], ".", "depth.png"),
    ],
)
def test_depth_files_are_not_taken_for_images(tmp_path, images, depths, folder, depth):
    assert depths_m(tmp_path, images, depths, folder, depth) == pytest.approx(
        [0.5, 1][: len(images)]
    )


def test_images_that_share_a_name_are_named(tmp_path):
    with pytest.raises(AffordanceError, match=r"left/a\.png and .*right/a\.png share a name"):
        depths_m(tmp_path, ["left/a.png", "right/a.png"], ["depth/a.png"], ".", "depth")


def test_a_calibration_in_an_unknown_format_gets_the_list_of_formats(tmp_path):
    savemat(tmp_path / "meta.mat", {"intrinsic_matrix": np.eye(3)})
    (tmp_path / "SN1.conf").write_text("[LEFT_CAM_HD]\nfx=700\n[STEREO]\nBaseline=120\n")
    (tmp_path / "camera.toml").write_text("fx = 700\n")
    for file in tmp_path.iterdir():
        with pytest.raises(AffordanceError, match=r"ost\.txt.*Kalibr.*fx,fy,cx,cy"):
            Calibration(file).read((640, 480))
