"""The two-stage network, its presets, and the model folder format."""
