"""Triangle selectors, rays, picking and sliding. `irrpy.scene` exports the public names."""
