"""Errors of handle poses on rendered scenes, with true masks and noisy depth."""

import numpy as np

from affordance_training.evaluation.handle_poses import handle_errors

if __name__ == "__main__":
    errors = handle_errors(scenes=20, seed=0) * [1000, 1]
    print(f"{len(errors)} handles, {np.isnan(errors[:, 0]).sum()} without a pose")
    for rank in (50, 90):
        distance_mm, angle_deg = np.nanpercentile(errors, rank, axis=0)
        print(
            f"{rank}th percentile: {distance_mm:.1f} mm from the surface, {angle_deg:.1f} degrees"
        )
