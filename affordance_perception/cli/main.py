"""The `affordance` command. It collects the subcommands, and prints expected errors in one line."""

import logging
import sys
from importlib.metadata import distributions

from affordance_perception.errors import AffordanceError, explain_missing

_VERBS = "affordance_perception.verbs"


def main() -> None:
    for package in ("affordance_perception", "affordance_training"):
        logging.getLogger(package).setLevel(logging.INFO)
        logging.getLogger(package).addHandler(logging.StreamHandler())
    try:
        _run()
    except ModuleNotFoundError as error:
        sys.exit(f"error: {explain_missing(error)}")
    except (AffordanceError, OSError) as error:
        sys.exit(f"error: {error}")


def _run() -> None:
    import typer

    from affordance_perception.cli.benchmark import benchmark
    from affordance_perception.cli.export import export
    from affordance_perception.cli.play import play
    from affordance_perception.cli.predict import predict
    from affordance_perception.cli.view import view

    app = typer.Typer(
        help="Find objects, and which of their pixels are for grasping, cutting and more.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for command in (predict, view, play, export, benchmark):
        app.command()(command)
    # Not entry_points(): it reads one distribution of each name, and colcon's would hide pip's.
    found = (each.entry_points.select(group=_VERBS) for each in distributions())
    for name, verb in {verb.name: verb for verbs in found for verb in verbs}.items():
        app.command(name)(verb.load())
    app()
