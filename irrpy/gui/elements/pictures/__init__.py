"""Images, faders and mesh viewers."""
