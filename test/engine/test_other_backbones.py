"""One model's knowledge on another frozen backbone: stitching, and a neck teacher."""

import shutil

import pytest
import torch

from affordance_perception.errors import AffordanceError
from affordance_perception.model.folder import load_model
from affordance_training.engine import run
from affordance_training.engine.trainer import Trainer
from support.toy_data import toy_dataset
from support.toy_runs import toy_recipe, train, train_recipe

WIDER = {"options": {"embed_dim": 64, "depth": 2, "num_heads": 2}}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("backbones")
    toy_dataset(folder / "data")
    train(folder, out="teacher", steps=20)
    train_recipe(folder, on_wider_backbone(folder, steps=1).changed(init=None), "novice")
    return folder


def on_wider_backbone(folder, init="teacher", **solver):
    recipe, names = toy_recipe(**solver), load_model(folder / "teacher").spec.vocabulary
    recipe.design["architecture"]["backbone"] |= WIDER
    return recipe.changed(init=str(folder / init), objects=names.parts)


def under_the_teacher(folder, **solver):
    recipe = on_wider_backbone(folder, "novice", detector_rate=0, **solver)
    return recipe.changed(neck_teacher=str(folder / "teacher"))


@torch.no_grad()
def gap(folder, student):
    rgb = toy_dataset(folder / "data")[0].read()[:70, :84]
    own, wanted = (
        each.neck(each.backbone(each.normalise(rgb)))
        for each in (student, load_model(folder / "teacher"))
    )
    return (own - wanted).square().mean().item()


def test_a_run_on_another_backbone_starts_from_its_parents_features(folder, monkeypatch):
    recipe = on_wider_backbone(folder, steps=8, learning_rate=1e-9)
    stitched = train_recipe(folder, recipe, "stitched")
    monkeypatch.setattr(run, "needs_stitching", lambda *_: False)
    assert gap(folder, stitched) < gap(folder, train_recipe(folder, recipe, "unstitched")) / 4


def test_necks_learn_from_a_neck_teacher_whose_heads_they_feed(folder):
    teacher, novice = load_model(folder / "teacher"), load_model(folder / "novice")
    student = train_recipe(folder, under_the_teacher(folder, steps=40), "student")
    assert gap(folder, student) < gap(folder, novice) / 4
    for name, source in (
        ("proposals", teacher),
        ("roi_heads.box_head", teacher),
        ("backbone", novice),
    ):
        torch.testing.assert_close(*(n.get_submodule(name).state_dict() for n in (student, source)))


def test_a_neck_teacher_with_other_heads_or_classes_is_refused(folder):
    wider, fewer = under_the_teacher(folder, steps=1), under_the_teacher(folder, steps=1)
    wider.design["architecture"]["box_head"] = {"width": 32}
    del fewer.objects["bowl"]
    for recipe in (wider, fewer):
        with pytest.raises(AffordanceError, match="the teacher's classes"):
            train_recipe(folder, recipe, "refused")
    with pytest.raises(AffordanceError, match="neck_teacher needs init"):
        wider.changed(init=None)


def test_a_run_resumes_only_under_the_same_neck_teacher(folder, monkeypatch):
    recipe, step = under_the_teacher(folder, steps=4, checkpoint_every_s=0), Trainer._step

    def failing(self, threads, batch, number, rate):
        if number == 2:
            raise OSError("power cut")
        return step(self, threads, batch, number, rate)

    with monkeypatch.context() as patch, pytest.raises(OSError, match="power cut"):
        patch.setattr(Trainer, "_step", failing)
        train_recipe(folder, recipe, "stopped")
    with pytest.raises(AffordanceError, match="other weights"):
        train_recipe(folder, recipe.changed(neck_teacher=str(folder / "novice")), "stopped")
    moved = shutil.copytree(folder / "teacher", folder / "moved")
    resumed = train_recipe(folder, recipe.changed(neck_teacher=str(moved)), "stopped")
    torch.testing.assert_close(
        resumed.state_dict(), train_recipe(folder, recipe, "whole").state_dict()
    )
