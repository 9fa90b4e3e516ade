"""YAML files that people type."""

import json
from pathlib import Path
from typing import Any

import yaml

from affordance_perception.errors import AffordanceError


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:  # YAML would keep the last of two, and lose the other unsaid
            if str(key.value) in seen:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} repeats the key {key.value}")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    """Also reads JSON, whose tabs YAML refuses, and the closing ``---`` of `ros2 topic echo`."""
    try:
        if path.suffix.lower() == ".json":
            return json.loads(path.read_bytes())
        documents = [each for each in yaml.load_all(path.read_bytes(), _Loader) if each is not None]
        if len(documents) != 1:
            raise ValueError(f"it holds {len(documents)} documents, not one")
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise AffordanceError(f"{path}: cannot read: {' '.join(str(error).split())}") from error
    return documents[0]
