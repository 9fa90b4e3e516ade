"""Which object comes next: a parametric shape, or one of the given meshes."""

from collections.abc import Callable, Sequence

from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_training.synthesis import clutter, hardware, tools, unnamed, vessels
from affordance_training.synthesis.meshes import repainted
from affordance_training.synthesis.objects import Object3d

SHAPES: dict[str, tuple[Callable[[Generator], Object3d], ...]] = {
    "bowl": (vessels.bowl,),
    "cup": (vessels.cup,),
    "bottle": (vessels.bottle,),
    "pan": (vessels.pan,),
    "pitcher": (vessels.pitcher,),
    "pot": (vessels.pot,),
    "plate": (vessels.plate,),
    "knife": (tools.knife,),
    "hammer": (tools.hammer,),
    "spatula": (tools.spatula,),
    "spoon": (tools.spoon,),
    "fork": (tools.fork,),
    "scissors": (tools.scissors,),
    "drill": (tools.drill,),
    "screwdriver": (hardware.screwdriver,),
    "pliers": (hardware.pliers,),
    "wrench": (hardware.wrench,),
    "tvm": (clutter.monitor,),
    "pen": (clutter.pen,),
    "can": (clutter.can, clutter.canister, clutter.canister),
    "box": (*[clutter.package] * 5, clutter.carton, clutter.book, clutter.packet),
    OBJECT: (
        *(unnamed.fruit, unnamed.toy_block, unnamed.soft_toy, unnamed.cloth) * 2,
        *(unnamed.crumpled, unnamed.gadget, hardware.other_tool) * 2,
        *(unnamed.ball, unnamed.sponge, unnamed.tape, unnamed.cable),
    ),
}
CLASSES = frozenset(SHAPES)
VESSELS = "bowl bowl cup cup cup bottle bottle pan pitcher pitcher pot pot plate".split()
CUTLERY = "knife knife spoon spoon fork fork spatula".split()
TOOLS = "knife knife hammer hammer scissors screwdriver pliers wrench drill pen".split()
GROCERIES = ["can", "box", *[OBJECT] * 4]
_MESH_SHARE_EACH, _MOST_MESH_SHARE = 0.14, 0.35


def draw(names: Sequence[str], meshes: Sequence[Object3d], rng: Generator) -> Object3d:
    """An object of one of these classes. A lone mesh comes seldom, lest it be learnt by heart."""
    name = names[int(rng.integers(len(names)))]
    given = [mesh for mesh in meshes if mesh.class_name == name]
    if rng.random() < min(_MESH_SHARE_EACH * len(given), _MOST_MESH_SHARE):
        stretch = rng.uniform(0.8, 1.3, 3) if name == "box" else 1
        return repainted(given[rng.integers(len(given))], rng).moved(scale=stretch)
    return SHAPES[name][rng.integers(len(SHAPES[name]))](rng)


def draw_some(
    names: Sequence[str], least: int, most: int, meshes: Sequence[Object3d], rng: Generator
) -> list[Object3d]:
    return [draw(names, meshes, rng) for _ in range(rng.integers(least, most + 1))]
