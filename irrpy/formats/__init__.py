"""Readers and writers of files. `createDevice` gives them to the scene manager."""
