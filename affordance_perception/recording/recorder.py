"""Everything that one `affordance predict` writes."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.files import refuse_shared_paths, refuse_to_replace
from affordance_perception.grasping.gripper import Gripper
from affordance_perception.recording.interrupts import Interrupts
from affordance_perception.recording.labelme_files import drawings_of, save_frame, write_labelme
from affordance_perception.recording.overlay_video import OverlayVideo
from affordance_perception.recording.result_bag import ResultBag
from affordance_perception.recording.result_files import save_result
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

PARTIAL_FILE = "PARTIAL.txt"


@dataclass(frozen=True)
class Destinations:
    results: Path | None
    bag: Path | None
    video: Path | None
    frames: Path | None
    labelme: bool = False
    """Whether each of the `frames` gets its objects as a LabelMe file."""

    def __post_init__(self) -> None:
        paths = self.results, self.bag, self.video, self.frames
        if self.labelme and not self.frames:
            raise AffordanceError("--labelme writes beside the frames, so it needs --frames")
        if not any(paths):
            raise AffordanceError("say where to write: --out, --record, --video or --frames")
        refuse_to_replace(self.bag, self.video)
        if self.frames and self.results and self.frames.resolve() == self.results.resolve():
            raise AffordanceError("--frames needs its own folder, as LabelMe writes STEM.json too")
        refuse_shared_paths(*paths)


class Recorder:
    """Use it in a `with` block, so that a stopped run still leaves a bag and a video that open."""

    def __init__(
        self, to: Destinations, gripper: Gripper | None = None, is_tracked: bool = False
    ) -> None:
        """Give the `gripper` where the results have grasps. With `is_tracked`, some are carried."""
        self._to, self._interrupts = to, Interrupts()
        self._streams: list[ResultBag | OverlayVideo] = []
        self._streams += [ResultBag(to.bag, gripper, is_tracked)] if to.bag else []
        self._streams += [OverlayVideo(to.video)] if to.video else []

    def add(self, frame: Frame, result: Result, source: Path) -> None:
        with self._interrupts.held():
            for stream in self._streams:
                stream.add(frame, result)
            if self._to.results:
                save_result(self._to.results, frame, result, source)
            if self._to.frames:
                path = save_frame(frame, self._to.frames)
                if self._to.labelme:
                    write_labelme(path, result.width, result.height, drawings_of(result))

    def mark_partial(self, reason: str) -> None:
        for folder in (self._to.results, self._to.bag):
            if folder:
                self._note(folder, reason)

    def __enter__(self) -> "Recorder":
        self._interrupts.__enter__()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: Any) -> None:
        with ExitStack() as closing:  # each is closed, though another fails
            closing.push(self._interrupts)
            closing.enter_context(self._interrupts.held())
            for stream in self._streams:
                closing.callback(stream.close)
            if failure and self._to.bag:
                with suppress(OSError):  # a full disk must not hide its own error
                    self._note(self._to.bag, "The run was stopped before the end of its input.")

    @staticmethod
    def _note(folder: Path, reason: str) -> None:
        if folder.is_dir():
            with (folder / PARTIAL_FILE).open("a", encoding="utf-8", errors="replace") as file:
                print(reason, file=file)
