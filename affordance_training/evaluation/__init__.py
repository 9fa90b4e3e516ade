"""Scores for a model on labelled pictures."""
