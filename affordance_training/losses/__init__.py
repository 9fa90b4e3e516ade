"""The multi-task loss, its matchers and targets, and distillation."""
