"""The GUI under a real keyboard and mouse."""

import pytest

from tests.desktop import App


@pytest.fixture
def app(display):
    app = App(display)
    try:
        # For a character that the layout lacks, xdotool borrows a key too briefly for a busy program to see.
        app.tool("setxkbmap", "us", "intl")
        app.start()
        app("from irrpy import gui; env = device.getGUIEnvironment()")
        yield app
    finally:
        app.process.kill()
        app.process.communicate()
        app.tool("setxkbmap", "us", "-variant", "")


def test_typing_dragging_and_a_menu(app):
    app(
        """
        bar = env.addMenu()
        menu = bar.getSubMenu(bar.addItem("View", hasSubMenu=True))
        menu.addItem("Grid", autoChecking=True)
        window = env.addWindow((60, 50, 260, 130), text="Name")
        box = env.addEditBox("", (10, 35, 190, 60), parent=window)
        """
    )
    app.point(150, 97, "click 1")
    app.until("env.getFocus() is box")
    app.xdotool("key C r dead_grave e m e space b r dead_circumflex u l dead_acute e e space dead_tilde n")
    app.until("box.getText() == 'Crème brûlée ñ'")
    app.xdotool("key ctrl+shift+Left ctrl+x Home ctrl+v")
    app.until("box.getText() == 'ñCrème brûlée '")

    app.point(150, 60, "mousedown 1")
    app.point(120, 100, "mouseup 1")
    app.until("tuple(window.getAbsolutePosition()) == (30, 90, 230, 170)")

    app("env.setFocus(box)")
    app.point(15, 12, "click 1")
    app.until("menu.isVisible()")
    app.point(*app("list(menu.getAbsolutePosition().getCenter())"), "click 1")
    app.until("menu.isItemChecked(0) and not menu.isVisible()")
    assert app("env.getFocus() is box")
