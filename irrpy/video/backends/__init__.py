"""The back ends under `IVideoDriver`. Nothing here is public."""
