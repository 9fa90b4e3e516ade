"""Views, losses and the training loop."""
