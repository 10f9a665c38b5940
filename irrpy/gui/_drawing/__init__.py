"""From elements to draw calls: the painter, its atlas, and the recordings that spare a repaint."""
