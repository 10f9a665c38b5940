"""Skins, and the styles that draw their panes. Their public names are in `irrpy.gui`."""
