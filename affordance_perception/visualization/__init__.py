"""Results drawn on pictures."""
