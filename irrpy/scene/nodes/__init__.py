"""The stock scene nodes. `irrpy.scene` exports the public ones."""
