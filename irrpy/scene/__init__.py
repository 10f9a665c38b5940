"""irrpy."""
