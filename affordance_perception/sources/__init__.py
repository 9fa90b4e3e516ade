"""Pictures, videos and image messages as RGB frames."""
