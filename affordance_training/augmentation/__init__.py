"""Geometric, colour and copy-paste augmentation."""
