"""irrpy beside Panda3D and Irrlicht, on the same scenes. See benchmarks/README.md."""
