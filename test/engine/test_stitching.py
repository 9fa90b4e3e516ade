"""A trained model's necks and heads, put on another frozen backbone."""

import torch

from affordance_training.engine import run
from support.toy_data import toy_dataset
from support.toy_runs import toy_recipe, train, train_recipe


def test_a_run_on_another_backbone_starts_from_its_parents_features(tmp_path, monkeypatch):
    rgb = toy_dataset(tmp_path / "data")[0].read()[:70, :84]
    parent = train(tmp_path, out="parent", steps=20)
    recipe = toy_recipe(steps=8, learning_rate=1e-9)
    recipe.design["architecture"]["backbone"]["options"] = {
        "embed_dim": 64,
        "depth": 2,
        "num_heads": 2,
    }
    recipe = recipe.changed(init=str(tmp_path / "parent"), objects=parent.spec.vocabulary.parts)

    @torch.no_grad()
    def gap(network):
        own, wanted = (each.neck(each.backbone(each.normalise(rgb))) for each in (network, parent))
        return (own - wanted).square().mean().item()

    stitched = train_recipe(tmp_path, recipe, "stitched")
    monkeypatch.setattr(run, "needs_stitching", lambda *_: False)
    assert gap(stitched) < gap(train_recipe(tmp_path, recipe, "unstitched")) / 4
