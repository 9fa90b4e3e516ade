from dataclasses import replace

import numpy as np
import pytest

from affordance_perception.model.presets import PRESETS
from affordance_perception.model.spec import ModelSpec
from affordance_training.augmentation.compositing import paste
from affordance_training.augmentation.copy_paste import Paster
from affordance_training.augmentation.geometric import random_view
from affordance_training.augmentation.screens import Screens
from affordance_training.data.views import Target, View
from affordance_training.engine.recipe import Pasting
from support.results import VOCABULARY
from support.toy_data import toy_dataset

SPEC = ModelSpec(**dict(PRESETS["default"]), vocabulary=VOCABULARY)


def test_a_hidden_end_leaves_the_box(tmp_path):
    (picture,) = toy_dataset(tmp_path, 1)
    knife, canvas = picture.instances[0], 255 - picture.read()
    y, x = np.nonzero(knife.outline.decode())
    row, start = y[x.argmin()], x.min()
    bar = Target("knife", (0, row, start + 1, row + 1), False, np.ones((1, start + 1), np.uint8))
    targets = [bar]
    paste(canvas, targets, picture, knife, np.eye(2, 3), 1, np.random.default_rng(0))
    assert (targets[0].box, targets[0].regions.shape) == ((0, row, start, row + 1), (1, start))


def test_a_screen_shows_only_pictures_with_no_wanted_object(tmp_path):
    (knife,) = toy_dataset(tmp_path, 1)
    regions = np.pad(np.full((4, 6), 2, np.uint8), 1, constant_values=1)
    monitor = Target("tvm", (1, 1, 9, 7), False, regions, (("background",), None, ("display",)))
    view = View(np.zeros((10, 10, 3), np.uint8), (monitor,), None)

    def lit(picture):
        screens, rng = Screens([picture], ["knife", "tvm"]), np.random.default_rng(0)
        return np.any([screens(view, rng).rgb for _ in range(10)], axis=(0, 3))

    assert not lit(replace(knife, complete_for=None)).any()
    changed = lit(replace(knife, instances=(), complete_for=None))
    assert (changed.sum(), changed[2:6, 2:8].all()) == (24, True)


def test_nothing_is_pasted_where_it_would_not_be_seen(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "affordance_training.augmentation.compositing.recoloured", lambda rgb, _: rgb
    )
    (picture,) = toy_dataset(tmp_path, 1)
    for canvas, count in ((picture.read(), 0), (255 - picture.read(), 1)):
        targets, in_place = [], np.eye(2, 3)
        paste(canvas, targets, picture, picture.instances[0], in_place, 1, np.random.default_rng(0))
        assert len(targets) == count


@pytest.mark.parametrize("seed", range(6))
def test_labels_stay_on_their_pixels_through_turning_and_pasting(tmp_path, monkeypatch, seed):
    for step in (
        "geometric.recoloured",
        "geometric.degraded",
        "compositing.recoloured",
        "copy_paste.degraded",
    ):
        monkeypatch.setattr(f"affordance_training.augmentation.{step}", lambda rgb, _: rgb)
    monkeypatch.setattr("affordance_training.augmentation.copy_paste._LEAST_SIDE", 10)
    pictures, rng = toy_dataset(tmp_path, 1), np.random.default_rng(seed)
    empty = View(np.full((336, 448, 3), 120, np.uint8), (), None)
    turned = random_view(pictures[0], SPEC, (0.5, 1.5), ["knife"], rng)
    style = Pasting(weight=1, views=1, crowded=seed > 2, tilt_deg=10 * seed)
    for view in (turned, Paster([pictures], ["knife"], ["knife"])(empty, rng, style)):
        assert view.targets
        for target in view.targets:
            x0, y0, x1, y1 = target.box
            blade = view.rgb[y0:y1, x0:x1][target.regions == target.label_sets.index(("cut",))]
            assert (blade.argmax(1) == 0).mean() > 0.95
