"""Ways to damage a file. Each takes bytes and a `random.Random`, and returns bytes."""

import base64
import functools
import json
import math
import re
import struct
import zlib

import numpy as np
import yaml

from irrpy import io

REPEATS = 2, 2, 2, 3, 3, 9, 9, 70, 300
BULK = 30_000  # Of the bytes that repeating adds. More is only slower.
WHOLE = 0, 0, 1, 2, 3, -1, -2, 127, 255, 256, 4000, 32767, 65535, 65536, 10**6, 2**31 - 1, -(2**31), 2**32 - 1
REAL = 0.0, -0.0, 0.5, -1.0, 1e-45, 1e-30, 1e-7, 1e6, 9e8, -9e8, 1e20, 3e38, -3e38
NOT_FINITE = math.nan, math.inf, -math.inf
TOO_WIDE = 2**32, 2**63, 2**64, 10**30, 10**400, 1e39, 1e200, -1e308, 1e-320
NUMERALS = (
    *map(str, WHOLE + REAL + NOT_FINITE + TOO_WIDE),
    *("", "-", ".", "1e", "1e999", ".nan", ".inf", "1.#INF", "0x10", "1_0", "1,5", "²", "٣", "9" * 5000),
)
STRAYS = *"\0\r\n\t\"'\\/#&<>{}[](),;:*$%", "\ufeff", "\x85", "\u2028", "İ", "😀", "..", "/*", "a" * 300
ODD_VALUES = None, True, "", "x", "\0", "\ud800", "root", [], [[]], [0, 0], [None], {}, {"a": "b"}
LAYER = {"TextureMatrix": [0.0] * 16, "LODBias": 0, "AnisotropicFilter": 0, "TextureWrapU": 0}
MATERIAL = LAYER | {"MaterialType": 0, "PolygonOffsetFactor": 0, "Wireframe": False, "PointCloud": False}
MATERIAL |= dict.fromkeys(("Shininess", "Thickness", "MaterialTypeParam", "MaterialTypeParam2"), 0.0)


# Any file


def cut(data, rng):
    """A download that stopped, perhaps in a file that had its full size already."""
    at = rng.randrange(len(data))
    return data[:at] + bytes(len(data) - at) * (rng.random() < 0.3)


def scratch(data, rng):
    at, size = rng.randrange(len(data)), rng.choice([1, 1, 2, 4, 16])
    old = data[at : at + size]
    new = rng.choice([rng.randbytes(size), bytes([old[0] ^ 1 << rng.randrange(8)]) + old[1:], b"", old * 2])
    return data[:at] + new + data[at + size :]


# Binary files


