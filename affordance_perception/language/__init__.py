"""Objects asked for in ordinary words, through an image-text model."""
