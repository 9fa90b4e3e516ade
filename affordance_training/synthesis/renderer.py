"""A scene as colour, depth and exact labels, path-traced by Mitsuba on the CPU."""

from dataclasses import dataclass
from typing import Any

import cv2
import mitsuba
import numpy as np

from affordance_perception.structures.arrays import Array, Rgb
from affordance_training.data.masks import Mask
from affordance_training.data.records import Instance, PartAnnotation
from affordance_training.synthesis.objects import Object3d, Piece
from affordance_training.synthesis.scenes import Camera, Scene

mi: Any = mitsuba  # its classes exist only once a variant is set
_SAMPLES = 4
_LEAST_PIXELS = 120


@dataclass(frozen=True)
class RenderedFrame:
    rgb: Rgb
    depth_m: Array
    """Along the optical axis; 0 where the ray meets nothing."""
    intrinsics: Array
    """The 3x3 camera matrix, with pixel centres at whole numbers."""
    camera_to_world: Array
    """4x4, from the optical frame."""
    objects: tuple[Object3d, ...]
    """Those in view, in the order of `instances`."""
    instances: tuple[Instance, ...]


def render(scene: Scene, width: int, height: int) -> RenderedFrame:
    mi.set_variant("scalar_rgb")
    mi.set_log_level(mi.LogLevel.Error)
    pieces = [piece for obj in scene.objects for piece in obj.pieces] + scene.furniture
    sky = {
        "type": "envmap",
        "bitmap": mi.Bitmap(scene.sky.astype(np.float32)),
        "to_world": mi.ScalarTransform4f().rotate([1, 0, 0], 90),  # Mitsuba's sky has y up
    }
    shapes = {f"piece{number}": _mesh(piece, number) for number, piece in enumerate(pieces)}
    world = mi.load_dict({"type": "scene", "sky": sky, **shapes}, optimize=False)

    def trace(integrator: dict[str, Any], sampler: dict[str, Any]) -> Array:
        sensor = _sensor(scene.camera, width, height, sampler)
        return np.array(mi.render(world, sensor=sensor, integrator=mi.load_dict(integrator)))

    light = trace({"type": "path", "max_depth": 3}, {"type": "ldsampler", "sample_count": _SAMPLES})
    centres = {"type": "stratified", "sample_count": 1, "jitter": False}
    hits = trace({"type": "aov", "aovs": "i:shape_index,p:position,a:albedo,n:sh_normal"}, centres)
    shape_number, position, albedo, normal = np.split(hits[..., -10:], [1, 4, 7], axis=2)
    numbers = np.array([-1] + [int(shape.id().removeprefix("piece")) for shape in world.shapes()])
    piece_at = numbers[shape_number[..., 0].round().astype(int)]

    camera_to_world = np.array(_pose(scene.camera).matrix) * [-1, -1, 1, 1]  # Mitsuba: x left, y up
    depth_m = (position - scene.camera.eye) @ camera_to_world[:3, 2]
    seen = _instances(scene.objects, piece_at)
    focal = width / 2 / np.tan(np.radians(scene.camera.fov_x_deg) / 2)
    return RenderedFrame(
        _denoise(light, albedo, normal, piece_at),
        np.where(piece_at >= 0, depth_m, 0).astype(np.float32),
        np.array([[focal, 0, (width - 1) / 2], [0, focal, (height - 1) / 2], [0, 0, 1]]),
        camera_to_world,
        tuple(obj for obj, _ in seen),
        tuple(instance for _, instance in seen),
    )


