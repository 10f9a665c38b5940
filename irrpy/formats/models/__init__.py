"""A reader for each model format. `_catalogue` lists them, and each is imported at its first use."""
