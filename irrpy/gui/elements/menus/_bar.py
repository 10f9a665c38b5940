"""What menu bars and tool bars have in common."""

from itertools import takewhile

from irrpy.gui.elements._control import Control
from irrpy.gui.elements.windows._content import docked_bars


class Bar(Control):
    """With no rectangle and outside a container, it spans the top of its parent, below the bars before it."""

    def _fit_content(self) -> None:
        if self._parent is not None:
            left, top, right, _ = self._parent._client_edges()
            above = takewhile(lambda bar: bar is not self, docked_bars(self._parent))
            top += sum(bar.getPreferredSize().Height for bar in above)
            self._put((left, top, right, top + self.getPreferredSize().Height))
