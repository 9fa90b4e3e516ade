"""Our messages as plain fields, so that the node and a recorded bag say exactly the same."""

from typing import Any

Fields = dict[str, Any]
"""A message's fields by name. A nested message is a dict, and ``uint8[]`` a uint8 array."""
