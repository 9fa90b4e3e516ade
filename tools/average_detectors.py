"""Averages the detector of a trained model with that of the model that it started from (WiSE-FT).

    python -m tools.average_detectors out/start/fast out/trained out/fast

Training on few images makes a distilled detector forget some of what it knew, and the average keeps
the gains of both. The layers for parts and people, and all other files, are the trained model's.
"""

import argparse
import shutil
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file, save_file

from affordance_perception.model.folder import WEIGHTS_FILE

_START_SHARE = 0.6
_MASK_LAYERS = "affordance_head.", "cell_labels.", "part_neck.", "people_neck."


def average(start: Path, trained: Path, out: Path) -> None:
    old, weights = load_file(start / WEIGHTS_FILE), load_file(trained / WEIGHTS_FILE)
    for name, new in weights.items():
        if new.is_floating_point() and not name.startswith(_MASK_LAYERS):
            weights[name] = new.float().lerp(old[name].float(), _START_SHARE).to(new.dtype)
    shutil.copytree(trained, out)
    with safe_open(trained / WEIGHTS_FILE, "pt") as file:
        save_file(weights, out / WEIGHTS_FILE, file.metadata())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for argument in ("start", "trained", "out"):
        parser.add_argument(argument, type=Path)
    average(**vars(parser.parse_args()))
