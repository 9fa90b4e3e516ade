from dataclasses import replace

import numpy as np
import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.model.folder import load_model, read_spec
from affordance_perception.model.network import AffordanceNetwork
from affordance_training.data.coco import write_coco
from affordance_training.data.masks import Mask
from affordance_training.data.names import usual_priority
from affordance_training.data.readers import read_dataset
from affordance_training.data.records import Instance
from affordance_training.data.views import View
from affordance_training.engine.preparation import Folders, prepare
from affordance_training.engine.recipe import Recipe, Solver
from affordance_training.engine.vocabulary import vocabulary_of
from affordance_training.engine.weight_transfer import transfer_weights
from affordance_training.losses.distillation import SCENES, DistillationLoss
from support.networks import toy_network
from support.toy_data import sponges, toy_dataset
from support.toy_runs import toy_recipe, train, train_recipe


def vocabulary(images, **options):
    recipe = Recipe(init="default", sources=[{"path": ""}], **options)
    return vocabulary_of(recipe, images, read_spec("default").vocabulary)


def test_new_names_follow_the_old_ones_and_get_a_priority(tmp_path):
    old, new = read_spec("default").vocabulary, vocabulary(sponges(tmp_path))
    assert (new.objects, new.affordances) == ((*old.objects, "sponge"), (*old.affordances, "wipe"))
    assert new.priority == (*old.priority[:-1], "wipe", "contain")
    assert new.parts == old.parts | {"sponge": ("body", "wipe")}


def test_only_the_named_classes_are_added(tmp_path):
    images = sponges(tmp_path)
    assert vocabulary(images, classes=["Knife"]) == read_spec("default").vocabulary
    with pytest.raises(AffordanceError, match="no object of the class spong"):
        vocabulary(images, classes=["spong"])


def test_a_blade_that_is_taught_later_still_comes_before_the_handle():
    assert usual_priority(["grasp", "wipe", "cut"], ["wipe", "grasp"]) == ["wipe", "cut", "grasp"]


@pytest.mark.parametrize("only", [False, True])
def test_before_any_step_the_child_answers_as_its_parent(tmp_path, detector, coffee, only):
    images = sponges(tmp_path)
    cup = replace(images[0].instances[0], class_name="cup", parts=None)
    names = vocabulary([*images, replace(images[0], instances=(cup,))], own_classes_only=only)
    assert ("hammer" in names.objects) != only
    child = AffordanceNetwork(detector.spec.changed(vocabulary=names), load_pretrained=True)
    transfer_weights(child, detector.network)
    results = [each(coffee).only(["cup"]) for each in (detector, Detector(child))]
    before, after = (np.array(each.affordances)[each.labels] for each in results)
    is_kept = np.isin(before, names.affordances)  # the saucer's `support` may have been dropped
    assert (before[is_kept] != "background").any()
    assert (before == after)[is_kept].mean() > 0.97


def test_a_smaller_mask_window_starts_from_its_parents_place_codes():
    parent, child = (toy_network("default", affordance_head={"window": n}) for n in (8, 4))
    parent.roi_heads.affordance_head.place_codes.data[:, :4] = 1
    transfer_weights(child, parent)
    assert child.roi_heads.affordance_head.place_codes[0, :, 0].tolist() == [1, 1, 0, 0]


def test_distillation_pulls_back_only_once_the_answers_have_drifted(detector):
    child, rgb = load_model("default"), read_dataset(SCENES)[1].read()[:336, :448].copy()
    pixels = child.normalise(rgb)
    seen, loss = (
        child.backbone(pixels),
        DistillationLoss(child, detector.network, Solver(mask_rois=2)),
    )

    def terms():
        return loss(View(rgb, (), None), pixels, seen, torch.Generator().manual_seed(0)).terms

    level = terms()
    child.neck.norm.bias.data += 0.3
    for name in ("distilled classes", "distilled boxes", "distilled masks"):
        assert abs(level[name]) < 1e-4 < terms()[name]


