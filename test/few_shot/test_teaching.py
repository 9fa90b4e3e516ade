"""The shipped models, taught a drawn rubber stamp."""

import subprocess
from dataclasses import replace

import numpy as np
import onnxruntime
import pytest
import torch
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.export.bundle import export
from affordance_perception.inference import Detector
from affordance_perception.model.folder import load_model, read_spec
from affordance_perception.model.preprocessing import to_input_size
from affordance_perception.recording.labelme_files import write_labelme
from affordance_training.data.coco import write_coco
from affordance_training.data.readers import read_dataset
from affordance_training.data.records import PartAnnotation
from affordance_training.engine.exemplars import read_exemplars
from affordance_training.engine.preparation import Folders
from affordance_training.engine.recipe import Recipe
from affordance_training.few_shot.teaching import teach
from affordance_training.losses.distillation import SCENES
from support.stamps import stamp_images, stamp_on
from support.toy_runs import train_recipe
from tools.harness import ROOT

TABLE = ROOT / "examples/table"


def taught(folder, data, init, out, verdicts=None):
    recipe, report = Recipe(init=str(init), sources=[{"path": data}]), (verdicts or [None]).append
    teach(
        recipe,
        Folders(folder, folder, folder / "work"),
        folder / out,
        torch.device("cpu"),
        False,
        report,
    )
    return folder / out


@pytest.fixture(scope="module")
def stamped(tmp_path_factory, brief):
    folder, verdicts = tmp_path_factory.mktemp("stamps"), [None]
    stamp_images(folder / "data", range(3))
    return taught(folder, "data", "default", "model", verdicts), verdicts[-1]


def assert_finds_the_stamp(model, number=7, least_iou=0.6):
    rgb, parts = stamp_on(read_dataset(SCENES)[number].read(), number)
    result = Detector.load(model, runtime="torch")(rgb).only(["stamp"])
    assert len(result.objects) == 1
    for name, pixels in parts.items():
        found = result.labels == result.affordances.index(name)
        assert (found & pixels).sum() / (found | pixels).sum() > least_iou


def test_a_new_class_is_found_with_its_parts_on_another_table(stamped):
    assert_finds_the_stamp(stamped[0])
    old, new = read_spec("default").vocabulary, read_spec(stamped[0]).vocabulary
    assert (new.objects, new.affordances) == ((*old.objects, "stamp"), (*old.affordances, "press"))


def test_the_verdict_is_from_images_that_were_not_learnt_and_covers_every_old_class(stamped):
    verdict = stamped[1]
    assert verdict.method == "3 images, by 3-fold cross-validation"
    assert (verdict.before["stamp"].recall, verdict.after["stamp"].recall) == (0, 1)
    assert verdict.kept.keys() == read_spec("default").vocabulary.parts.keys()
    assert min(verdict.kept.values()) > 0.97


def test_the_old_classes_give_the_same_pixels(stamped):
    detectors = [Detector.load(each, runtime="torch") for each in ("default", stamped[0])]
    for image in read_dataset(SCENES)[8:11]:
        before, after = (each(image.read()) for each in detectors)
        assert before.objects
        assert [o.class_name for o in before.objects] == [o.class_name for o in after.objects]
        assert np.array_equal(before.labels, after.labels)


def test_a_second_class_keeps_the_first_without_its_images(stamped, tmp_path, coffee):
    (tmp_path / "data").mkdir()
    Image.fromarray(coffee).save(path := tmp_path / "data/coffee.png")
    cup = Detector.load("default", runtime="torch")(coffee).only(["cup"]).labels > 0
    write_labelme(path, 600, 400, [("espresso", {"body": cup})])
    second = taught(tmp_path, "data", stamped[0], "second")
    assert_finds_the_stamp(second)
    assert read_spec(second).with_kinds(["cup"]) == ("cup", "espresso")
    assert {"stamp", "espresso", "cup"} <= read_exemplars(str(second)).keys()
    assert "espresso" in [
        o.class_name for o in Detector.load(second, runtime="torch")(coffee).objects
    ]


