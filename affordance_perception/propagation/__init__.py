"""Propagates a detection to the frames between two runs of the network, by optical flow."""
