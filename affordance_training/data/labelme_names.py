"""Which LabelMe shapes make one object, and what each stands for (docs/datasets.md)."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from affordance_perception.structures.boxes import Box
from affordance_training.data.checks import is_slip
from affordance_training.data.masks import Mask
from affordance_training.data.names import USUAL_AFFORDANCES, affordance_name
from affordance_training.data.records import clean_name

_LABEL = re.compile(r"(?:(\d+)_)?(.+?)(?:_((?:w|wrap)_grasp|[^_]+))?")


@dataclass(frozen=True)
class Shape:
    label: str
    group: object
    mask: Mask
    is_rectangle: bool
    is_unsure: bool


@dataclass
class Drawing:
    """One object's shapes."""

    class_name: str
    whole: list[Shape] = field(default_factory=list)
    parts: list[tuple[str, Shape]] = field(default_factory=list)


@dataclass(frozen=True)
class _Named:
    shape: Shape
    key: tuple[object, object]
    """The object's number and group id."""
    class_name: str | None
    affordance: str | None


def drawings(shapes: Sequence[Shape]) -> list[Drawing]:
    groups = defaultdict(list)
    for each in _with_whole_names([_named(shape) for shape in shapes]):
        groups[each.key].append(each)
    found: list[Drawing] = []
    loose = groups.pop((None, None), [])
    for members in groups.values():
        found += _grouped(members)

    found += [Drawing(e.class_name, [e.shape]) for e in loose if e.class_name and not e.affordance]
    wholes, unnumbered = [each for each in found if each.whole], dict[str, Drawing]()
    for each in (each for each in loose if each.affordance):
        assert each.affordance
        kin = [drawing for drawing in wholes if each.class_name in (None, drawing.class_name)]
        around = [d for d in kin if _share_inside(each.shape, d.whole[0].mask.box) > 0.8]
        if len(around) == 1:
            owner = around[0]
        elif around or each.class_name is None:
            raise ValueError(f"which object has the part {each.shape.label!r}? {_ADVICE}")
        else:
            owner = unnumbered.setdefault(each.class_name, Drawing(each.class_name))
            if each.affordance in dict(owner.parts):
                raise ValueError(
                    f"{each.shape.label!r} is drawn twice: one object or two? {_ADVICE}"
                )
        owner.parts.append((each.affordance, each.shape))
    return found + list(unnumbered.values())


_ADVICE = "Give each object's shapes one group id, or name them like 1_hammer_grasp"


def _named(shape: Shape) -> _Named:
    match = _LABEL.fullmatch(re.sub(r"\s*_\s*", "_", clean_name(shape.label)))
    if match is None:
        raise ValueError("a shape has no label")
    number, name, last = match.groups()
    if affordance_name(f"{name}_{last}") in USUAL_AFFORDANCES:
        name, last = f"{name}_{last}", None
    if last and last.isdigit() and not number:  # hammer_1
        number, last = last, None
    key = number and int(number), shape.group
    if last is None and affordance_name(name) in USUAL_AFFORDANCES:
        return _Named(shape, key, None, affordance_name(name))
    return _Named(shape, key, name, last and affordance_name(last))


def _with_whole_names(named: list[_Named]) -> list[_Named]:
    """`power_drill` may be a class, or the part `drill` of a `power`. The other shapes decide."""
    with_usual_parts = {each.class_name for each in named if each.affordance in USUAL_AFFORDANCES}
    known = with_usual_parts | {each.class_name for each in named if not each.affordance}
    labels = {f"{each.class_name}_{each.affordance}" for each in named}
    known |= labels & {each.class_name for each in named}
    with_bare_parts = {each.key for each in named if each.class_name is None}
    decided = []
    for each in named:
        whole = f"{each.class_name}_{each.affordance}"
        if each.affordance and each.class_name and each.class_name not in with_usual_parts:
            is_new, is_loose = each.class_name not in known, each.key == (None, None)
            is_alone = is_loose and not any(_may_join(each, other) for other in named)
            is_typo = any(is_slip(each.affordance, usual) for usual in USUAL_AFFORDANCES)
            is_class = is_new and (whole in known or each.key in with_bare_parts)
            if is_class or (is_alone and not is_typo):
                each = replace(each, class_name=whole, affordance=None)
            elif is_new and is_loose:
                raise ValueError(
                    f"is {whole!r} a class, or a part? Write {whole.replace('_', ' ')!r} "
                    f"for a class, or '1_{whole}' for a part"
                )
        decided.append(each)
    return decided


def _may_join(first: _Named, second: _Named) -> bool:
    """Whether the first lies in a whole of its class, or meets another part of one."""
    whole = "_".join(filter(None, (second.class_name, second.affordance)))
    if first.class_name == whole:
        return _share_inside(first.shape, second.shape.mask.box) > 0.8
    if first.class_name != second.class_name or first.affordance == second.affordance:
        return False
    x0, y0, x1, y1 = second.shape.mask.box
    margin = 0.1 * max(x1 - x0, y1 - y0)
    return _share_inside(first.shape, (x0 - margin, y0 - margin, x1 + margin, y1 + margin)) > 0


def _grouped(members: list[_Named]) -> list[Drawing]:
    """Of the shapes with a plain name, the object is the one that holds the others."""
    classes = list(dict.fromkeys(m.class_name for m in members if m.class_name and m.affordance))
    plain = [each for each in members if each.class_name and not each.affordance]
    if not classes and plain:
        largest = max(plain, key=lambda each: each.shape.mask.area)
        classes = [str(largest.class_name)]
        for each in plain:
            outside = _share_inside(each.shape, largest.shape.mask.box) < 0.8
            if outside and each.class_name != largest.class_name:
                labels = f"{largest.shape.label!r} and {each.shape.label!r}"
                raise ValueError(f"{labels} share a number or a group id, but lie apart")
    found = {name: Drawing(name) for name in classes}
    for each in members:
        if each.class_name not in found and len(found) != 1:
            raise ValueError(f"which object has the part {each.shape.label!r}? {_ADVICE}")
        if each.class_name in found and not each.affordance:
            found[each.class_name].whole.append(each.shape)
        else:
            owner = found.get(str(each.class_name)) or found[classes[0]]
            owner.parts.append((each.affordance or str(each.class_name), each.shape))
    return list(found.values())


def _share_inside(shape: Shape, box: Box) -> float:
    own = np.array(shape.mask.box)
    common = (np.minimum(own[2:], box[2:]) - np.maximum(own[:2], box[:2])).clip(0)
    return float(common.prod() / max(1, (own[2:] - own[:2]).prod()))
