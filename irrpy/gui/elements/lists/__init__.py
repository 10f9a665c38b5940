"""Scroll bars, lists, tables and trees."""
