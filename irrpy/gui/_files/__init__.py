"""GUI files. These modules are imported at first use, to keep `import irrpy` quick."""
