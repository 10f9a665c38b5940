"""UUIDs as text. The dashes keep every YAML tool from taking one for a number."""

import re

from irrpy.io._plain_data import Data, brief

ROOT = "root"  # Stands for the root, whose UUID belongs to its manager and not to the file.
UUID = re.compile(r"[0-9a-fA-F]{4}(-[0-9a-fA-F]{4}){3}")


def encode_uuid(uuid: int) -> str:
    return uuid.to_bytes(8).hex("-", 2)


def decode_uuid(data: Data) -> int:
    uuid = int(data.replace("-", ""), 16) if isinstance(data, str) and UUID.fullmatch(data) else 0
    if not uuid:
        raise ValueError(f"expected a UUID such as 0000-0000-0000-00a1, not {brief(data)}")
    return uuid
