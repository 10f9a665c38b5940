"""Scenes that play and stop, scripts, states and apps."""

from irrpy.game._app import App as App
from irrpy.game._enums import *
from irrpy.game._input import Input as Input
from irrpy.game._plugins import (
    ScenePlugin as ScenePlugin,
    StatePlugin as StatePlugin,
    WindowPlugin as WindowPlugin,
)
from irrpy.game._scene import Scene as Scene
from irrpy.game._script import Script as Script
from irrpy.game._states import (
    AlreadyInState as AlreadyInState,
    StackEmpty as StackEmpty,
    StateAlreadyQueued as StateAlreadyQueued,
    StateStack as StateStack,
)
