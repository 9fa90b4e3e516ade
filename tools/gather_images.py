"""Copies the images that a sources file lists out of git clones, byte for byte.

    python -m tools.gather_images recipes/default/more_sources.csv DATA/more CLONE...

Kept labels are tied to the bytes of their images, so each image is read at its listed commit.
"""

import argparse
import csv
import subprocess
from pathlib import Path

from affordance_perception.files import write_atomically


def gather(sources: Path, out: Path, clones: list[Path]) -> None:
    with sources.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        blob = ["cat-file", "blob", f"{row['commit']}:{row['path']}"]
        answers = (
            subprocess.run(["git", "-C", clone, *blob], capture_output=True, check=False)
            for clone in clones
        )
        found = next((each for each in answers if each.returncode == 0), None)
        if not found:
            raise SystemExit(f"Give a clone of {row['repository']} that has commit {row['commit']}")
        write_atomically(out / row["file"], found.stdout)
    print(f"Wrote {len(rows)} images to {out}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("clones", type=Path, nargs="+")
    gather(**vars(parser.parse_args()))
