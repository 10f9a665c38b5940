"""Damaged files for every reader. `python -m tests.fuzzing --help` tells how to run a campaign."""
