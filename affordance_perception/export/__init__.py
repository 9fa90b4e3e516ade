"""Models for other machines and other runtimes."""
