"""The stock animators. `irrpy.scene` exports the public ones."""
