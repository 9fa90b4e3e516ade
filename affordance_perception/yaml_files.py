"""YAML and JSON files. Whatever is wrong with one, the user gets a line that names it."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import yaml

from affordance_perception.errors import AffordanceError

_MOST_LEVELS, _MOST_YAML_VALUES = 100, 1_000_000


class _Loader(yaml.SafeLoader):
    def construct_document(self, node: yaml.Node) -> Any:
        _count_values(node, {})
        return super().construct_document(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        seen = set()
        for key, _ in node.value:  # YAML would keep the last of two, and lose the other unsaid
            if str(key.value) in seen:
                raise yaml.YAMLError(f"line {key.start_mark.line + 1} repeats the key {key.value}")
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


_Loader.add_constructor("tag:yaml.org,2002:opencv-matrix", yaml.SafeLoader.construct_yaml_map)  # type: ignore[type-var]


def _count_values(node: yaml.Node, counted: dict[int, int]) -> int:
    """With aliases written out: ten short lines of them can stand for a billion values."""
    if isinstance(node, yaml.ScalarNode):
        return 1
    if id(node) not in counted:
        children = chain(*node.value) if isinstance(node, yaml.MappingNode) else node.value
        counted[id(node)] = 1 + sum(_count_values(child, counted) for child in children)
        if counted[id(node)] > _MOST_YAML_VALUES:
            raise ValueError(f"with its aliases, it holds over {_MOST_YAML_VALUES:,} values")
    return counted[id(node)]


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise ValueError(f"it repeats the key {key}")
    return dict(pairs)


def _shallow(document: Any) -> Any:
    """What a parser only just manages would overflow the stack of the code that walks it."""
    level = [document]
    for _ in range(_MOST_LEVELS):
        groups: Iterable[Any] = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, (dict, list))
        )
        if not (level := [v for group in groups for v in group if isinstance(v, (dict, list))]):
            return document
    raise RecursionError


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns a parser's faults into one line."""
    try:
        yield
    except RecursionError:
        raise AffordanceError(
            f"{path}: cannot read: it is nested over {_MOST_LEVELS} levels deep"
        ) from None
    except (OSError, ValueError, SyntaxError, yaml.YAMLError) as error:
        raise AffordanceError(f"{path}: cannot read: {' '.join(str(error).split())}") from error


def read_json(path: Path) -> Any:
    """For files that programs write. `read_yaml` takes the JSON that people type."""
    with reading(path):
        return _shallow(json.loads(path.read_bytes()))


def parse_documents(content: bytes | str, is_json: bool) -> list[Any]:
    """Call it within `reading`. JSON is apart because YAML refuses its tabs."""
    if is_json:
        return [_shallow(json.loads(content, object_pairs_hook=_without_repeats))]
    return [_shallow(each) for each in yaml.load_all(content, _Loader) if each is not None]


def read_yaml(path: Path) -> Any:
    """Also reads JSON, and the closing ``---`` of `ros2 topic echo`."""
    with reading(path):
        documents = parse_documents(path.read_bytes(), path.suffix.lower() == ".json")
        if len(documents) != 1:
            raise ValueError(f"it holds {len(documents)} documents, not one")
    return documents[0]
