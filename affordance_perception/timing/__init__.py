"""How long a frame takes on this machine."""
