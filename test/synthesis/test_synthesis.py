import numpy as np
import pytest
from PIL import Image
from scipy.spatial.distance import pdist

from affordance_perception.errors import AffordanceError
from affordance_perception.sources.calibration_files import read_intrinsics
from affordance_perception.structures.camera import DepthImage
from affordance_training.data.readers import read_dataset, read_splits
from affordance_training.engine.recipe import Recipe
from affordance_training.synthesis import carriers, layouts, tools, unnamed_tools, vessels
from affordance_training.synthesis.catalogue import CLASSES, SHAPES
from affordance_training.synthesis.dataset import render_dataset
from affordance_training.synthesis.fixtures import arm
from affordance_training.synthesis.hardware import other_tool
from affordance_training.synthesis.materials import paint
from affordance_training.synthesis.meshes import load_meshes
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.pile import Pile
from affordance_training.synthesis.renderer import _denoise, render
from affordance_training.synthesis.scenes import Camera, Scene
from affordance_training.synthesis.surfaces import block
from tools.harness import ROOT

VOCABULARY = Recipe.read(ROOT / "recipes/default/recipe.yaml").objects
MAKERS = {make: name for name, makers in SHAPES.items() for make in makers}


@pytest.mark.parametrize("make", MAKERS, ids=lambda make: make.__name__)
def test_each_shape_shows_the_parts_of_its_class_at_true_depth(make):
    obj = make(np.random.default_rng(11)).resting()
    camera = Camera(np.array([0, -0.5, 0.6]), np.array([0, 0, 0.05]), 10, 45)
    rendering = render(Scene([obj], [], camera, np.ones((4, 8, 3))), 128, 96)
    (instance,) = rendering.instances
    wanted = set(VOCABULARY[MAKERS[make]]) - {"body"}
    if make is other_tool:
        wanted = {"grasp"} | {piece.affordance for piece in obj.pieces} & {"cut"}
    assert instance.class_name == MAKERS[make]
    assert {piece.affordance for piece in obj.pieces} - {None} == wanted
    seen = {part.affordances[0] for part in instance.parts}
    assert wanted - {"contain"} <= seen <= wanted  # a lid may hide the inside
    if "body" not in VOCABULARY[instance.class_name]:
        assert sum(part.mask.area for part in instance.parts) == instance.outline.area

    y, x = np.nonzero(instance.outline.decode())
    points = np.linalg.inv(rendering.intrinsics) @ [x, y, np.ones_like(x)] * rendering.depth_m[y, x]
    world = (rendering.camera_to_world[:3, :3] @ points).T + camera.eye
    assert (world > obj.vertices.min(0) - 1e-4).all()
    assert (world < obj.vertices.max(0) + 1e-4).all()


WORKING_ENDS = {
    **dict.fromkeys(
        "handsaw frame_saw utility_knife chisel scraper long_blade axe snips cleaver".split(), "cut"
    ),
    **{"clamp": "pinch", "ratchet": "turn", "awl": "pierce", "basket": "contain", "bag": "contain"},
}


@pytest.mark.parametrize(
    "make",
    [*dict.fromkeys(unnamed_tools.MAKERS), tools.cleaver, carriers.basket, carriers.bag],
    ids=lambda make: make.__name__,
)
def test_every_variant_of_an_unnamed_tool_has_a_handle_and_its_working_end(make):
    for seed in range(12):
        obj = make(np.random.default_rng(seed))
        parts = {piece.affordance for piece in obj.pieces}
        assert {"grasp", WORKING_ENDS.get(make.__name__, "grasp")} <= parts
        assert 0.08 < obj.size.max() < 0.55


def test_small_objects_are_many_and_do_not_touch():
    for seed in range(3):
        objects = layouts.small_objects((), np.random.default_rng(seed)).objects
        assert len(objects) >= 20
        assert pdist([obj.vertices[:, :2].mean(0) for obj in objects]).min() > 0.017


@pytest.mark.parametrize("spoilt", range(3))
def test_one_failed_ray_leaves_the_rest_of_the_image_alone(spoilt):
    layers, pieces = np.full((3, 24, 32, 3), 0.3, np.float32), np.zeros((24, 32), int)
    clean = _denoise(*layers, pieces)
    layers[spoilt, 0, 0] = np.nan
    assert (_denoise(*layers, pieces)[5:] == clean[5:]).all()


