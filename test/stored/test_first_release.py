"""The files in v0.1.0/ were written by that release, from drawn images and tiny networks.

`results` and `bag` are its `predict` of two images with `model`, at 0.5 and 0.6 m. Each
`in_force.json` holds the design and the solver that the stopped run beside it had.
"""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.model.folder import load_model, save_model
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.image_files import read_image
from affordance_training.augmentation.settings import STRONG_AUGMENTATION
from affordance_training.data.coco import write_coco
from affordance_training.data.readers import read_splits
from affordance_training.engine.checkpoints import Checkpoint
from affordance_training.engine.distributed import ProcessGroup
from affordance_training.engine.preparation import Folders
from affordance_training.engine.recipe import Recipe
from affordance_training.few_shot.teaching import teach
from support.toy_data import sponges, toy_dataset
from support.toy_runs import train_recipe

STORED = Path(__file__).with_name("v0.1.0")


def released_result(number):
    objects = json.loads((STORED / f"results/{number}.json").read_text())["objects"]
    return objects, np.array(Image.open(STORED / f"results/{number}.affordance.png"))


def named_in(known, settings):
    """`settings` without the keys that were added since."""
    if not isinstance(known, dict) or not isinstance(settings, dict):
        return settings
    return {key: named_in(known[key], settings[key]) for key in known}


@pytest.mark.parametrize("number", [0, 1])
def test_a_model_folder_gives_the_result_that_it_gave(number):
    detector = Detector.load(STORED / "model", runtime="torch", score_threshold=0.5)
    result = detector(read_image(STORED / f"data/{number}.png"))
    (then,), labels = released_result(number)
    (now,) = result.objects
    assert (now.class_name, list(now.box)) == (then["class"], then["box"])
    assert now.score == pytest.approx(then["score"], abs=1e-4)
    assert [each.affordance for each in now.parts] == [p["affordance"] for p in then["parts"]]
    assert (result.labels != labels).sum() <= 2  # rounding differs between processors


def test_a_dataset_opens_whole():
    dataset = read_splits(STORED / "data").whole()
    assert [each.instances[0].class_name for each in dataset.train] == ["knife", "bowl", "knife"]
    (knife,), (held_out,) = dataset.train[0].instances, dataset.val
    assert (knife.box, dataset.train[0].complete_for) == ((27, 23, 79, 59), None)
    assert [(p.affordances, p.mask.area) for p in knife.parts] == [
        (("cut",), 936),
        (("grasp",), 936),
    ]
    bowl, crowd = held_out.instances
    assert (held_out.complete_for, held_out.read().shape) == ({"bowl"}, (80, 96, 3))
    assert (bowl.outline.area, bowl.doubtful.area) == (44 * 36, 44 * 2)
    assert [(p.affordances, p.mask.area) for p in bowl.parts] == [(("contain", "grasp"), 44 * 34)]
    assert (crowd.ignore, crowd.box, crowd.parts) == (True, (80.5, 60, 95, 78), None)


def test_a_result_bag_opens_whole():
    with Bag(STORED / "bag") as bag:
        messages = {
            topic: [bag.deserialise(topic, data) for _, data in bag.records(topic)]
            for topic in bag.topics
        }
        assert not bag.loss
    assert {len(each) for each in messages.values()} == {2}
    for number, message in enumerate(messages["/affordance/objects"]):
        ((then,), labels), (now,) = released_result(number), message.objects
        x0, y0, x1, y1 = then["box"]
        assert (now.class_name, now.score) == (then["class"], pytest.approx(then["score"]))
        assert np.array_equal(np.reshape(now.mask, (y1 - y0, x1 - x0)), labels[y0:y1, x0:x1])
        for part, stored in zip(now.parts, then["parts"], strict=True):
            place = part.pose.position
            assert [place.x, place.y, place.z] == stored["pose"]["position"]
            assert (part.has_pose, place.z) == (True, pytest.approx(0.5 + 0.1 * number))


