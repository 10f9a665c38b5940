"""Menus and tool bars."""
