"""`irrpy edit`, the scene editor."""
