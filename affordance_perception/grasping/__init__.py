"""Parallel-jaw grasps, from the measured cloud and the parts."""
