"""A node's part in shadow maps."""

from typing import ClassVar

from irrpy.core._checks import as_bool
from irrpy.scene._layout import CASTS_NO_SHADOW, TAKES_NO_SHADOW
from irrpy.scene._node._base import NodeBase


class NodeShadows(NodeBase):
    """Two switches, which a node's children do not inherit and which stencil shadows ignore."""

    _can_cast: ClassVar[bool] = True

    def isShadowCaster(self) -> bool:
        """Return whether the node's solid parts are drawn into shadow maps."""
        return not self._store.trait_cells[self._row] & CASTS_NO_SHADOW

    def setShadowCaster(self, casts: bool) -> None:
        """With False, leave the node out of shadow maps, as a lamp's own bulb must be."""
        self._store.set_traits(self._row, CASTS_NO_SHADOW, not as_bool(casts, "casts"))

    def isShadowReceiver(self) -> bool:
        """Return whether shadow maps darken the node."""
        return not self._store.trait_cells[self._row] & TAKES_NO_SHADOW

    def setShadowReceiver(self, receives: bool) -> None:
        """With False, light the node as if no light had a shadow map."""
        self._store.set_traits(self._row, TAKES_NO_SHADOW, not as_bool(receives, "receives"))
