"""The layouts that a recipe or a command can ask for. Importing this loads no renderer."""

from typing import Literal

LayoutName = Literal["mixed", "workshop", "small_objects"]
