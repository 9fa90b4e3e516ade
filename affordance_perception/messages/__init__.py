"""Messages as plain dictionaries, so that the node and a recorded bag have the same content."""

from typing import Any

Fields = dict[str, Any]
"""A message's fields by name. A nested message is a dict, and ``uint8[]`` a uint8 array."""
