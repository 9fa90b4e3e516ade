"""The node, with a detector that replays its results. `benchmarks.node_replay` starts it.

The real network runs the first time that an image is seen. After that, the stored result is
returned after a wait that releases the GIL, as waiting for a GPU does.

    python node_replayed_detector.py WAIT_MS --ros-args ...
"""

import sys
import threading
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from affordance_perception.inference import Detector
from affordance_perception.ros.main import main


def replay_results(wait_s: float) -> None:
    detect, results = Detector.__call__, dict[Any, Any]()

    def replay(detector: Detector, rgb: Any) -> Any:
        key = detector.selection.score_threshold, rgb.shape, rgb[len(rgb) // 2].tobytes()
        if key not in results:
            results[key] = detect(detector, rgb)
            _name_threads()
        time.sleep(wait_s)
        return replace(results[key])  # a copy has no cached label images

    Detector.__call__ = replay  # type: ignore[assignment]


def _name_threads() -> None:
    """Gives Linux the names of Python's threads, so that their CPU times can be told apart."""
    for thread in threading.enumerate():
        if thread is not threading.main_thread():
            Path(f"/proc/self/task/{thread.native_id}/comm").write_text(thread.name[:15])


if __name__ == "__main__":
    replay_results(float(sys.argv.pop(1)) / 1000)
    main()
