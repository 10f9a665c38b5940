"""The stock elements. Their public names are in `irrpy.gui`."""
