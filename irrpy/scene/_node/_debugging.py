"""A node's part in debug drawing."""

from collections.abc import Iterable

from irrpy.core._arrays import Doubles, Indices, Records
from irrpy.core._checks import as_member
from irrpy.scene._debug_enums import E_DEBUG_SCENE_TYPE, EDS_FULL, EDS_OFF
from irrpy.scene._layout import DEBUGGED
from irrpy.scene._node._base import NodeBase


class NodeDebugging(NodeBase):
    """The scene draws the lines, so `render` has nothing to do for them."""

    _debug = EDS_OFF

    def isDebugDataVisible(self) -> E_DEBUG_SCENE_TYPE:
        """Return the flags of what is drawn to show how the node is made."""
        return self._debug

    def setDebugDataVisible(self, state: E_DEBUG_SCENE_TYPE | int) -> None:
        """Draw some of the node's box, its buffers' boxes, normals, wires and skeleton, or see through it."""
        known = state & EDS_FULL if type(state) is int else state  # Irrlicht's EDS_FULL has 32 bits.
        self._debug = as_member(known, E_DEBUG_SCENE_TYPE, "state")
        self._store.set_traits(self._row, DEBUGGED, bool(self._debug))

    def _drawn_world(self) -> tuple[float, ...]:
        """Return three rows of the matrix that places the bounding box, the buffers and the bones."""
        return self._store.world_of(self._row)

    def _shown_buffers(self) -> Iterable[tuple[Records, Indices]]:
        """Return the vertices and the triangles of each buffer, as the node shows them now."""
        return ()

    def _bone_ends(self) -> Doubles | None:
        """Return the two ends of each line of a skeleton."""
        return None
