"""Defaults that the library, the command line and the node share."""

MODEL = "default"
DEVICE = "auto"
