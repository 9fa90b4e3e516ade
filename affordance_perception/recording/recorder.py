"""Everything that one `affordance predict` writes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from affordance_perception.errors import AffordanceError
from affordance_perception.files import refuse_to_replace
from affordance_perception.recording.overlay_video import OverlayVideo
from affordance_perception.recording.result_bag import ResultBag
from affordance_perception.recording.result_files import save_result
from affordance_perception.sources.pictures import read_picture
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

PARTIAL_FILE = "PARTIAL.txt"


@dataclass(frozen=True)
class Destinations:
    results: Path | None
    bag: Path | None
    film: Path | None
    frames: Path | None

    def __post_init__(self) -> None:
        if not any(vars(self).values()):
            raise AffordanceError("say where to write: --out, --record, --video or --frames")
        refuse_to_replace(self.bag, self.film)
        if self.frames and self.results and self.frames.resolve() == self.results.resolve():
            raise AffordanceError("--frames needs its own folder, as LabelMe writes STEM.json too")


class Recorder:
    """Use it in a `with` block, so that a stopped run still leaves a bag and a film that open."""

    def __init__(self, to: Destinations) -> None:
        self._to = to
        self._streams: list[ResultBag | OverlayVideo] = [ResultBag(to.bag)] if to.bag else []
        self._streams += [OverlayVideo(to.film)] if to.film else []

    def add(self, frame: Frame, result: Result, source: Path) -> None:
        for stream in self._streams:
            stream.add(frame, result)
        if self._to.results:
            self._to.results.mkdir(parents=True, exist_ok=True)
            save_result(self._to.results, frame.name, frame.rgb, result, source)
        if self._to.frames:
            self._to.frames.mkdir(parents=True, exist_ok=True)
            self._export(frame, self._to.frames / f"{frame.name}.png")

    def mark_partial(self, reason: str) -> None:
        for folder in (self._to.results, self._to.bag):
            if folder and folder.is_dir():
                with (folder / PARTIAL_FILE).open("a", encoding="utf-8", errors="replace") as file:
                    print(reason, file=file)

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, *_: Any) -> None:
        for stream in self._streams:
            stream.close()

    @staticmethod
    def _export(frame: Frame, path: Path) -> None:
        """A picture that is already there may have been labelled, so it must be the same one."""
        if not path.exists():
            Image.fromarray(frame.rgb).save(path)
        elif not np.array_equal(read_picture(path), frame.rgb):
            raise AffordanceError(f"{path} exists and shows another frame; use another --frames")