def count(data, rng, order="<"):
    """Change a word that could be a count, an index or an offset: most often a small one, near the start."""
    size = rng.choice([4, 4, 4, 2, 2, 1])
    reach = min(len(data), rng.choice([64, 400, len(data), len(data)]))
    for _ in range(20):
        at = rng.randrange(reach) // (step := rng.choice([1, size, size])) * step
        old = int.from_bytes(data[at : at + size], "little" if order == "<" else "big")
        if old <= len(data) and (old or rng.random() < 0.2):
            break
    new = rng.choice(rng.choice([WHOLE, (old - 1, old + 1, old * 2, old // 2, old + 4, len(data) - at)]))
    word = (new % 256**size).to_bytes(size, "little" if order == "<" else "big")
    return data[:at] + word + data[at + size :]


def real(data, rng):
    """Change one or a few words that could be floats."""
    for _ in range(40):
        at = rng.randrange(len(data))
        (old,) = struct.unpack("<f", data[at : at + 4].ljust(4, b"\0"))
        if 1e-3 < abs(old) < 1e4:
            break
    new = struct.pack("<f", rng.choice(REAL + NOT_FINITE)) * rng.choice([1, 1, 1, 3, 4])
    return data[:at] + new + data[at + len(new) :]


def chunk(data, rng, tags, length_counts_head):
    """Drop, repeat or nest a chunk that begins with a tag and a length, and keep the outer lengths right."""
    chunks = []
    for found in re.finditer(b"(?=(%s)....)" % tags, data, re.DOTALL):
        body = found.end(1) + 4
        (length,) = struct.unpack_from("<I", data, found.end(1))
        if body <= (end := (found.start() if length_counts_head else body) + length) <= len(data):
            chunks.append((found.start(), body, end, length))
    if not chunks:
        return data
    start, body, end, length = rng.choice(chunks)
    old, times = data[start:end], min(rng.choice(REPEATS), BULK // (end - start) + 1)
    heads = (old[: body - start - 4] + struct.pack("<I", length + len(old) * n) for n in range(times))
    nested = b"".join(head + data[body:end] for head in reversed(list(heads)))
    other = rng.choice(chunks)
    new, whole = rng.choice([b"", old * times, nested, data[other[0] : other[2]] + old]), bytearray(data)
    for outer_start, outer_body, outer_end, outer_length in chunks:
        if outer_start < start and outer_body <= start and end <= outer_end:
            struct.pack_into("<I", whole, outer_body - 4, outer_length + len(new) - len(old))
    return bytes(whole[:start] + new + whole[end:])


# Text


def _replace(pattern, data, rng, change):
    found = list(re.finditer(pattern, data))
    if not found:
        return data
    one = rng.choice(found)
    return data[: one.start()] + change(one[0], rng.choice(found)[0]) + data[one.end() :]


def numeral(data, rng):
    def change(old, other):
        near = b"%d" % (int(old) + rng.choice([-1, 1])) if old.isdigit() and len(old) < 9 else b"-" + old
        return rng.choice([near, other, *[rng.choice(NUMERALS).encode()] * 4])

    return _replace(rb"(?<![A-Za-z\d])-?\d+\.?\d*(?:e-?\d+)?", data, rng, change)


def word(data, rng):
    def change(old, other):
        return rng.choice([b"", other, other, old.upper(), old + rng.choice(STRAYS).encode()])

    return _replace(rng.choice([rb"[A-Za-z_$][\w./]*", rb'"[^"\n]*"', rb"[^\w\s]"]), data, rng, change)


def line(data, rng):
    def change(old, other):
        return rng.choice([b"", b"", other + old, old.rstrip(), old * rng.choice(REPEATS)])

    return _replace(rb".*\n", data, rng, change)


def block(data, rng):
    """Drop, empty, repeat or nest what lies between two braces or two tags."""
    blocks, unclosed = [], []
    for found in re.finditer(rb"(<\w[^<>]*(?<!/)>|(?:\w+ +){0,2}\{)|</\w+>|\}", data):
        if found[1]:
            unclosed.append(found)
        elif unclosed:
            blocks.append((unclosed.pop(), found))
    if not blocks:
        return data
    head, tail = rng.choice(blocks)
    old = data[head.start() : tail.end()]
    times = rng.choice(REPEATS)
    copies = old * min(times, BULK // len(old) + 1)
    new = rng.choice([b"", head[0] + tail[0], copies, head[0] * times + old + tail[0] * times])
    return data[: head.start()] + new + data[tail.end() :]


def recode(data, rng):
    """Another encoding, perhaps cut inside a character."""
    text = data.decode("utf-8", "replace").replace("\n", rng.choice(["\n", "\r", "\r\n"]))
    return text.encode(rng.choice(["utf-16", "utf-16-be", "utf-32", "utf-8-sig"]))[: rng.choice([None, -1])]


# JSON and YAML


@functools.lru_cache(64)
def _as_json(data):
    try:
        json.loads(data)
    except ValueError:
        return json.dumps(yaml.load(data, getattr(yaml, "CSafeLoader", yaml.SafeLoader)), default=str)
    return data


def _of_document(change):
    """Make a change to lists and dicts into one to their text. What no longer parses stays as it is."""

    @functools.wraps(change)
    def damage(data, rng):
        try:
            top = [json.loads(_as_json(data))]
            places = list(_places(top))
        except (ValueError, TypeError, RecursionError, yaml.YAMLError):
            return data
        change(places, rng)
        return json.dumps(top[0], indent=0).encode()

    return damage


def _places(holder):
    for key, item in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(item, dict | list):
            yield from _places(item)


def _odd_like(old, rng):
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        return rng.choice(WHOLE + TOO_WIDE[:4] + (old + 1, old - 1) * 4)
    if isinstance(old, float):
        return rng.choice(REAL * 3 + TOO_WIDE + NOT_FINITE + (".nan", ".inf"))
    if isinstance(old, list) and old:
        one = _odd_like(old[0], rng)
        return rng.choice([[one] * len(old), [one, *old[1:]], [_odd_like(each, rng) for each in old]])
    return rng.choice(ODD_VALUES)


@_of_document
def value(places, rng):
    holder, key = rng.choice(places)
    other_holder, other_key = rng.choice([place for place in places if place[1] == key])
    namesake = json.loads(json.dumps(other_holder[other_key]))
    holder[key] = rng.choice([rng.choice(ODD_VALUES), namesake, *[_odd_like(holder[key], rng)] * 3])


@_of_document
def shape(places, rng):
    """Drop an entry, repeat it, or nest it in itself."""
    holder, key = rng.choice(places[1:] or places)
    old, times = holder[key], rng.choice(REPEATS)
    if len(places) > 1 and rng.random() < 0.5:
        del holder[key]
    elif isinstance(holder, list) and len(json.dumps(old)) < 2000:
        holder[key:key] = [old] * times
    else:
        for _ in range(min(times, 70)):
            holder[key] = {key: holder[key]}


@_of_document
def attribute(places, rng):
    """Give an object one of the attributes that its class declares, since files leave most of them out."""
    classes = io.getRegisteredClasses()
    entries = [holder for holder, key in places if key == "class" and str(holder[key]) in classes]
    if entries and (declared := classes[(entry := rng.choice(entries))["class"]].getAttributes()):
        name = rng.choice(sorted(declared))
        if name in ("material", "materials"):
            field = rng.choice(list(MATERIAL))
            material = {field: _odd_like(MATERIAL[field], rng)}
            material = {"TextureLayer": [material]} if field in LAYER else material
            entry[name] = material if name == "material" else [material]
        else:
            entry[name] = _odd_like(entry.get(name, _example_of(declared[name].type)), rng)


def _example_of(kind):
    sizes = {"vector2": 2, "dimension2": 2, "vector3": 3, "SColorf": 4, "rect": 4, "matrix4": 16}
    name = getattr(kind, "__name__", "")
    for start, size in sizes.items():
        if name.startswith(start):
            return [0 if name.endswith(("i", "u")) else 0.0] * size
    return {"bool": False, "float": 0.0, "str": "", "aabbox3df": [[0.0] * 3] * 2}.get(name, 0)


@_of_document
def embedded(places, rng):
    """Change an array inside its deflated base64."""
    if arrays := [place for place in places if place[1] in ("vertices", "indices", "corners", "heights")]:
        holder, key = rng.choice(arrays)
        try:
            words = np.frombuffer(zlib.decompress(base64.b64decode(holder[key])), "<u4").tobytes()
        except (ValueError, TypeError, zlib.error):
            return
        changed = rng.choice([count, real])(words or b"\0", rng)[: len(words)]
        holder[key] = base64.b64encode(zlib.compress(changed)).decode()


BINARY = cut, scratch, count, count, count, real, real
INTEGERS = cut, scratch, count, count, count
BIG_ENDIAN = cut, scratch, *[functools.partial(count, order=">")] * 4
TEXT = cut, scratch, recode, *[numeral] * 5, word, word, line, line, block
JSON = cut, numeral, word, *[value] * 6, shape, shape
YAML = cut, scratch, numeral, numeral, word, line, value, value, value, shape, attribute, embedded
VALUES = *[attribute] * 6, value, embedded
B3D = *BINARY, *[functools.partial(chunk, tags=b"[A-Z3]{4}", length_counts_head=False)] * 2
THREE_DS = *BINARY, *[functools.partial(chunk, tags=b".[=@AM\xa0-\xa3\xaf]", length_counts_head=True)] * 2


def damaged(data, ways, rng):
    """Damage a file once, or now and then several times."""
    for _ in range(rng.choice([1, 1, 1, 2, 2, 4])):
        data = rng.choice(ways)(data, rng) if 0 < len(data) < 1 << 20 else data
    return data