@pytest.mark.parametrize("label", ["", "body"], ids=["outlined", "drawn as body"])
def test_a_knife_that_is_taught_by_name_alone_keeps_its_blade_and_handle(tmp_path, brief, label):
    tables, images = read_dataset(TABLE), []
    for table in tables[:3]:
        (knife,) = (each for each in table.instances if each.class_name == "knife")
        parts = (PartAnnotation((label,), knife.outline),) if label else None
        own = replace(knife, class_name="my knife", parts=parts)
        images.append(replace(table, instances=(own,), complete_for=frozenset(["my knife"])))
    write_coco(tmp_path / "data/instances.json", images, "test")
    model, rgb = taught(tmp_path, "data", "fast", "model"), tables[3].read()
    before, after = (
        Detector.load(each, runtime="torch")(rgb).only([name])
        for each, name in (("fast", "knife"), (model, "my knife"))
    )
    assert {part.affordance for part in after.objects[0].parts} == {"cut", "grasp"}
    assert (after.labels == before.labels)[before.labels > 0].mean() > 0.9
    assert {"cut", "grasp"} <= set(read_spec(model).vocabulary.parts["my knife"])


def test_a_solver_setting_does_not_turn_teaching_into_retraining(tmp_path):
    recipe = Recipe(init="fast", sources=[{"path": "data"}], solver={"learning_rate": 0.01})
    with pytest.raises(AffordanceError, match=r"no solver setting learning_rate.*retrain: true"):
        teach(recipe, Folders(*[tmp_path] * 3), tmp_path / "out", torch.device("cpu"), False, print)


def test_a_run_that_did_not_learn_leaves_no_model(tmp_path, brief):
    """The labels lie on whatever was under each stamp."""
    images = read_dataset(stamp_images(tmp_path / "stamps", range(3)))
    tables = read_dataset(SCENES)
    wrong = [replace(each, path=tables[n].path) for n, each in enumerate(images)]
    write_coco(tmp_path / "data/instances.json", wrong, "test")
    with pytest.raises(AffordanceError, match=r"stamp was not learnt: its recall is 0\.\d\d"):
        taught(tmp_path, "data", "default", "model")
    assert not (tmp_path / "model").exists()


def test_retraining_never_drops_a_taught_class_silently(stamped):
    recipe = Recipe(init=str(stamped[0]), sources=[{"path": "data"}], retrain=True)
    with pytest.raises(AffordanceError, match=r"would lose what .* was taught \(stamp\)"):
        train_recipe(stamped[0].parent, recipe, "retrained")


def test_an_exported_model_gives_the_taught_class_in_onnx_too(stamped, tmp_path):
    rgb = stamp_on(read_dataset(SCENES)[7].read(), 7)[0]
    export(str(stamped[0]), tmp_path / "robot", rgb.shape[1::-1])
    network = load_model(tmp_path / "robot")
    rgb = to_input_size(rgb, network.spec)
    with torch.no_grad():
        wanted = network(network.normalise(rgb), network.spec.selection).detections
    *_, class_ids, _, logits = onnxruntime.InferenceSession(tmp_path / "robot/model.onnx").run(
        None, {"rgb": rgb}
    )
    assert network.spec.vocabulary.objects.index("stamp") in class_ids
    assert class_ids.tolist() == wanted.class_ids.tolist()
    labels = wanted.masks.label_ids.gather(1, wanted.masks.logits.argmax(1).flatten(1))
    assert (logits.argmax(1).reshape(labels.shape) == labels.numpy()).mean() > 0.99
    assert read_exemplars(str(tmp_path / "robot")).keys() == read_exemplars(str(stamped[0])).keys()


def test_the_command_refuses_a_cap_that_is_too_short_and_writes_nothing(tmp_path):
    stamp_images(tmp_path / "data", range(3))
    command = "affordance train data --init default --minutes 0.02 --out mine"
    done = subprocess.run(command.split(), cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "which is over --minutes 0.02" in done.stderr
    assert not (tmp_path / "mine").exists()
