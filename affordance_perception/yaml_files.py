"""YAML files that people type."""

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
    try:
        return yaml.load(path.read_bytes(), _Loader) or {}
    except (OSError, yaml.YAMLError) as error:
        raise AffordanceError(f"{path}: cannot read: {' '.join(str(error).split())}") from error
