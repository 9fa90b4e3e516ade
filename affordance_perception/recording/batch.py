"""Files through the pipeline to a recorder. Reading, inference and writing overlap."""

import logging
from collections.abc import Callable, Container, Generator, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.progress import say
from affordance_perception.recording.recorder import Recorder
from affordance_perception.sources.read_ahead import read_ahead
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import AT_LIMIT, Result

Process = Callable[[Frame], Result]
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Step:
    """A frame in the queue, or the error that ended its file."""

    file: Path
    frame: Frame | None = None
    result: Result | None = None
    fault: AffordanceError | None = None


def record_files(
    files: Sequence[Path],
    read: Callable[[Path], Iterable[Frame]],
    new_process: Callable[[], Process],
    recorder: Recorder,
) -> list[AffordanceError]:
    """Each file gets a new process, and ends at its first fault. Gives the faults, once logged.

    Writing stays on the caller's thread, where signals arrive.
    """
    faults, withheld_in = dict[Path, AffordanceError](), None
    with (
        read_ahead(_read(files, read, faults)) as frames,
        read_ahead(_processed(frames, new_process, faults)) as steps,
    ):
        for step in steps:
            file, frame, result, fault = step.file, step.frame, step.result, step.fault
            if file in faults:
                continue
            if frame and result:
                # Where the frame itself has no depth, its source has said why.
                is_withheld = frame.depth and result.no_depth
                if is_withheld and withheld_in != file:
                    _log.warning("%s: 2D only from %s: %s", file, frame.name, result.no_depth)
                withheld_in = file if is_withheld else None
                fault = _record(recorder, frame, result, file)
            if fault:
                faults[file] = fault
                _log.error("error: %s", fault)
                if isinstance(fault, PartialInput):
                    recorder.mark_partial(str(fault))
    return list(faults.values())


def _read(
    files: Sequence[Path], read: Callable[[Path], Iterable[Frame]], ended: Container[Path]
) -> Generator[_Step, None, None]:
    for file in files:
        try:
            for frame in read(file):
                if file in ended:
                    break
                yield _Step(file, frame)
        except AffordanceError as error:
            yield _Step(file, fault=error)


def _processed(
    steps: Iterable[_Step], new_process: Callable[[], Process], ended: Container[Path]
) -> Generator[_Step, None, None]:
    for file, own_steps in groupby(steps, lambda step: step.file):
        process = new_process()
        for step in own_steps:
            if step.frame and file not in ended:
                try:
                    step = replace(step, result=process(step.frame))
                except AffordanceError as error:
                    step = replace(step, fault=error)
            yield step


def _record(recorder: Recorder, frame: Frame, result: Result, file: Path) -> AffordanceError | None:
    try:
        recorder.add(frame, result, file)
    except AffordanceError as error:
        return error
    found = ", ".join(f"{each.class_name} {each.score:.2f}" for each in result.objects)
    say(f"{frame.name}: {found or 'no objects'}")
    for text, matches in result.queries.items():
        listed = ", ".join(f"instance {each.instance} ({each.score:.2f})" for each in matches)
        say(f"  {text!r}: {listed or 'no match'}")
    if result.is_at_limit:
        _log.warning("%s: %s", frame.name, AT_LIMIT)
    return None
