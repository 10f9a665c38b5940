"""Devices: windows, off-screen contexts, time and input. Their public names are at the top of irrpy."""
