"""Recipes, the training loop, checkpoints, distributed runs and weight transfer."""
