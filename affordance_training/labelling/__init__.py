"""Photographs into model-labelled training data."""
