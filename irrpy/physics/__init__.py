"""2D bodies, colliders and joints."""
