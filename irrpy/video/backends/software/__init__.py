"""The software rasteriser. `docs/architecture.md` follows a draw through it."""
