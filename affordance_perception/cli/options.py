"""Options that several subcommands share."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError
from affordance_perception.parameters import DESCRIPTIONS, Parameters

if TYPE_CHECKING:
    from affordance_perception.inference import Detector
    from affordance_perception.sources.bags.replay import Excerpt
    from affordance_perception.sources.depth_files import DepthFiles

Model = Annotated[str, Option(metavar="NAME_OR_DIR", help="A shipped model or a model folder.")]
Device = Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")]
Runtime = Annotated[str, Option(help=f"One of: {', '.join(defaults.RUNTIMES)}.")]
Side = Annotated[int, Option(min=1, max=16384, help="The size of the camera's images, in pixels.")]
Depth = Annotated[
    Path | None,
    Option(
        exists=True,
        help="An aligned depth image, or a folder of them named like the colour images.",
    ),
]
IntrinsicsFile = Annotated[
    Path | None, Option(help="For --depth: a calibration file, a folder of them, or fx,fy,cx,cy.")
]
ImageTopic = Annotated[str | None, Option(help="A bag's colour topic, if it has several.")]
DepthTopic = Annotated[str | None, Option(help="A bag's depth image or point cloud topic.")]
InfoTopic = Annotated[str | None, Option(help="A bag's CameraInfo topic for the colour image.")]
DepthInfoTopic = Annotated[str | None, Option(help="A bag's CameraInfo topic for the depth.")]
Start = Annotated[float, Option(min=0, help="Start this many seconds into a recording.")]
End = Annotated[
    float, Option(min=0, show_default=False, help="Stop this many seconds into a recording.")
]
Stride = Annotated[int, Option(min=1, help="Take every Nth frame of a recording.")]

# The node's parameters. One that is left out comes from --params-file, or is the node's default.
ParamsFile = Annotated[
    Path | None,
    Option(exists=True, dir_okay=False, help="The node's parameter file. Options override it."),
]
NodeModel = Annotated[str | None, Option(metavar="NAME_OR_DIR", help=DESCRIPTIONS["model"])]
NodeDevice = Annotated[str | None, Option(help=DESCRIPTIONS["device"])]
NodeRuntime = Annotated[str | None, Option(help=DESCRIPTIONS["runtime"])]
Threshold = Annotated[
    float | None, Option(help="The minimum object score. By default, the model's own threshold.")
]
Priority = Annotated[
    str | None,
    Option(metavar="NAME,NAME,...", help="Affordances that win where objects overlap, in order."),
]
Classes = Annotated[str | None, Option(metavar="NAME,NAME,...", help="Report only these classes.")]
OpenVocabulary = Annotated[
    bool | None, Option(help=DESCRIPTIONS["open_vocabulary"], show_default=False)
]
Region = Annotated[
    str | None, Option(metavar="X0,Y0,X1,Y1", help="The part of the image to look at, in pixels.")
]
RobotMask = Annotated[str | None, Option(metavar="FILE", help=DESCRIPTIONS["robot_mask"])]
DepthScale = Annotated[float | None, Option(min=0, help=DESCRIPTIONS["depth_scale"])]
DepthTolerance = Annotated[float | None, Option(help=DESCRIPTIONS["depth_tolerance"])]
RadialDepth = Annotated[bool | None, Option(help=DESCRIPTIONS["radial_depth"], show_default=False)]
Rectified = Annotated[str | None, Option(help=DESCRIPTIONS["rectified"])]
OpticalFrame = Annotated[str | None, Option(help=DESCRIPTIONS["optical_frame"])]
TargetFrame = Annotated[str | None, Option(help=DESCRIPTIONS["target_frame"])]
Gripper = Annotated[str | None, Option(help=DESCRIPTIONS["gripper"])]


def node_parameters(arguments: dict[str, Any]) -> Parameters:
    """Takes a subcommand's arguments by name. Parameters among them override `params_file`."""
    from affordance_perception.parameter_files import read_parameters

    file, named = arguments["params_file"], arguments | {"score_threshold": arguments["threshold"]}
    given = {name: named[name] for name in DESCRIPTIONS if named.get(name) is not None}
    # Every frame of a recording is processed, so tracking must not run in its on-demand mode.
    return replace(read_parameters(file) if file else Parameters(), on_demand=False, **given)


@contextmanager
def quick_imports() -> Iterator[None]:
    """Pauses garbage collection during imports, whose objects are never freed anyway."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def load_detector(model: str, parameters: Parameters, threshold: float | None) -> "Detector":
    """It takes `--threshold` itself, since a parameter of 0 would mean the model's own."""
    from affordance_perception.inference.loading import Loading

    _check_names(model, parameters, threshold)
    loading = Loading(model, parameters.device, parameters.runtime)
    with quick_imports():
        from affordance_perception.inference import Detector

    return Detector(loading, score_threshold=threshold)


def refuse_missing(*paths: Path | None) -> None:
    """Call this before a subcommand's slow imports."""
    for path in paths:
        if path and not path.exists():
            raise AffordanceError(f"{path}: no such file or folder")


def excerpt(
    topics: tuple[str | None, ...], start: float, end: float, stride: int, parameters: Parameters
) -> "Excerpt":
    """`topics` are the colour's, the depth's, and the CameraInfo of each."""
    from affordance_perception.sources.bags.cameras import CameraTopics
    from affordance_perception.sources.bags.replay import Excerpt
    from affordance_perception.sources.pairing import DepthRules

    return Excerpt(CameraTopics(*topics), start, end, stride, DepthRules.of(parameters))


def depth_files(
    depth: Path | None, intrinsics: Path | None, scale: float, images: list[Path]
) -> "DepthFiles | None":
    from affordance_perception.sources.depth_files import DepthFiles

    if depth and intrinsics:
        return DepthFiles(depth, intrinsics, scale, images)
    if depth or intrinsics:
        raise AffordanceError("--depth and --intrinsics go together")
    return None


def _check_names(model: str, parameters: Parameters, threshold: float | None) -> None:
    """Reports a misspelt name at once, before torch and the model take seconds to load."""
    from affordance_perception import robot_mask
    from affordance_perception.grasping import gripper
    from affordance_perception.language.wanted import Wanted
    from affordance_perception.model.folder import read_spec

    gripper.Gripper.parse(parameters.gripper)
    if parameters.robot_mask:
        robot_mask.RobotMask(parameters.robot_mask)
    spec = read_spec(model)
    Wanted.parse(
        parameters.classes, spec.vocabulary.objects[1:], parameters.open_vocabulary, "class"
    )
    spec.vocabulary.priority_with(parameters.priority)
    if threshold is not None:
        spec.selection.changed(score_threshold=threshold)
