"""`irrpy edit`, the scene editor, and `irrpy play`."""
