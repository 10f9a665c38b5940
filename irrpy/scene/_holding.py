"""Giving up references that a program may already have spent."""

from irrpy.core._reference import IReferenceCounted


def release(held: IReferenceCounted | None) -> None:
    """Drop what an owner holds. One `drop()` too many on it must not stop the owner's own end half way."""
    if held is not None and held._references:
        held.drop()
