"""The node's parameters from a ROS parameter file, read without ROS."""

import logging
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from affordance_perception.errors import AffordanceError
from affordance_perception.parameters import DESCRIPTIONS, Parameters
from affordance_perception.yaml_files import read_yaml

_KEY, _NODE, _WILDCARDS = "ros__parameters", "affordance", ("*", "**")
_OF_EVERY_NODE = {"use_sim_time", "qos_overrides", "start_type_description_service"}
_DEEPEST_NAMESPACE = 16
_log = logging.getLogger(__name__)


def read_parameters(path: Path) -> Parameters:
    """The file may hold a whole robot's nodes. Ours is `affordance`, or the only one named."""
    sections = list(_sections(read_yaml(path), ""))
    shared = [(node, values) for node, values in sections if node.endswith(_WILDCARDS)]
    named = [(node, values) for node, values in sections if not node.endswith(_WILDCARDS)]
    ours = [(node, values) for node, values in named if node.rpartition("/")[2] == _NODE]
    if not ours:  # the node was renamed
        ours = [(node, values) for node, values in named if _are_ours(values)]
    if not ours and not shared:
        raise AffordanceError(f"{path}: it has no {_KEY} for the node {_NODE!r}")
    if len(nodes := sorted({node for node, _ in ours if "*" not in node})) > 1:
        raise AffordanceError(f"{path}: keep only one of the nodes {', '.join(nodes)}")
    unknown = {name for _, values in ours for name in values} - {*DESCRIPTIONS, *_OF_EVERY_NODE}
    if unknown:
        _log.warning("%s: unknown parameters, ignored: %s", path, sorted(map(str, unknown)))
    ours.sort(key=lambda section: "*" not in section[0])  # the more exact name wins
    given = {
        name: _typed(name, value)
        for _, values in shared + ours
        for name, value in values.items()
        if name in DESCRIPTIONS
    }
    try:
        return Parameters(**given)
    except AffordanceError as error:
        raise AffordanceError(f"{path}: {error}") from error


def _sections(content: Any, node: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each node's name and parameters. Namespaces may be nested keys."""
    if isinstance(content, dict) and node.count("/") <= _DEEPEST_NAMESPACE:
        for key, value in content.items():
            if key != _KEY:
                yield from _sections(value, f"{node}/{str(key).strip('/')}")
            elif isinstance(value, dict):
                yield node, value


def _are_ours(values: dict[str, Any]) -> bool:
    own = values.keys() - _OF_EVERY_NODE
    return bool(own) and own <= DESCRIPTIONS.keys()


def _typed(name: str, value: Any) -> Any:
    if isinstance(getattr(Parameters, name), float) and isinstance(value, str):
        with suppress(ValueError):
            return float(value)  # ROS reads 1e-4 as a number, and PyYAML as text
    return value
