"""What the inspector, the hierarchy and the asset panel share."""
