import threading
from pathlib import Path

import numpy as np
import pytest

from affordance_perception.errors import AffordanceError, PartialInput
from affordance_perception.recording.batch import record_files
from affordance_perception.recording.recorder import Destinations, Recorder
from affordance_perception.structures.frame import Frame
from affordance_perception.structures.result import Result

RGB, NOTHING = np.zeros((20, 30, 3), np.uint8), Result(30, 20, ("background",), ())


def record(out, names, read, process):
    with Recorder(Destinations(out, None, None, None)) as recorder:
        return record_files([Path(name) for name in names], read, lambda: process, recorder)


def test_a_fault_at_any_step_ends_only_its_file_and_all_comes_in_order(tmp_path, capsys):
    def read(file):
        for number in range(6):
            if (file.name, number) == ("torn", 2):
                raise PartialInput("torn ends")
            yield Frame(f"{file}{number}", RGB)

    def process(frame):
        if frame.name == "odd1":
            raise AffordanceError("odd is odd")
        return NOTHING

    (tmp_path / "taken1.json").write_text("mine")
    faults = record(tmp_path, ["torn", "odd", "taken", "good"], read, process)
    written = ["torn0", "torn1", "odd0", "taken0", *(f"good{number}" for number in range(6))]
    assert [line.split(":")[0] for line in capsys.readouterr().out.splitlines()] == written
    assert {path.name.split(".")[0] for path in tmp_path.glob("*.jpg")} == set(written)
    assert [str(fault).split()[0] for fault in faults] == ["torn", "odd", "taken:"]
    assert (tmp_path / "PARTIAL.txt").read_text() == "torn ends\n"


def test_the_steps_overlap_and_few_frames_are_held(tmp_path):
    read_up_to, held = [threading.Event() for _ in range(21)], []

    def read(_):
        for number, event in enumerate(read_up_to):
            held.append(number + 1 - len(list(tmp_path.glob("*.json"))))
            event.set()
            yield Frame(str(number), RGB)

    def process(frame):
        assert read_up_to[min(int(frame.name) + 1, 20)].wait(60)
        return NOTHING

    assert not record(tmp_path, ["clip"], read, process)
    assert 2 <= max(held) <= 3


def test_a_crash_is_raised_and_the_reader_is_closed_on_its_own_thread(tmp_path):
    threads = []

    def read(_):
        threads.append(threading.get_ident())
        try:
            while True:
                yield Frame("frame", RGB)
        finally:
            threads.append(threading.get_ident())

    with pytest.raises(ZeroDivisionError):
        record(tmp_path, ["clip"], read, lambda _: 1 / 0)
    assert threads == [threads[0]] * 2
