"""Everything kept on disk: levels, packs, progress and settings."""
