"""Validates runtime and device names as users type them, without importing torch."""

import re

from affordance_perception import defaults
from affordance_perception.errors import AffordanceError


def runtime_name(typed: str) -> str:
    name = re.sub("[ _]", "-", typed.strip().lower())
    if name not in defaults.RUNTIMES:
        raise AffordanceError(f"unknown runtime {name!r}; use {', '.join(defaults.RUNTIMES)}")
    return name


def device_name(typed: str) -> str:
    name = typed.strip().lower()
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?", name):
        raise AffordanceError(f"unknown device {name!r}; use auto, cpu, cuda or cuda:N")
    return name
