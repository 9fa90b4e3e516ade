"""Parts in metres, and objects over time."""
