"""What emitters and affectors share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from irrpy.core._reference import IReferenceCounted
from irrpy.io._attributes import IAttributeExchangingObject

if TYPE_CHECKING:
    from irrpy.scene._copying import Copier


class ParticlePart(IReferenceCounted, IAttributeExchangingObject):
    """It is copied and saved inside its system. A subclass declares its settings with `io.Attribute`."""

    def _finish_copy(self, original: Any, copier: Copier) -> None:
        """Take references to what a shallow copy shares with its original."""
