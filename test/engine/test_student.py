"""A student backbone, distilled from a teacher."""

import numpy as np
import pytest
import torch
from safetensors.torch import load_file

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from affordance_training.augmentation.repeated import repeated_batch
from affordance_training.engine.exemplars import read_exemplars
from affordance_training.engine.recipe import Recipe
from support.toy_data import narrowed, toy_dataset
from support.toy_runs import train, train_recipe

STUDENT = {
    "name": "vit_tiny_patch16_224",
    "options": {"embed_dim": 24, "depth": 1, "num_heads": 2},
    "layers": [0],
    "stride": 32,
    "pretrained": False,
    "spatial_path": {"name": "mobilenetv3_small_050", "channels": 32},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("student")
    toy_dataset(folder / "data")
    train(folder, out="teacher", steps=10)
    return folder


def recipe(folder, steps, **backbone):
    design = narrowed("default") | {"preprocessing": {"short_side": 96, "long_side": 128}}
    design["architecture"]["backbone"] = STUDENT | backbone
    solver = {"steps": steps, "pictures_per_step": 2, "repeats": 2, "precision": "fp32"}
    solver |= {"learning_rate": 0.01, "warm_up_steps": 2}
    keys = {"design": design, "solver": solver, "sources": [{"path": "data"}]}
    return Recipe.parse(keys | {"teacher": str(folder / "teacher")}, "test")


@torch.no_grad()
def gap(student, teacher, rgb):
    def neck(network):
        size = [cells * network.spec.architecture.stride for cells in (6, 8)]
        pixels = torch.nn.functional.interpolate(network.normalise(rgb), size)
        return network.neck(network.backbone(pixels))

    own, wanted = neck(student), neck(teacher)
    return (own - wanted).square().mean().item()


def test_a_student_comes_to_feed_its_teachers_heads(folder):
    teacher, rgb = load_model(folder / "teacher"), toy_dataset(folder / "data")[0].read()
    novice = train_recipe(folder, recipe(folder, 1), "novice")
    trained = train_recipe(folder, recipe(folder, 40), "student")
    student = load_model(folder / "student")
    assert gap(student, teacher, rgb) == pytest.approx(gap(trained, teacher, rgb), rel=1e-3)
    assert gap(student, teacher, rgb) < gap(novice, teacher, rgb) / 2
    assert student.spec.vocabulary == teacher.spec.vocabulary
    for head in ("proposals", "roi_heads.box_head", "roi_heads.affordance_head"):
        torch.testing.assert_close(
            *(n.get_submodule(head).state_dict() for n in (student, teacher))
        )
    stored = load_file(folder / "student/weights.safetensors")
    assert stored["backbone.body.pos_embed"].dtype == torch.float16


def test_a_student_continues_from_an_earlier_one(folder):
    teacher, rgb = load_model(folder / "teacher"), toy_dataset(folder / "data")[0].read()
    novice = train_recipe(folder, recipe(folder, 1), "untrained")
    train_recipe(folder, recipe(folder, 40), "earlier")
    further = recipe(folder, 1).changed(student=str(folder / "earlier"))
    assert gap(train_recipe(folder, further, "later"), teacher, rgb) < gap(novice, teacher, rgb) / 2
    with pytest.raises(AffordanceError, match="backbone is missing, or has another shape"):
        train_recipe(folder, further.changed(student=str(folder / "teacher")), "misfit")
    with pytest.raises(AffordanceError, match="needs a teacher"):
        further.changed(teacher=None)


def test_training_a_students_parts_stores_exemplars_for_teaching(folder):
    train_recipe(folder, recipe(folder, 1), "distilled")
    design = recipe(folder, 1, frozen=True).design
    objects = load_model(folder / "teacher").spec.vocabulary.parts
    keys = {"init": str(folder / "distilled"), "design": design, "sources": [{"path": "data"}]}
    solver = {"steps": 2, "pictures_per_step": 1, "detector_rate": 0}
    train_recipe(
        folder, Recipe.parse(keys | {"objects": objects, "solver": solver}, "test"), "parts"
    )
    assert read_exemplars(str(folder / "parts"))


def test_a_student_needs_no_example_of_its_teachers_classes(folder):
    toy_dataset(folder / "knives", 1)
    student = train_recipe(folder, recipe(folder, 1).changed(sources=[{"path": "knives"}]), "few")
    assert "bowl" in student.spec.vocabulary.objects


def test_a_student_that_cannot_learn_is_refused(folder):
    with pytest.raises(AffordanceError, match="not frozen"):
        train_recipe(folder, recipe(folder, 1, frozen=True), "frozen")
    wider = recipe(folder, 1)
    wider.design["architecture"]["box_head"] = {"width": 32}
    with pytest.raises(AffordanceError, match="teacher's class-agnostic heads"):
        train_recipe(folder, wider, "other_heads")
    with pytest.raises(AffordanceError, match="init or teacher"):
        recipe(folder, 1).changed(init="default")


def test_repeats_differ_and_fill_the_canvas_whatever_the_images_shapes():
    images = [torch.rand(1, 3, *shape) + 5 for shape in ((20, 90), (70, 30))]
    batch = repeated_batch(images, (64, 48), 3, np.random.default_rng(0))
    assert batch.shape == (6, 3, 48, 64)
    assert batch.min() > 2
    assert len(batch.flatten(1).unique(dim=0)) == 6


def test_the_fast_preset_starts_from_the_shipped_student(folder):
    solver = {"steps": 1, "pictures_per_step": 1}
    keys = {"preset": "fast", "solver": solver, "sources": [{"path": "data", "views": 1}]}
    network = train_recipe(folder, Recipe.parse(keys, "test"), "on_fast")
    torch.testing.assert_close(
        network.backbone.state_dict(), load_model("fast").backbone.state_dict()
    )
