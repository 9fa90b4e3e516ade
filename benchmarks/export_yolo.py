"""YOLO11s-seg, untrained, as ONNX. Run it in an environment of its own: Ultralytics is AGPL.

python benchmarks/export_yolo.py out/yolo11s-seg.onnx
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory


def main(out: Path) -> None:
    with TemporaryDirectory() as settings:
        os.environ |= {
            "YOLO_OFFLINE": "true",
            "YOLO_AUTOINSTALL": "false",
            "YOLO_CONFIG_DIR": settings,
        }
        from ultralytics import YOLO

        out.parent.mkdir(parents=True, exist_ok=True)
        model = YOLO("yolo11s-seg.yaml")
        model.model.pt_path = str(out.with_suffix(".pt"))  # the export takes its name from this
        model.export(format="onnx", imgsz=(480, 640), simplify=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