def _mesh(piece: Piece, number: int) -> Any:
    surface, material = piece.surface, piece.material
    linear = ((material.colour / 255) ** 2.2).astype(np.float32)
    if linear.ndim == 3 and surface.uv is not None:
        colour = {"type": "bitmap", "bitmap": mi.Bitmap(np.ascontiguousarray(linear)), "raw": True}
    else:
        colour = {"type": "rgb", "value": linear.reshape(-1, 3).mean(0).tolist()}
    finish = {"roughness": float(material.roughness), "metallic": float(material.metallic)}
    properties = mi.Properties()
    properties["bsdf"] = mi.load_dict(
        {"type": "twosided", "side": {"type": "principled", "base_color": colour, **finish}}
    )
    mesh = mi.Mesh(
        f"piece{number}",
        len(surface.vertices),
        len(surface.faces),
        props=properties,
        has_vertex_normals=surface.smooth,
        has_vertex_texcoords=surface.uv is not None,
    )
    buffers = mi.traverse(mesh)
    buffers["vertex_positions"] = surface.vertices.astype(np.float32).ravel()
    buffers["faces"] = surface.faces.astype(np.uint32).ravel()
    if surface.uv is not None:
        buffers["vertex_texcoords"] = surface.uv.astype(np.float32).ravel()
    buffers.update()
    return mesh


def _pose(camera: Camera) -> Any:
    level = mi.ScalarTransform4f().look_at(camera.eye.tolist(), camera.target.tolist(), [0, 0, 1])
    return level.rotate([0, 0, 1], float(camera.roll_deg))


def _sensor(camera: Camera, width: int, height: int, sampler: dict[str, Any]) -> Any:
    return mi.load_dict(
        {
            "type": "perspective",
            "fov": float(camera.fov_x_deg),
            "to_world": _pose(camera),
            "sampler": sampler,
            "film": {
                "type": "hdrfilm",
                "width": width,
                "height": height,
                "filter": {"type": "box"},
            },
        }
    )


def _denoise(light: Array, albedo: Array, normal: Array, piece_at: Array) -> Rgb:
    """Few samples leave noise, so lighting is averaged along each surface, apart from its print."""
    # Now and then a ray gives NaN, which would spoil the exposure and so blacken the image.
    light, albedo, normal = map(np.nan_to_num, (light, albedo, normal))
    tint = albedo + 0.04
    lighting, radius = np.minimum(light, 3) / tint, 2
    height, width = piece_at.shape
    guide = np.dstack([normal, piece_at]).astype(np.float32)
    padded_light, padded_guide = (
        cv2.copyMakeBorder(each, radius, radius, radius, radius, cv2.BORDER_REPLICATE)
        for each in (lighting, guide)
    )
    total, weights = np.zeros_like(lighting), np.zeros((height, width), np.float32)
    for row, column in np.ndindex(2 * radius + 1, 2 * radius + 1):
        window = np.s_[row : row + height, column : column + width]
        difference = padded_guide[window] - guide
        weight = np.exp(-12 * np.einsum("ijk,ijk->ij", difference, difference))
        total += padded_light[window] * weight[..., None]
        weights += weight
    linear = cv2.GaussianBlur(total / weights[..., None] * tint, (3, 3), 0.55)
    exposure = np.clip(0.75 / np.percentile(linear, 97), 0.5, 2.5)
    return np.asarray(255 * (linear * exposure).clip(0, 1) ** (1 / 2.2), np.uint8)


def _instances(objects: list[Object3d], piece_at: Array) -> list[tuple[Object3d, Instance]]:
    instances, first = [], 0
    for obj in objects:
        numbered = list(enumerate(obj.pieces, first))
        outline = Mask.encode((piece_at >= first) & (piece_at < first + len(numbered)))
        first += len(numbered)
        parts = []
        for name in sorted({piece.affordance for piece in obj.pieces if piece.affordance}):
            pixels = np.isin(piece_at, [n for n, piece in numbered if piece.affordance == name])
            if pixels.any():
                parts.append(PartAnnotation((name,), Mask.encode(pixels)))
        if outline.area:
            known, tiny = tuple(parts) if obj.parts_known else None, outline.area < _LEAST_PIXELS
            instance = Instance(obj.class_name, outline.box, outline, known, ignore=tiny)
            instances.append((obj, instance))
    return instances