@pytest.mark.parametrize("preset", ["default", "affordancenet"])
def test_a_checkpoint_resumes_with_the_settings_that_it_had(tmp_path, preset):
    shutil.copytree(STORED / "data", tmp_path / "data")
    out = shutil.copytree(STORED / f"stopped_{preset}", tmp_path / "model")
    recipe, before = Recipe.read(STORED / f"{preset}.yaml"), torch.load(out / "checkpoint.pt")
    with pytest.raises(AffordanceError, match="other data or settings"):
        train_recipe(tmp_path, recipe.changed(seed=1))

    train_recipe(tmp_path, recipe)
    model, settings = load_model(out), Recipe.read(out / "settings.yaml")
    known = json.loads((out / "in_force.json").read_text())
    assert named_in(known, settings.model_dump()) == known
    assert settings.full_augmentation() == STRONG_AUGMENTATION
    assert settings.solver["jittered_boxes"] and settings.solver["repeat_factor_sampling"]
    rules, head = model.spec.selection, model.spec.architecture.affordance_head
    assert (rules.best_class_only, rules.mask_nms, rules.slivers) == (True, True, "drop")
    assert (head.softmax, model.spec.trained_steps) == ("by_class", 4)
    # Step 4 has a learning rate under 2e-5, so the weights are the checkpoint's, one step on.
    moved = [(v - before["weights"][k]).abs().max() for k, v in model.own_weights().items()]
    assert 0 < max(moved) < 4e-5


def test_a_later_round_resumes_once_init_stands_for_after(tmp_path):
    state = torch.load(STORED / "stopped_default/checkpoint.pt")
    state["recipe"] = json.dumps(json.loads(state["recipe"]) | {"after": "a.yaml", "blend": 0.5})
    torch.save(state, tmp_path / "checkpoint.pt")
    recipe = Recipe.read(STORED / "default.yaml").changed(init=str(STORED / "model"))
    checkpoint = Checkpoint(tmp_path / "checkpoint.pt", recipe, ProcessGroup(torch.device("cpu")))
    assert checkpoint.settings.init == recipe.init


def test_a_run_that_started_from_that_releases_default_asks_for_those_weights(tmp_path):
    state = torch.load(STORED / "stopped_default/checkpoint.pt")
    keys = {"init": "default", "sources": [{"path": "data"}]}
    torch.save(state | {"recipe": json.dumps(keys)}, tmp_path / "checkpoint.pt")
    with pytest.raises(AffordanceError, match=r"started from other weights.*CHANGELOG"):
        Checkpoint(tmp_path / "checkpoint.pt", Recipe(**keys), ProcessGroup(torch.device("cpu")))


def test_a_model_folder_can_be_fine_tuned_and_still_finds_its_knife(tmp_path):
    sponges(tmp_path / "data")
    solver = {"steps": 6, "pictures_per_step": 2, "precision": "fp32", "warm_up_steps": 0}
    recipe = Recipe(
        init=str(STORED / "model"), retrain=True, sources=[{"path": "data"}], solver=solver
    )
    parent, child = load_model(STORED / "model"), train_recipe(tmp_path, recipe)
    assert child.spec.trained_steps == parent.spec.trained_steps + 6
    assert child.spec.vocabulary.objects[1:] == ("bowl", "knife", "sponge")
    assert not child.neck.norm.weight.equal(parent.neck.norm.weight)
    result = Detector(child, score_threshold=0.5)(read_image(STORED / "data/0.png"))
    assert [each.class_name for each in result.objects] == ["knife"]
    assert (result.labels == released_result(0)[1]).mean() > 0.9


@pytest.mark.parametrize("keeps_parts", [False, True], ids=["with parts", "by name alone"])
def test_a_model_folder_can_be_taught(tmp_path, keeps_parts):
    images = toy_dataset(tmp_path / "data", 5)[::2]
    for number, image in enumerate(images):
        (knife,) = image.instances
        parts = (
            None if keeps_parts else tuple(replace(p, affordances=("wipe",)) for p in knife.parts)
        )
        own = replace(knife, class_name="scraper", parts=parts)
        images[number] = replace(image, instances=(own,))
    write_coco(tmp_path / "data/instances.json", images, "test")
    parent = load_model(STORED / "model")
    parent.spec = parent.spec.changed(selection={"score_threshold": 0.5})
    save_model(parent, tmp_path / "parent")
    recipe = Recipe(init=str(tmp_path / "parent"), sources=[{"path": "data"}], solver={"steps": 40})
    teach(recipe, Folders(*[tmp_path] * 3), tmp_path / "out", torch.device("cpu"), False, id)
    detector = Detector.load(tmp_path / "out", runtime="torch", score_threshold=0.5)
    (found,) = detector(images[0].read()).objects
    wanted = {"cut", "grasp"} if keeps_parts else {"wipe"}
    assert (found.class_name, {part.affordance for part in found.parts}) == ("scraper", wanted)
