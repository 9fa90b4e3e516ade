import numpy as np
import pytest

from affordance_perception.errors import AffordanceError
from affordance_perception.model.spec import ModelSpec
from affordance_training.data.sampler import StepSampler
from affordance_training.engine.augmented_views import AugmentedViews
from affordance_training.engine.loader import TrainingSet, load_steps
from support.results import VOCABULARY
from support.toy_data import toy_dataset
from support.toy_runs import toy_recipe


def loaded(images, steps, workers=0, preset="default", **source):
    recipe = toy_recipe(preset).changed(sources=[{"path": "", "views": 20} | source])
    spec = ModelSpec(**dict(recipe.full_design()), vocabulary=VOCABULARY)
    dataset = TrainingSet(0, AugmentedViews(recipe, [images], spec))
    batches = load_steps(dataset, StepSampler(steps, 2), workers)
    return [load() for batch in batches for load in batch]


def test_workers_that_start_at_a_later_step_give_the_same_examples(tmp_path):
    images, source = toy_dataset(tmp_path), {"mingled": 0.5, "roll": 0.5}
    whole, resumed = (
        loaded(images, range(6), **source),
        loaded(images, range(2, 6), 2, **source),
    )
    for one, other in zip(whole[4:], resumed, strict=True):
        assert (one.seed, np.array_equal(one.view.rgb, other.view.rgb)) == (other.seed, True)
        assert [each.box for each in one.view.targets] == [each.box for each in other.view.targets]


def test_a_workers_error_is_one_line(tmp_path):
    images = toy_dataset(tmp_path, 1)
    images[0].path.write_bytes(b"no image")
    with pytest.raises(AffordanceError, match=r"^[^\n]*0\.png[^\n]*$"):
        loaded(images, range(1), 1)


def test_a_share_of_the_views_has_the_larger_input(tmp_path):
    examples = loaded(toy_dataset(tmp_path), range(50), zoom=(1, 1), input_scales={2: 0.3})
    sides = np.array([max(each.view.rgb.shape) for each in examples])
    assert (sides > 150).mean() == pytest.approx(0.3, abs=0.15)
    assert (sides.min() <= 98, sides.max()) == (True, 196)


@pytest.mark.parametrize("preset", ["affordancenet", "fsn"])
def test_the_papers_presets_only_mirror(tmp_path, preset):
    (image,) = toy_dataset(tmp_path, 1)
    seen = {each.view.rgb.tobytes() for each in loaded([image], range(10), preset=preset)}
    assert seen == {image.read().tobytes(), image.read()[:, ::-1].tobytes()}
