import pytest

from tests.desktop import App


@pytest.fixture(scope="session")
def puppet(display):
    app = App(display)
    with app.process:
        yield app
    assert app.process.returncode == 0


@pytest.fixture
def idle_app(puppet):
    """The puppet program, with no window yet."""
    yield puppet
    puppet("stop()")


@pytest.fixture
def app(idle_app):
    """The puppet program, with a new 320x240 window."""
    idle_app.start()
    return idle_app
