"""Scenes that play and stop, scripts, states and plugins."""
