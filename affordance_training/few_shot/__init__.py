"""Teaching a trained model more classes from a few images, while all that it knows stays."""
