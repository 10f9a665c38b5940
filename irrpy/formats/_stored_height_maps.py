"""Height maps in a scene file: a link to their own file, or else the heights."""

import logging

import numpy as np

from irrpy.core._errors import LoadError
from irrpy.io._blobs import Blobs
from irrpy.io._codec import decode_int
from irrpy.io._file_system import IFileSystem
from irrpy.io._links import ENTRY, FILE, Links, is_link
from irrpy.io._plain_data import Data, Table, as_list, as_scalar, as_table, brief
from irrpy.scene.terrain._height_map import (
    NO_HEIGHTS,
    RAW_TYPES,
    HeightMap,
    Raw,
    check_size,
    checked_heights,
    height_map_of,
    raw_height_map,
)


def encode_height_map(height_map: HeightMap, links: Links, blobs: Blobs) -> Data:
    heights, link, raw = height_map.heights, height_map.link, height_map.raw
    if link is None:
        return {"size": list(map(str, heights.shape)), "heights": blobs.encode(heights)}
    return links.encode(link) | ({"raw": raw.type, "size": [str(raw.rows), str(raw.width)]} if raw else {})


def decode_height_map(data: Data, links: Links, blobs: Blobs, files: IFileSystem, name: str) -> HeightMap:
    """A file that cannot be read gives a warning and no heights, and its link is kept."""
    if not isinstance(data, str) and not is_link(data):
        as_table(data).allow_only(("size", "heights"))
        across, along = data.read("size", _decode_size)
        heights = data.read("heights", lambda blob: blobs.decode(blob, np.float32, across * along))
        return HeightMap(checked_heights(heights.reshape(across, along)))
    link, raw = links.decode(data), None
    if isinstance(data, Table):
        data.allow_only((FILE, ENTRY, "raw", "size"))
        if "raw" in data:
            raw = Raw(data.read("raw", _decode_type), *data.read("size", _decode_size))
    try:
        return raw_height_map(link.path, files, raw) if raw else height_map_of(link.path, files)
    except LoadError as error:
        logging.getLogger("irrpy").warning("'%s' has a terrain with no ground: %s", name, error)
        return HeightMap(NO_HEIGHTS, link, raw)


def _decode_size(data: Data) -> list[int]:
    size = list(map(decode_int, as_list(data)))
    if len(size) != 2:
        raise ValueError("expected the numbers of heights along X and along Z")
    check_size(*size)
    return size


def _decode_type(data: Data) -> str:
    if as_scalar(data) not in RAW_TYPES:
        raise ValueError(f"{brief(data)} is none of {', '.join(RAW_TYPES)}")
    return str(data)
