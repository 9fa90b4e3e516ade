"""The paths on a command line as frames, each under a name of its own."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from pathlib import Path
from unicodedata import normalize

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.sources.bags.bag import Bag
from affordance_perception.sources.bags.replay import Excerpt, Replay, StampNames
from affordance_perception.sources.depth_files import DepthFiles
from affordance_perception.sources.folders import bag_files, find_files
from affordance_perception.sources.image_files import DEPTH_ENDINGS, IMAGE_ENDINGS, read_image
from affordance_perception.sources.videos import VIDEO_ENDINGS, read_video
from affordance_perception.structures.frame import Frame

OUTPUT_ENDINGS = (".affordance.png", ".instance.png", ".overlay.jpg")
_BAG_SUFFIXES = {".mcap", ".db3", ".zstd", ".bag", ".active"}
_LONGEST_NAME_BYTES = 220  # file systems take 255, and a frame number and an ending follow


def list_inputs(
    paths: Sequence[Path], depth: Path | None = None
) -> tuple[list[Path], list[AffordanceError]]:
    """The files and bags, each once, and a fault for each path that gives none.

    `depth` is the file or folder of depth images, which a folder of inputs may contain.
    """
    files, faults = dict[Path, Path](), []
    for path in paths:
        found = [path]
        if path.is_dir():
            found = []
            for file in find_files(path, IMAGE_ENDINGS | VIDEO_ENDINGS | _BAG_SUFFIXES):
                if file.suffix.lower() in _BAG_SUFFIXES:
                    found += [file.parent if file in bag_files(file.parent) else file] * bool(
                        bag_files(file)
                    )
                elif not file.name.endswith(OUTPUT_ENDINGS):
                    found.append(file)
            found = _without_depth(found, path, depth) if depth else found
        if not path.exists():
            faults.append(AffordanceError(f"{path}: no such file or folder"))
        elif not found:
            faults.append(AffordanceError(f"{path}: no images, videos or bags in this folder"))
        else:
            files |= {file.parent.resolve() / file.name: file for file in found}
    return list(files.values()), faults


def _without_depth(files: list[Path], folder: Path, depth: Path) -> list[Path]:
    if depth.resolve() == folder.resolve():  # side by side, as 0.jpg and 0.png
        jpegs = {file.stem for file in files if file.suffix.lower() not in DEPTH_ENDINGS}
        return [f for f in files if f.suffix.lower() not in DEPTH_ENDINGS or f.stem not in jpegs]
    if folder.resolve().is_relative_to(depth.resolve()):
        return files
    depth_files = {file.resolve() for file in (depth, *find_files(depth, IMAGE_ENDINGS))}
    return [file for file in files if file.resolve() not in depth_files]


def unique_names(files: Sequence[Path]) -> list[str]:
    """Each file's stem, with -2, -3... on a repeat. Case is ignored, as some file systems do."""

    def fold(name: str) -> str:
        return normalize("NFC", name).casefold()

    stems = [
        f.stem.encode(errors="replace")[:_LONGEST_NAME_BYTES].decode(errors="ignore") for f in files
    ]
    # An image named clip_000001 would collide with the second frame of a video named clip.
    numbered = {fold(stem[:-7]) for stem in stems if stem[-7:-6] == "_" and stem[-6:].isdigit()}
    reserved, repeats, names = set(map(fold, stems)), Counter[str](), []
    for file, stem in zip(files, stems, strict=True):
        is_video, name = file.suffix.lower() in VIDEO_ENDINGS, stem
        repeats[fold(stem)] += 1
        if repeats[fold(stem)] > 1 or (is_video and fold(stem) in numbered):
            while (
                fold(name := f"{stem}-{repeats[fold(stem)]}") in reserved or fold(name) in numbered
            ):
                repeats[fold(stem)] += 1
        reserved.add(fold(name))
        names.append(name)
    return names


class FrameReader:
    """Gives any of the listed inputs as frames."""

    def __init__(
        self, files: Sequence[Path], depth_files: DepthFiles | None, excerpt: Excerpt
    ) -> None:
        self._names = dict(zip(files, unique_names(files), strict=True))
        self._depth_files, self._excerpt, self._stamp_names = depth_files, excerpt, StampNames()

    def __call__(self, file: Path) -> Iterator[Frame]:
        is_bag, depth_files = bool(bag_files(file)), self._depth_files
        if not is_bag and file.suffix.lower() not in VIDEO_ENDINGS:
            rgb, rules, depth = read_image(file), self._excerpt.rules, None
            if depth_files:
                height, width = rgb.shape[:2]
                is_rectified = rules.rectified == "rectified"
                depth = depth_files.read(file, width, height, is_rectified, rules.is_radial)
            yield Frame(self._names[file], rgb, depth)
        elif depth_files:
            raise AffordanceError(f"{file}: depth files go with images, not with a recording")
        elif is_bag:
            with Bag(file) as bag:
                yield from Replay(bag, self._excerpt, self._stamp_names)
                if bag.loss:
                    raise PartialInput(f"{file}: partial: {bag.loss}")
        else:
            frames, excerpt = read_video(file, self._names[file]), self._excerpt
            frames = takewhile(lambda f: (f.stamp_ns or 0) / 1e9 <= excerpt.end_s, frames)
            in_range = (f for f in frames if excerpt.start_s <= (f.stamp_ns or 0) / 1e9)
            yield from islice(in_range, 0, None, excerpt.stride)
