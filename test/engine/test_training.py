from dataclasses import replace

import numpy as np
import pytest
import torch
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from torch.nn.utils import parameters_to_vector

from affordance_perception.errors import AffordanceError
from affordance_perception.inference import Detector
from affordance_perception.model.folder import save_model
from affordance_perception.model.preprocessing import to_input_size
from affordance_training.augmentation import geometric
from affordance_training.augmentation.settings import Augmentation
from affordance_training.data.coco import write_coco
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance, PartAnnotation
from affordance_training.data.views import View
from affordance_training.engine.muon import Muon, hidden_weights
from affordance_training.evaluation.evaluator import Evaluation
from affordance_training.evaluation.runs import ModelRun
from affordance_training.evaluation.samples import dataset_samples
from support.networks import toy_network
from support.toy_data import toy_dataset
from support.toy_runs import toy_recipe, train, train_recipe


@pytest.mark.parametrize("preset", ["default", "affordancenet", "fsn"])
def test_each_preset_overfits_a_few_images(tmp_path, monkeypatch, preset):
    def as_it_is(image, spec, *_):
        rgb = to_input_size(image.read(), spec)
        matrix = np.array([[rgb.shape[1] / 96, 0, 0], [0, rgb.shape[0] / 80, 0]])
        targets = tuple(
            geometric.warp_instance(i, matrix, *rgb.shape[1::-1]) for i in image.instances
        )
        return View(rgb, targets, None)

    monkeypatch.setattr("affordance_training.engine.augmented_views.random_view", as_it_is)
    images = toy_dataset(tmp_path / "data")
    # With so few steps and proposals, the box head meets too few loose boxes without jitter.
    recipe = toy_recipe(preset, steps=240, jittered_boxes=True)
    train_recipe(tmp_path, recipe.changed(augmentation=Augmentation().model_dump()))
    model = ModelRun(
        preset, Detector.load(tmp_path / "model", runtime="torch", score_threshold=0.5)
    )
    (scores,) = Evaluation([model]).score(dataset_samples(images))["runs"]
    assert scores["boxes"]["recall"] == 1
    assert scores["masks"]["weighted_f"] > 0.8
    if preset == "affordancenet":
        strict = Detector.load(tmp_path / "model", runtime="torch", score_threshold=1.0)
        strict.selection = strict.selection.changed(nms_iou=1.0)  # so that there are runners-up
        usual, all_boxes = strict.with_runners_up(images[0].read(), 1e-6)
        assert len(usual.objects) == 1 < len(all_boxes.objects)
        assert not any(each.parts for each in all_boxes.objects[1:])


def test_mixed_precision_takes_the_step_that_full_precision_does(tmp_path):
    def after_a_step(out, **solver):
        solver |= {"steps": 1, "optimiser": "sgd", "weight_decay": 0}
        return parameters_to_vector(train(tmp_path, "fsn", out, **solver).parameters()).detach()

    toy_dataset(tmp_path / "data")
    start = after_a_step("start", learning_rate=1e-30)
    full, mixed = (after_a_step(name, precision=name) - start for name in ("fp32", "bf16"))
    assert 0 < (mixed - full).norm() < 0.2 * full.norm()


def test_a_loss_that_is_not_finite_stops_the_run(tmp_path):
    toy_dataset(tmp_path / "data")
    with pytest.raises(AffordanceError, match=r"not finite at step \d+: lower the learning rate"):
        train(tmp_path, steps=30, optimiser="sgd", learning_rate=1e20)
    assert not (tmp_path / "model/model.json").exists()


def test_masks_that_stay_empty_stop_the_run(tmp_path):
    dot = np.zeros((80, 96), bool)
    dot[40:46, 40:46] = True
    images = [
        replace(
            p,
            instances=(
                Instance(
                    "bowl", (0, 0, 96, 80), None, (PartAnnotation(("contain",), Mask.encode(dot)),)
                ),
            ),
        )
        for p in toy_dataset(tmp_path / "data", 1)
    ]
    write_coco(tmp_path / "data/instances.json", images, "test")
    with pytest.raises(AffordanceError, match="masks have been empty for 5 steps: no view shows"):
        train(tmp_path, steps=30, empty_mask_steps=5)


def test_a_network_that_gives_only_background_stops_the_run(tmp_path):
    toy_dataset(tmp_path / "data")
    network = train(tmp_path, out="collapsed", steps=1)
    network.roi_heads.affordance_head.stages[-1][-1].bias.data[0] = 1000
    save_model(network, tmp_path / "collapsed")
    recipe = toy_recipe(steps=30, empty_mask_steps=5).changed(init=str(tmp_path / "collapsed"))
    with pytest.raises(AffordanceError, match="gives only background"):
        train_recipe(tmp_path, recipe)


def test_tensorboard_gets_losses_and_overlays(tmp_path):
    toy_dataset(tmp_path / "data")
    train(tmp_path, steps=2)
    tags = EventAccumulator(str(tmp_path / "work/tensorboard")).Reload().Tags()
    assert {"loss/class", "loss/objectness", "learning rate"} <= set(tags["scalars"])
    assert tags["images"] == ["overlay/0"]


def test_muon_takes_steps_of_one_size_in_every_direction():
    weight, bias = torch.nn.Parameter(torch.zeros(32, 32)), torch.nn.Parameter(torch.zeros(32))
    weight.grad, bias.grad = torch.diag(torch.logspace(-2, 0, 32)), torch.ones(32)
    Muon([weight, bias], [weight], 0.1, weight_decay=0).step()
    sizes = -weight.diag() / (0.1 * 0.2 * 32**0.5)
    assert 0.6 < sizes.min() <= sizes.max() < 1.25
    assert bias.tolist() == pytest.approx([-0.1] * 32)


def test_muon_takes_the_hidden_layers_and_no_output_layer_however_wide():
    network = toy_network("default")
    heads = network.roi_heads
    heads.naming_head.classify = torch.nn.Linear(64, 64)
    hidden = set(hidden_weights(network, heads.output_layers()))
    assert {heads.naming_head.shape.weight, network.neck.mix[0][1].weight} <= hidden
    others = heads.classifier, *heads.affordance_head.label_layers
    assert not hidden & {each.weight for each in (*others, network.neck.spread[0])}
