"""Draws the manual's image with the shipped weights: ``python -m tools.make_doc_images``."""

import subprocess
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    table = ROOT / "examples/table"
    depth = "--depth", str(table / "depth/0.png"), "--intrinsics", str(table / "camera.json")
    with TemporaryDirectory() as out:
        command = "affordance", "predict", str(table / "images/0.jpg"), *depth, "--grasps"
        subprocess.run([*command, "--out", out], check=True)
        copyfile(Path(out, "0.overlay.jpg"), ROOT / "docs/overlay.jpg")


if __name__ == "__main__":
    main()
