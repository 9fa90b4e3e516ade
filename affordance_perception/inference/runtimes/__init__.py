"""Backends for the network's three dense stages. They all share the code between the stages."""
