"""The robot, in glTF's space and in metres. It stands on y = 0 and faces +Z, so its left is +X."""
