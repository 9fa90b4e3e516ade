"""Rendered table-top scenes with exact parts and depth."""
