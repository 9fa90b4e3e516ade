from collections import Counter
from pathlib import Path

import numpy as np
import pytest

from affordance_training.data.records import ImageRecord, Instance
from affordance_training.data.sampler import StepSampler, ViewSampler, repeat_factors


def test_an_images_rarest_class_decides_its_repeats():
    shown = [["cup", "object"]] * 6 + [["cup", "knife"], ["object"], ["hand"]]
    images = [
        ImageRecord(Path(), 9, 9, tuple(Instance(name, (0, 0, 9, 9)) for name in names))
        for names in shown
    ]
    factors = repeat_factors(images, ["cup", "knife"])
    assert factors == pytest.approx([(4 / 7) ** 0.5] * 6 + [2, 0.5, 0.5])
    assert repeat_factors(images, ["cup", "knife", "object"])[5:] == [1, 2, 1, 0.5]


def test_a_source_comes_by_its_weight_and_an_image_by_its_views():
    sampler, rng = ViewSampler([[1, 2], [1]], [3, 1], fixed=True), np.random.default_rng(0)
    drawn = Counter(sampler.draw(rng) for _ in range(2000))
    assert drawn == pytest.approx(
        dict.fromkeys([(0, 0, 0), (0, 1, 0), (0, 1, 1), (1, 0, 0)], 500), rel=0.15
    )


def test_processes_share_each_step_out():
    assert list(StepSampler(range(7, 9), 4, 1, 2)) == [[(7, 1), (7, 3)], [(8, 1), (8, 3)]]


def test_a_source_is_not_drawn_before_its_first_step():
    sampler, rng = ViewSampler([[1], [1]], [1, 1], True, [0, 10]), np.random.default_rng(0)
    assert [{sampler.draw(rng, step).source for _ in range(30)} for step in (9, 10)] == [
        {0},
        {0, 1},
    ]
