"""ROS 2 messages as bytes, without ROS."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from rosbags.interfaces import Nodetype
from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from affordance_perception.messages import Fields

_DEFINITIONS = Path(__file__).parent / "definitions"


@cache
def typestore() -> Typestore:
    """The image messages are the same in every ROS 2, so a bag needs no definitions of its own."""
    store, own = get_typestore(Stores.ROS2_JAZZY), {}
    for file in _DEFINITIONS.glob("*.msg"):
        own.update(get_types_from_msg(file.read_text(), f"affordance_perception/msg/{file.stem}"))
    store.register(own)
    return store


def serialise(type_name: str, fields: Fields) -> bytes:
    return bytes(typestore().serialize_cdr(_message(type_name, fields), type_name))


def _message(type_name: str, fields: Fields) -> Any:
    if type_name == "geometry_msgs/msg/Quaternion":  # the one default that is not zero
        fields = {"w": 1.0} | fields
    layout = typestore().fielddefs[type_name][1]
    return typestore().types[type_name](*(_value(kind, fields.get(name)) for name, kind in layout))


def _value(kind: Any, given: Any) -> Any:
    node, detail = kind
    if node == Nodetype.NAME:
        return _message(detail, given or {})
    if node == Nodetype.BASE:
        return given or ("" if detail[0] == "string" else 0)
    item, length = detail
    if item[0] == Nodetype.NAME or item[1][0] == "string":
        return [_value(item, each) for each in given or ()]
    return np.zeros(length, item[1][0]) if given is None else np.asarray(given, item[1][0])
