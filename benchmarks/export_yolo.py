"""A YOLO, untrained, as ONNX. Run it in an environment of its own: Ultralytics is AGPL.

python benchmarks/export_yolo.py out/yolo11s-seg.onnx out/yolo11n-seg.onnx

A file's name says which YOLO it is.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def main(files: list[Path]) -> None:
    with TemporaryDirectory() as settings:
        os.environ |= {
            "YOLO_OFFLINE": "true",
            "YOLO_AUTOINSTALL": "false",
            "YOLO_CONFIG_DIR": settings,
        }
        from ultralytics import YOLO

        for out in files:
            out.parent.mkdir(parents=True, exist_ok=True)
            model = YOLO(f"{out.stem}.yaml")
            model.model.pt_path = str(out.with_suffix(".pt"))  # the export takes its name from it
            model.export(format="onnx", imgsz=(480, 640), simplify=False)


if __name__ == "__main__":
    main([Path(each) for each in sys.argv[1:]])
