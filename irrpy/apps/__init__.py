"""The `irrpy` command and the programs behind it. They use only the engine's public API."""

from irrpy.apps._command import main as main
