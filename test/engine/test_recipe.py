import pytest

from affordance_perception.errors import AffordanceError
from affordance_training.augmentation.settings import Augmentation
from affordance_training.engine.recipe import Recipe, Solver
from affordance_training.engine.trainer import rate_factor
from tools.harness import ROOT


@pytest.mark.parametrize("name", ["iit_aff", "umd"])
def test_the_papers_recipes_have_its_schedule(name):
    recipe = Recipe.read(ROOT / f"config/train_affordancenet_{name}.yaml")
    solver = recipe.full_solver()
    assert (recipe.full_augmentation(), solver.repeat_factor_sampling) == (Augmentation(), False)
    rates = [
        solver.learning_rate * rate_factor(solver, n, n / solver.steps) for n in (149_999, 150_000)
    ]
    assert (solver.optimiser, solver.steps, solver.weight_decay) == ("sgd", 200_000, 0.0005)
    assert rates == pytest.approx([0.001, 0.0001])
    assert (
        Recipe.read(ROOT / f"config/train_default_{name}.yaml").full_solver().optimiser == "adamw"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("sources: [{path: a, wieght: 2}]", "wieght"),
        ("sources: [{path: a}]\nsolver: {step: 3}", "step"),
        ("sources: [{path: a}]\nsources: [{path: b}]", "line 2 repeats the key sources"),
        ("after: first.yaml", "after and blend are gone.*as init"),
        ("sources: [{path: a}]\nblend: 0.5", "after and blend are gone"),
        ("sources: [{path: a, input_scales: {1.5: 0.6, 2: 0.6}}]", "more than 1"),
        ("sources: [{path: a, zoom: [2, 1]}]", "least zoom first"),
        ("sources: [{path: a}]\naugmentation: {hues: 1}", "hues"),
        ("sources: [{path: a}]\nignore: [arm]\nbackground: [Arm]", "background repeats.*arm"),
        ("sources: [{path: a}]\nobjects: {Pen: [], pen: []}", "differ only in case"),
        ("sources: [{path: a}]\nsolver: {steps: 30.000}", "steps.*no thousands separator"),
        ("sources: [{path: a}]\ndesign: {selection: {nms_iou: 0,5}}", "5: Extra inputs"),
        ("# nothing", "0 documents"),
        ("sources: [{path: a}]\npreset: big", "unknown preset"),
    ],
)
def test_a_faulty_recipe_names_the_cause(tmp_path, text, cause):
    (tmp_path / "recipe.yaml").write_text(text)
    with pytest.raises(AffordanceError, match=cause):
        Recipe.read(tmp_path / "recipe.yaml").resolved()


def test_each_cycle_of_warm_restarts_has_the_whole_schedule():
    def rates(**keys):
        solver = Solver(schedule="linear", warm_up_steps=3, **keys)
        return [rate_factor(solver, step, step / solver.steps) for step in range(solver.steps)]

    assert rates(steps=50, restarts=[20]) == pytest.approx(rates(steps=20) + rates(steps=30))