def test_a_rendered_sequence_is_an_rgbd_dataset_and_resumes(tmp_path):
    render_dataset(tmp_path, 1, size=(96, 72))
    first = read_dataset(tmp_path)[0]
    written = first.path.stat().st_mtime_ns
    render_dataset(tmp_path, 1, frames=2, size=(96, 72))
    again, second = read_dataset(tmp_path)
    assert (again, first.path.stat().st_mtime_ns) == (first, written)
    assert second.instances != first.instances
    assert not any("not read" in note for note in read_splits(tmp_path).notes)
    depth_m = np.array(Image.open(tmp_path / "depth" / first.path.name), np.float32) / 1000
    depth = DepthImage.aligned(
        depth_m, read_intrinsics(tmp_path / "cameras" / f"{first.path.stem}.json")
    )
    assert 0.1 < depth.points[36, 48, 2] < 1.7


def box(*size):
    return Object3d("box", [Piece(block(*size), paint(np.random.default_rng(0)))])


@pytest.mark.parametrize(
    "change",
    [
        {"size": (48, 32)},
        {"packed": True},
        {"layout": "workshop"},
        {"meshes": [box(0.1, 0.1, 0.1)]},
        {"textures": [np.zeros((4, 4, 3), np.uint8)]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_frames_from_other_options_are_neither_reused_nor_replaced(tmp_path, change):
    render_dataset(tmp_path, 1, size=(32, 32))
    before = {path: path.read_bytes() for path in tmp_path.rglob("*.*")}
    with pytest.raises(AffordanceError, match=rf"other options \({next(iter(change))}\)"):
        render_dataset(tmp_path, 1, **{"size": (32, 32)} | change)
    assert {path: path.read_bytes() for path in tmp_path.rglob("*.*")} == before


def test_frames_of_the_first_release_are_not_reused(tmp_path):
    render_dataset(tmp_path, 1, size=(32, 32))
    (tmp_path / "frames/options.txt").unlink()
    with pytest.raises(AffordanceError, match="earlier release"):
        render_dataset(tmp_path, 1, size=(32, 32))


def test_a_dropped_box_rests_on_another_and_a_taken_place_is_refused():
    pile, centre = Pile(np.random.default_rng(0)), np.zeros(2)
    pile.drop(box(0.2, 0.2, 0.05), centre)
    pile.drop(box(0.1, 0.1, 0.03), centre, tilt_deg=20)
    assert pile.objects[1].vertices[:, 2].min() == pytest.approx(0.05, abs=1e-3)
    assert pile.objects[1].size[2] == pytest.approx(0.03, abs=2e-3)
    places = np.array([[0.1, 0], [0.2, 0]])
    assert pile.put_beside(box(0.1, 0.1, 0.1), places).tolist() == [0.2, 0]


def test_a_small_spoon_sinks_into_a_bowl():
    rng = np.random.default_rng(1)
    pile = Pile(rng)
    for obj in (vessels.bowl(rng), tools.spoon(rng).moved(scale=0.4)):
        pile.drop(obj.resting(), np.zeros(2), tilt_deg=40)
    bowl, spoon = pile.objects
    assert 0 < spoon.vertices[:, 2].min() < 0.7 * bowl.size[2]


@pytest.mark.parametrize(
    "lay_out",
    [
        getattr(layouts, name)
        for name in "scattered packed stacks crossed_tools dishes heap workshop".split()
    ],
)
def test_a_layout_has_several_known_objects_and_none_in_the_table(lay_out):
    objects = lay_out((), np.random.default_rng(2)).objects
    assert len(objects) >= 3
    assert {obj.class_name for obj in objects} <= set(VOCABULARY)
    assert min(obj.vertices[:, 2].min() for obj in objects) > -0.01


def test_a_robot_arm_is_seen_but_is_no_object():
    camera = Camera(np.array([0, -0.8, 0.6]), np.array([0, 0, 0.2]), 0, 60)
    scene = Scene([], arm(np.random.default_rng(0), 0.2), camera, np.ones((4, 8, 3)))
    frame = render(scene, 64, 48)
    assert frame.depth_m.any()
    assert not frame.instances


def test_an_unnamed_cad_tool_keeps_its_parts_but_umds_flowerpot_is_a_plain_object(tmp_path):
    cube = block(0.1, 0.1, 0.1)
    for stem in ("mug_01", "pot_01", "saw_01"):
        np.savez(
            tmp_path / stem, vertices=cube.vertices, faces=cube.faces, affordance=np.full(12, 4)
        )
    objects = load_meshes(tmp_path, CLASSES, {})
    assert [(each.class_name, each.pieces[0].affordance) for each in objects] == [
        ("cup", "contain"),
        ("object", None),
        ("object", "contain"),
    ]
