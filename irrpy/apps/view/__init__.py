"""`irrpy view`."""
