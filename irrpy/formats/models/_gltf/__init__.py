"""glTF 2.0 and GLB."""

from irrpy.formats.models._gltf._reader import read as read
