"""Options that several verbs share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError

if TYPE_CHECKING:
    from affordance_perception.sources.bags.replay import Excerpt
    from affordance_perception.sources.inputs import DepthFiles

Model = Annotated[str, Option(metavar="NAME_OR_DIR", help="A shipped model or a model folder.")]
Device = Annotated[str, Option(help="auto, cpu, cuda or cuda:N.")]
Runtime = Annotated[str, Option(help=f"One of: {', '.join(defaults.RUNTIMES)}.")]
Side = Annotated[int, Option(min=1, max=16384, help="Of the camera's pictures, in pixels.")]
Threshold = Annotated[
    float | None, Option(help="The least score of an object. The model brings its own.")
]
Depth = Annotated[
    Path | None,
    Option(
        exists=True, help="Depth aligned to the picture, or a folder of it under the same stems."
    ),
]
IntrinsicsFile = Annotated[
    Path | None, Option(exists=True, help="A calibration file, or a folder of them, for --depth.")
]
DepthScale = Annotated[
    float, Option(min=0, help="Metres per depth unit. 0 takes integers as mm and floats as m.")
]
ImageTopic = Annotated[str | None, Option(help="A bag's colour topic, if it has several.")]
DepthTopic = Annotated[str | None, Option(help="A bag's depth topic.")]
InfoTopic = Annotated[str | None, Option(help="A bag's CameraInfo topic for the colour image.")]
Start = Annotated[float, Option(min=0, help="Seconds into a recording at which to start.")]
End = Annotated[float, Option(min=0, show_default=False, help="Seconds into it at which to end.")]
Stride = Annotated[int, Option(min=1, help="Take every Nth frame of a recording.")]


def excerpt(
    topic: str | None,
    depth_topic: str | None,
    info_topic: str | None,
    start: float,
    end: float,
    stride: int,
    depth_scale: float,
) -> "Excerpt":
    from affordance_perception.sources.bags.cameras import CameraTopics
    from affordance_perception.sources.bags.replay import Excerpt

    return Excerpt(CameraTopics(topic, depth_topic, info_topic), start, end, stride, depth_scale)


def depth_files(
    depth: Path | None, intrinsics: Path | None, scale: float, pictures: list[Path]
) -> "DepthFiles | None":
    from affordance_perception.sources.inputs import DepthFiles

    if depth and intrinsics:
        return DepthFiles(depth, intrinsics, scale, pictures)
    if depth or intrinsics:
        raise AffordanceError("--depth and --intrinsics go together")
    return None
