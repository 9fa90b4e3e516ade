"""Results kept on disk: as files, as a bag and as a video."""
