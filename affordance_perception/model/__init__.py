"""One two-stage network with exchangeable parts, and the folder that stores it."""
