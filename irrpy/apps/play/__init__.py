"""`irrpy play`, which runs a saved scene."""
