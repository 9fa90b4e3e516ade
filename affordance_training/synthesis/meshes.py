"""Mesh files to render: CAD tools with UMD's part ids (npz), and textured scans (GLB)."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np
import trimesh
from numpy.random import Generator

from affordance_perception.model.vocabulary import OBJECT
from affordance_perception.sources.folders import find_files
from affordance_training.data.label_maps import UMD_AFFORDANCES
from affordance_training.data.names import known_name
from affordance_training.synthesis.materials import Material, any_of, dark, metal, paint, wood
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.surfaces import Surface

_UMD_IDS = (None, *UMD_AFFORDANCES)
_UNIFORM = {OBJECT: None, "box": None, "can": "w-grasp", "pen": "grasp"}
"""Classes whose whole surface has one affordance or none, so that even a scan's parts are known."""


def load_meshes(folder: Path, classes: Collection[str], names: Mapping[str, str]) -> list[Object3d]:
    """A file's class is `names[stem]`, else its stem less the number.

    A mesh of any other class is an `object`. A CAD tool then keeps its parts. A scan is taken for
    a plain object, unless `names` gives it a class that we lack, such as clamp: then its parts are
    unknown.
    """
    objects = []
    for path in find_files(folder, {".npz", ".glb"}):
        is_scan, stem = path.suffix.lower() == ".glb", path.stem.rstrip("_0123456789")
        if is_flowerpot := (stem, is_scan) == ("pot", False):  # as UMD's pots are
            stem = OBJECT
        name = known_name(names.get(path.stem, stem), classes)
        obj = (_scan if is_scan else _cad_tool)(path, name if name in classes else OBJECT)
        is_tool = name not in classes and (path.stem in names or not is_scan) and not is_flowerpot
        if obj.class_name in _UNIFORM and not is_tool:
            affordance = _UNIFORM[obj.class_name]
            pieces = [replace(piece, affordance=affordance) for piece in obj.pieces]
            obj = Object3d(obj.class_name, pieces)
        objects.append(obj)
    return objects


def repainted(obj: Object3d, rng: Generator) -> Object3d:
    """CAD tools are mostly plain white, so their parts get materials as real ones have."""
    if obj.pieces[0].surface.uv is not None:  # a scan has its own
        return obj
    is_vessel = any(piece.affordance == "contain" for piece in obj.pieces)
    body = paint(rng) if is_vessel else any_of(rng, paint, dark, metal, wood)
    head = body if rng.random() < 0.5 else any_of(rng, metal, dark)
    special = {"cut": metal(rng), "pound": any_of(rng, metal, dark), "scoop": head, "support": head}
    pieces = [replace(p, material=special.get(str(p.affordance), body)) for p in obj.pieces]
    return replace(obj, pieces=pieces)


def _cad_tool(path: Path, name: str) -> Object3d:
    with np.load(path) as stored:
        corners, ids = stored["vertices"][stored["faces"]], stored["affordance"]
    # A thin wall is two coincident faces with different labels: lift each off the other.
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-20
    corners = corners + 1e-4 * normals[:, None]
    pieces = []
    for id_ in np.unique(ids):
        vertices = corners[ids == id_].reshape(-1, 3)
        surface = Surface(vertices, np.arange(len(vertices)).reshape(-1, 3), smooth=False)
        affordance = "scoop" if (name, _UMD_IDS[id_]) == ("spoon", "contain") else _UMD_IDS[id_]
        if name == "bowl" and affordance != "contain":
            affordance = None
        pieces.append(Piece(surface, Material(np.full(3, 200)), affordance))
    return Object3d(name, pieces)


def _scan(path: Path, name: str) -> Object3d:
    mesh = trimesh.load_mesh(path)
    visual: trimesh.visual.TextureVisuals = mesh.visual  # type: ignore[assignment]
    texture = np.asarray(visual.material.baseColorTexture.convert("RGB").resize((384, 384)))
    surface = Surface(np.array(mesh.vertices), np.array(mesh.faces), visual.uv * [1, -1] + [0, 1])
    return Object3d(name, [Piece(surface, Material(texture, 0.45))], parts_known=False)
