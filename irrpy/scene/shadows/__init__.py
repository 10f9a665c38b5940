"""Shadow volumes and shadow maps."""
