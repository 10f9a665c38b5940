"""Numbers as people write them."""

import math
import re
from decimal import Decimal

import numpy as np

_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?", re.IGNORECASE)


def parsed(text: str) -> float | None:
    """Return the number in a text, which may have a decimal comma or a typographic minus."""
    plain = text.strip().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    return float(plain) if _NUMBER.fullmatch(plain) and math.isfinite(float(plain)) else None


def written(value: float, places: int = -1) -> str:
    """Return a number with so many decimal places, or with all that are not the noise of binary floats."""
    if places >= 0:
        return f"{value:.{places}f}"
    text = f"{value:.15g}"
    if float(text) != value and not value.is_integer() and float(single := np.float32(value)) == value:
        return str(single)  # It has been through one of the engine's arrays: 0.1 is 0.100000001490116.
    return text


def stepped(value: float, step: float, count: int) -> float:
    """Return a value plus some steps. They are added in decimal, so that no error builds up."""
    return float(Decimal(written(value)) + count * Decimal(written(step))) if count else value
