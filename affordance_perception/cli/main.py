"""Gathers the verbs, and turns expected faults into one line."""

import logging
import sys
from importlib.metadata import entry_points

from affordance_perception.errors import AffordanceError, explain_missing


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

    from affordance_perception.cli.play import play
    from affordance_perception.cli.predict import predict

    app = typer.Typer(
        help="Find objects, and which of their pixels are for grasping, cutting and more.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.command()(predict)
    app.command()(play)
    for verb in entry_points(group="affordance_perception.verbs"):
        app.command(verb.name)(verb.load())
    app()
