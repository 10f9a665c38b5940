"""Each kind of shading, as Python that is traced into a program for the shading machine."""
