"""Scores for a model on labelled images."""
