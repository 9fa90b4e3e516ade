"""The settings of a run whose checkpoint has format version 1, which stored only the recipe."""

from typing import Any

from affordance_training.augmentation.settings import STRONG_AUGMENTATION
from affordance_training.engine.recipe import Recipe

# What is now a setting was then always on, whatever the preset.
_SOLVER: dict[str, Any] = {"repeat_factor_sampling": True}


def upgraded_recipes(stored: dict[str, Any], given: Recipe) -> tuple[Recipe, Recipe]:
    """The stored recipe as it is written today, and with every setting that was in force."""
    stored.pop("blend", None)
    if stored.pop("after", None):
        stored["init"] = given.init
    old = Recipe.parse(stored, "the checkpoint")
    settings = old.changed(
        solver=_SOLVER | old.solver, augmentation=STRONG_AUGMENTATION.model_dump()
    ).resolved()
    # It named a zoom, and the command line's pasting, where today's recipe may leave them out.
    sources = [
        then.changed(zoom=now.zoom and then.zoom, mingled=now.mingled and then.mingled)
        for then, now in zip(old.sources, given.sources, strict=False)
    ]
    return old.changed(sources=sources + old.sources[len(sources) :]), settings
