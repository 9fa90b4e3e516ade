import numpy as np
import pytest
from PIL import Image

from affordance_perception.sources.calibration import read_intrinsics
from affordance_perception.structures.camera import DepthImage
from affordance_training.data.readers import read_dataset
from affordance_training.synthesis import clutter, tools, vessels
from affordance_training.synthesis.dataset import render_dataset
from affordance_training.synthesis.renderer import _develop, render
from affordance_training.synthesis.scenes import Camera, Scene

MAKERS = [
    vessels.bowl,
    vessels.cup,
    vessels.pan,
    vessels.bottle,
    clutter.monitor,
    tools.knife,
    tools.hammer,
    tools.spatula,
    tools.spoon,
    tools.scissors,
    tools.drill,
]


@pytest.mark.parametrize("make", MAKERS, ids=lambda make: make.__name__)
def test_each_shape_shows_the_parts_of_its_class_at_true_depth(make, detector):
    thing = make(np.random.default_rng(11)).resting()
    camera = Camera(np.array([0, -0.5, 0.6]), np.array([0, 0, 0.05]), 10, 45)
    rendering = render(Scene([thing], [], camera, np.ones((4, 8, 3))), 128, 96)
    (instance,) = rendering.instances
    assert {part.affordances[0] for part in instance.parts} == set(
        detector.spec.vocabulary.parts[thing.class_name]
    )

    y, x = np.nonzero(instance.outline.decode())
    points = np.linalg.inv(rendering.intrinsics) @ [x, y, np.ones_like(x)] * rendering.depth_m[y, x]
    world = (rendering.camera_to_world[:3, :3] @ points).T + camera.eye
    assert (world > thing.vertices.min(0) - 1e-4).all()
    assert (world < thing.vertices.max(0) + 1e-4).all()


@pytest.mark.parametrize("spoilt", range(3))
def test_one_failed_ray_leaves_the_rest_of_the_picture_alone(spoilt):
    layers, pieces = np.full((3, 24, 32, 3), 0.3, np.float32), np.zeros((24, 32), int)
    clean = _develop(*layers, pieces)
    layers[spoilt, 0, 0] = np.nan
    assert (_develop(*layers, pieces)[5:] == clean[5:]).all()


def test_a_rendered_sequence_is_an_rgbd_dataset_and_resumes(tmp_path):
    render_dataset(tmp_path, 1, size=(96, 72))
    first = read_dataset(tmp_path)[0]
    written = first.path.stat().st_mtime_ns
    render_dataset(tmp_path, 1, frames=2, size=(96, 72))
    again, second = read_dataset(tmp_path)
    assert (again, first.path.stat().st_mtime_ns) == (first, written)
    assert second.instances != first.instances
    depth_m = np.array(Image.open(tmp_path / "depth" / first.path.name), np.float32) / 1000
    depth = DepthImage.aligned(
        depth_m, read_intrinsics(tmp_path / "cameras" / f"{first.path.stem}.json")
    )
    assert 0.3 < depth.points[36, 48, 2] < 1.7
