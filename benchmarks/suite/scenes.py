"""The scenes. Each is a function from a scale to a seeded plan."""

import dataclasses
from collections.abc import Callable
from pathlib import Path

import numpy as np

from .plan import HEIGHT, LAP, NODE, VERTEX, WAVES, WIDTH, Plan, Unavailable

OPENARENA = Path("/usr/share/games/openarena/baseoa")
MD2 = Path("/usr/share/assimp/models/MD2")
TURN = np.arange(LAP) * (2 * np.pi / LAP)


def _installed(package: str, *paths: Path) -> list[str]:
    if not all(path.exists() for path in paths):
        raise Unavailable(f"needs Debian's {package}")
    return [str(path) for path in paths]


def _count(full: int, scale: float) -> int:
    return max(1, round(full * scale))


def _cube(side: float) -> tuple[np.ndarray, np.ndarray]:
    square = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
    faces = [
        np.roll([(x * sign, y, -sign) for x, y in square], axis, axis=1)
        for axis in range(3)
        for sign in (1, -1)
    ]
    vertices = np.zeros(24, VERTEX)
    vertices["position"] = np.concatenate(faces) * side / 2
    vertices["uv"] = np.tile((square + 1) / 2, (6, 1))
    return vertices, (np.arange(0, 24, 4)[:, None] + (0, 1, 2, 0, 2, 3)).astype(np.uint16).ravel()