def test_the_papers_design_can_be_fine_tuned_too(tmp_path):
    toy_dataset(tmp_path / "data")
    train(tmp_path, "fsn", "first", steps=1)
    sponges(tmp_path / "data")
    recipe = toy_recipe("fsn", steps=2).changed(init=str(tmp_path / "first"))
    assert train_recipe(tmp_path, recipe).spec.vocabulary.objects[1:] == ("bowl", "knife", "sponge")
    with pytest.raises(AffordanceError, match="is the starting model"):
        train_recipe(tmp_path, recipe, "first", overwrite=True)


def test_images_to_score_on_are_not_trained_on_when_they_lie_in_the_source(tmp_path):
    for name, size in (("monday", 2), ("tuesday", 3)):
        images = toy_dataset(tmp_path / "data" / name, size)
    for image in images:  # or they would be copies of Monday's
        image.path.write_bytes(image.path.read_bytes() + b"\0")
    recipe = toy_recipe().changed(validation=["data/tuesday"])
    data = prepare(recipe, Folders(tmp_path, tmp_path, tmp_path), torch.device("cpu"))
    assert [len(data.images), len(data.held_out)] == [2, 3]
    assert all("monday" in image.path.parts for image in data.images)


def test_a_mask_head_can_lose_its_class_input_while_the_detector_stays_as_it_is(tmp_path):
    toy_dataset(tmp_path / "data")
    objects = {"knife": ["cut", "grasp"], "bowl": ["contain"]}
    first = toy_recipe(steps=1).changed(objects=objects)
    first.design["architecture"]["affordance_head"] |= {"sees_class": True, "softmax": "by_class"}
    before = train_recipe(tmp_path, first, "first").own_weights()
    recipe = toy_recipe(steps=3, detector_rate=0, rehearsed_per_step=0).changed(
        init=str(tmp_path / "first"), objects=objects
    )
    after = train_recipe(tmp_path, recipe).own_weights()
    changed = {key.partition(".")[0] for key in after if not after[key].equal(before[key])}
    assert changed == {"affordance_head", "part_neck", "cell_labels"}
    assert before.keys() - after.keys() == {"affordance_head.class_codes.weight"}


def test_the_naming_head_can_learn_while_the_boxes_stay_as_they_are(tmp_path):
    toy_dataset(tmp_path / "data")
    objects = {"knife": ["cut", "grasp"], "bowl": ["contain"]}
    before = train_recipe(tmp_path, toy_recipe(steps=1).changed(objects=objects), "first")
    recipe = toy_recipe(steps=3, detector_rate=0, naming_rate=1, rehearsed_per_step=0)
    after = train_recipe(tmp_path, recipe.changed(init=str(tmp_path / "first"), objects=objects))
    old, new = before.own_weights(), after.own_weights()
    changed = {key.partition(".")[0] for key in new if not new[key].equal(old[key])}
    assert changed == {"affordance_head", "part_neck", "cell_labels", "naming_head"}


def with_hands(folder):
    """The toy data, with enough outlined hands to train a person mask."""
    images = toy_dataset(folder)
    pixels = np.zeros((80, 96), bool)
    pixels[70:, :40] = True
    hands = [Instance("hand", (0, 70, 40, 80), Mask.encode(pixels))] * 40
    images = [replace(each, instances=(*each.instances, *hands)) for each in images]
    write_coco(folder / "instances.json", images, "test")


def test_a_model_has_a_person_mask_only_if_it_was_taught_one(tmp_path):
    toy_dataset(tmp_path / "data")
    assert train(tmp_path, out="never", steps=1).people_neck is None

    with_hands(tmp_path / "hands")
    objects = {"knife": ["cut", "grasp"], "bowl": ["contain"]}
    recipe = toy_recipe(steps=2).changed(objects=objects, sources=[{"path": "hands", "views": 1}])
    recipe.design["architecture"]["backbone"] |= {"frozen": True}
    taught = train_recipe(tmp_path, recipe, "taught").people_neck
    assert taught.output.weight.any()

    # Data in which nobody labelled the people must not teach that there are none.
    later = recipe.changed(init=str(tmp_path / "taught"), sources=[{"path": "data", "views": 1}])
    kept = train_recipe(tmp_path, later, "later").people_neck
    torch.testing.assert_close(kept.state_dict(), taught.state_dict())
