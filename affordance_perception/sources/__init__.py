"""Images, videos and image messages as RGB frames."""
