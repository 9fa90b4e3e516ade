"""Converts the designs and weights of earlier format versions to the current one."""

from typing import Any, TypeVar

from affordance_perception.model.spec import Design, ModelSpec

_Design = TypeVar("_Design", bound=Design)
_VERSION_1_BEHAVIOUR: dict[str, Any] = {
    "architecture": {"affordance_head": {"softmax": "by_class"}},
    "selection": {"best_class_only": True, "mask_nms": True, "slivers": "drop"},
}
"""The values that earlier versions had built in, before these became settings."""
_VERSION_2_TAUGHT_BIAS = -5e3


def upgraded_design(design: _Design, version: int) -> _Design:
    if version == 1:
        design = design.changed(**_VERSION_1_BEHAVIOUR)
    if version <= 2:
        head = {"sees_position": design.architecture.affordance_head.sees_class}
        design = design.changed(architecture={"affordance_head": head})
    return design


def with_taught_names(spec: ModelSpec, weights: dict[str, Any]) -> ModelSpec:
    """In version 2, the detector has a last output for each taught name, with a bias of -10,000."""

    def count(*layers: str) -> int:
        biases = (v for k, v in weights.items() if k.startswith(layers) and k.endswith(".bias"))
        return sum(int((each < _VERSION_2_TAUGHT_BIAS).sum()) for each in biases)

    names, classes = spec.vocabulary, count("naming_head.", "box_head.")
    taught = {
        "objects": names.objects[len(names.objects) - classes :],
        "affordances": names.affordances[len(names.affordances) - count("affordance_head.") :],
    }
    return spec.changed(taught=taught)
