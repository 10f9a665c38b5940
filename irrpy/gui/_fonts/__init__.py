"""Glyphs, text layout and fonts. Their public names are in `irrpy.gui`."""
