"""Moves an installed program into the Python that holds its libraries. Standard library only."""

import os
import sys
from pathlib import Path

# colcon writes this file. The path is not resolved, since this module may be a link to its source.
_CHECKOUT = Path(__file__).with_name("checkout.txt")


def checkout() -> Path | None:
    """The sources that colcon built this copy from."""
    return Path(_CHECKOUT.read_text("utf-8")) if _CHECKOUT.exists() else None


def enter_environment() -> None:
    """Starts the program again under AFFORDANCE_PYTHON, or else in the checkout's .venv-robot.

    With neither, it goes on in the Python that started it.
    """
    python = os.environ.get("AFFORDANCE_PYTHON")
    if not python and (sources := checkout()) and (sources / ".venv-robot").is_dir():
        python = str(sources / ".venv-robot/bin/python")
    # A wrapper script has another name than the Python it starts, so paths cannot tell that we are
    # there. The process id survives exec, and differs in our children.
    if not python or os.environ.get("_AFFORDANCE_ENTERED") == str(os.getpid()):
        return
    if python != sys.executable:
        os.environ["_AFFORDANCE_ENTERED"] = str(os.getpid())
        try:
            os.execvp(python, [python, *sys.orig_argv[1:]])
        except OSError as error:
            sys.exit(f"error: cannot start {python}: {error.strerror}")
