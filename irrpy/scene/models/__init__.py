"""Animated models: what readers describe, and how it is posed and drawn."""
