"""The syntaxes that calibrations are saved in, each as plain fields."""

import io
import json
import re
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import yaml

from affordance_perception.yaml_files import parse_documents, reading

CALIBRATION_ENDINGS = frozenset(".json .yaml .yml .xml .ini .txt .csv .npy .npz".split())
FORMATS = (
    "A calibration can be ROS's YAML or ost.txt; OpenCV's YAML, XML, JSON or .npz; a Kalibr "
    "camchain; BOP's, Open3D's or RealSense's JSON; a 3x3 matrix as text, CSV or .npy; or "
    "fx,fy,cx,cy typed in place of the file's name"
)
_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
_MOST_MEGABYTES = 50
_NUMBER, _GAP = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?", r"[\s,;\[\]()\"]+"


def read_documents(path: Path) -> list[Any]:
    """A path that does not exist may be the numbers themselves, as typed on a command line."""
    with reading(path):
        if not path.exists() and (typed := numbers_in(str(path))):
            return [{"k": typed}]
        if path.stat().st_size > _MOST_MEGABYTES * 10**6:
            raise ValueError(f"it is over {_MOST_MEGABYTES} MB, so it is no calibration")
        content = path.read_bytes()
        if path.suffix.lower() in (".npy", ".npz"):
            return [_arrays(content)]
        text = content.decode(json.detect_encoding(content), errors="replace").strip()
        if _CONTROL_CHARACTER.search(text):
            raise ValueError(f"it is a binary file. {FORMATS}")
        if bare := numbers_in(re.sub(r"#[^\r\n]*", "", text)):
            return [{"k": bare}]
        if text.startswith("<"):
            return [_xml_fields(ElementTree.fromstring(text))]
        if "[image]" in text:
            return [_ini_fields(camera) for camera in text.split("[image]")[1:]]
        # OpenCV's first line is not YAML's directive.
        text, ending = re.sub(r"%YAML:[\d.]+", "", text), path.suffix.lower()
        try:
            return parse_documents(text, ending == ".json")
        except yaml.YAMLError as error:
            if ending in (".yaml", ".yml"):
                raise
            raise ValueError(f"its format is not known. {FORMATS}") from error


def numbers_in(text: str) -> list[float]:
    """Empty unless the text holds nothing else."""
    words = list(filter(None, re.split(_GAP, text)))
    return list(map(float, words)) if all(re.fullmatch(_NUMBER, word) for word in words) else []


def _arrays(content: bytes) -> dict[str, Any]:
    try:
        stored = np.load(io.BytesIO(content), allow_pickle=False)
        arrays = {"k": stored} if isinstance(stored, np.ndarray) else stored
        return {name: array.tolist() for name, array in arrays.items()}
    except (ValueError, EOFError, MemoryError, zipfile.BadZipFile) as error:
        raise ValueError("it is not a whole NumPy file of plain numbers") from error


def _xml_fields(element: ElementTree.Element) -> Any:
    return {child.tag: _xml_fields(child) for child in element} or (element.text or "").strip()


def _ini_fields(text: str) -> dict[str, Any]:
    """camera_calibration's ost.txt: a name on one line, and its numbers on the next ones."""
    names = "width|height|camera matrix|distortion|projection"
    fields = dict(re.findall(rf"^[ \t]*({names})\s*$([-+.\deE\s]*)$", text, re.MULTILINE))
    return fields | {"distortion_model": "plumb_bob"}
