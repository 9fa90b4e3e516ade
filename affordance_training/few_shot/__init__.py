"""Teaching a trained model more classes from a few pictures, while all that it knows stays."""
