"""Datasets, labelling, synthesis, training and evaluation for affordance_perception."""