def _rock(rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return a lumpy ball of 24 to 112 triangles, like no other."""
    rings, sides = rng.integers(3, 8), rng.integers(4, 9)
    u, v = np.meshgrid(np.linspace(0, 1, sides + 1), np.linspace(0, 1, rings + 1))
    radius = rng.uniform(2.5, 5, u.shape)
    radius[:, -1], radius[0], radius[-1] = radius[:, 0], 4, 4
    around, down = u * 2 * np.pi, v * np.pi
    directions = np.dstack([np.sin(down) * np.cos(around), np.cos(down), np.sin(down) * np.sin(around)])
    vertices = np.zeros(u.size, VERTEX)
    vertices["position"] = (directions * radius[..., None]).reshape(-1, 3)
    vertices["uv"] = np.dstack([u, v]).reshape(-1, 2)
    corners = np.arange(u.size).reshape(u.shape)[:-1, :-1].reshape(-1, 1)
    return vertices, (corners + np.array([0, 1, sides + 2, 0, sides + 2, sides + 1])).astype("u2").ravel()


def _textures(alpha: int = 255) -> np.ndarray:
    """Return eight textures, each a colour of its own with a darker half."""
    texels = np.full((8, 32, 32, 4), alpha, np.uint8)
    colours = np.array([[255 if number >> bit & 1 else 90 for bit in range(3)] for number in range(8)])
    texels[..., :3] = colours[:, None, None]
    texels[:, 16:, :, :3] = texels[:, 16:, :, :3] * 0.75
    return texels


def _camera(eyes: object, targets: object = (0, 0, 0)) -> np.ndarray:
    camera = np.zeros((LAP, 2, 3), np.float32)
    camera[:, 0], camera[:, 1] = eyes, targets
    return camera


def _circle(radius: float) -> np.ndarray:
    return radius * np.column_stack([np.sin(TURN), np.zeros(LAP), -np.cos(TURN)])


def _field(kind: str, count: int, side: float = 2, reach: float = 200) -> Plan:
    """Scatter cubes with eight textures, under a camera that circles them."""
    nodes = np.zeros(count, NODE)
    nodes["parent"], nodes["texture"] = -1, np.arange(count) % 8
    nodes["position"] = np.random.default_rng(1).uniform(-reach, reach, (count, 3))
    return Plan(kind, nodes, _camera(_circle(500)), _textures(), [_cube(side)])


def _spinning(plan: Plan) -> Plan:
    plan.nodes["spin"] = np.random.default_rng(2).uniform(20, 90, (len(plan.nodes), 2))
    return plan


def tiny(scale: float) -> Plan:
    """One cube"""
    return _field("nodes", _count(1, scale), side=80 / max(1, scale) ** 0.5, reach=60)


def static(scale: float) -> Plan:
    """10,000 cubes under a moving camera"""
    return _field("nodes", _count(10_000, scale))


def animated(scale: float) -> Plan:
    """10,000 spinning cubes"""
    return _spinning(static(scale))


def scripted(scale: float) -> Plan:
    """2,000 cubes, each moved by a call"""
    return _field("scripted", _count(2_000, scale))


def hierarchy(scale: float) -> Plan:
    """100,000 spinning cubes in a tree, not drawn"""
    plan = _spinning(_field("nodes", _count(100_000, scale), reach=60))
    plan.nodes["parent"] = np.arange(len(plan.nodes)) // 10 - 1
    return dataclasses.replace(plan, driver="null")


def characters(scale: float) -> Plan:
    """100 MD2 characters, each at its own frame"""
    plan = _field("characters", _count(100, scale))
    side = np.ceil(np.sqrt(len(plan.nodes)))
    z, x = (np.array(np.divmod(np.arange(len(plan.nodes)), side)) + 0.5) * 500 / side - 250
    plan.nodes["position"] = np.column_stack([x, np.zeros_like(x), z])
    files = _installed("assimp-testmodels", MD2 / "sydney.md2", MD2 / "sydney.bmp")
    return dataclasses.replace(plan, camera=_camera((0, 250, -450)), files=files)


def sprites(scale: float) -> Plan:
    """5,000 2D images, each drawn by a call"""
    plan = _field("sprites", _count(5_000, scale))
    spots = np.random.default_rng(3).integers(0, (WIDTH - LAP - 8, HEIGHT - 8, 1), (len(plan.nodes), 3))
    plan.nodes["position"], plan.nodes["texture"] = spots, 0
    return dataclasses.replace(plan, textures=plan.textures[3:4, ::4, ::4].copy())


def quake(scale: float) -> Plan:
    """An OpenArena map, turning on the spot"""
    archives = [OPENARENA / f"{name}.pk3" for name in ("pak0", "pak1-maps", "pak4-textures")]
    files = [*_installed("openarena-data, -081-maps and -081-textures", *archives), "oa_pvomit.bsp"]
    eye = np.array([490, -147, 1496])
    return dataclasses.replace(_field("level", 0), camera=_camera(eye, eye + _circle(100)), files=files)


def software(scale: float) -> Plan:
    """The same map, on the software rasteriser"""
    return dataclasses.replace(quake(scale), driver="software")


def meshes(scale: float) -> Plan:
    """2,000 different meshes, spinning"""
    plan, rng = _spinning(_field("nodes", _count(2_000, scale))), np.random.default_rng(4)
    plan.nodes["mesh"] = np.arange(len(plan.nodes))
    return dataclasses.replace(plan, meshes=[_rock(rng) for _ in plan.nodes])


def churn(scale: float) -> Plan:
    """1,000 cubes added and 1,000 removed a frame"""
    return _field("churn", WAVES * _count(1_000, scale))


def materials(scale: float) -> Plan:
    """2,000 cubes, a new texture and tint a frame"""
    tints = np.random.default_rng(5).integers(80, 256, (251, 3), np.uint8)
    return dataclasses.replace(_field("materials", _count(2_000, scale), side=4), tints=tints)


def transparent(scale: float) -> Plan:
    """5,000 blended cubes with eight textures"""
    return dataclasses.replace(_field("transparent", _count(5_000, scale), side=5), textures=_textures(150))


def chain(scale: float) -> Plan:
    """A chain of 10,000 cubes, each link turning"""
    plan = _field("nodes", _count(10_000, scale))
    links = len(plan.nodes)
    bend = 20 * 360 / links  # A helix of twenty turns.
    plan.nodes["parent"] = np.arange(links) - 1
    plan.nodes["rotation"], plan.nodes["spin"] = (0, bend), (0, 100 / links)
    plan.nodes["position"] = (2 * 150 * np.sin(np.radians(bend / 2)), 400 / links, 0)
    plan.nodes["position"][0], plan.nodes["spin"][0] = (0, -200, 150), (0, 40)
    return plan


def custom(scale: float) -> Plan:
    """1,000 user-written nodes that draw themselves"""
    return _field("custom", _count(1_000, scale), side=6)


def rest(scale: float) -> Plan:
    """20,000 cubes in a tree, at rest and not drawn"""
    plan = hierarchy(scale / 5)
    plan.nodes["spin"] = 0
    return dataclasses.replace(plan, camera=_camera((0, 0, -500)))


_USUAL = tiny, static, animated, scripted, hierarchy, characters, sprites, quake, software
_HARD = meshes, churn, materials, transparent, chain, custom, rest
SCENES: dict[str, Callable[[float], Plan]] = {scene.__name__: scene for scene in _USUAL + _HARD}
FIXED_SIZE = {"quake", "software"}
