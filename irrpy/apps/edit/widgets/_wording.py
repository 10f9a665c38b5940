"""Names from code, as a person would write them."""

import enum
import re

from irrpy import io

_WORDS = re.compile(r"\d+D(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
_UNSHOWABLE = re.compile("[\\x00-\\x1f\\x7f-\\x9f\\u2028\\u2029\\ud800-\\udfff]")
_ACRONYMS = {"fov": "FOV", "id": "ID", "lod": "LOD", "ms": "ms"}


def sentence(name: str) -> str:
    """Return "Rigid body 2D" for RigidBody2D, and "Top speed" for topSpeed or top_speed."""
    words = [
        word if word.isupper() else _ACRONYMS.get(word.lower(), word.lower()) for word in _WORDS.findall(name)
    ]
    text = " ".join(words) or name
    return text[:1].upper() + text[1:]


def one_line(text: str) -> str:
    """Return a text with a space for each line end, and for anything else that a label cannot show."""
    return text if text.isprintable() else _UNSHOWABLE.sub(" ", text)


def member_name(member: enum.Enum) -> str:
    """Return "Spot" for ELT_SPOT: without the prefix that the engine's enums have."""
    name = member.name or ""
    if type(member).__module__.startswith("irrpy.") and re.match(r"(E[A-Z0-9]+|KEY)_", name):
        name = name.partition("_")[2].removeprefix("KEY_")
    return name.replace("_", " ").capitalize()


def class_title(owner: io.IAttributeExchangingObject) -> str:
    """Return what kind of thing an object is, by the name that files give its class."""
    unknown = io.getUnknownData(owner)
    if unknown and unknown.className:
        return f"{unknown.className} (unknown)"
    names = (name for name, cls in io.getRegisteredClasses(type(owner)).items() if cls is type(owner))
    return sentence(next(names, type(owner).__name__))


def summary(cls: type) -> str:
    """Return the first paragraph of a class's own doc string."""
    return " ".join((cls.__doc__ or "").partition("\n\n")[0].replace("`", "").split())


def registered(base: type) -> dict[str, type]:
    """Return the registered subclasses of a class by name, without the old spellings of renamed ones."""
    names: dict[type, str] = {}
    for name, cls in io.getRegisteredClasses(base).items():
        names.setdefault(cls, name)
    return {name: cls for cls, name in names.items()}


def is_stock(cls: type) -> bool:
    """Return whether a class is the engine's."""
    return cls.__module__.startswith("irrpy.")
