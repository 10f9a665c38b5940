"""The drivers, as parameters of tests."""

import pytest

from irrpy import video

OPENGL = pytest.param(video.EDT_OPENGL, id="EDT_OPENGL", marks=pytest.mark.opengl("its own back end"))
SOFTWARE = pytest.param(video.EDT_SOFTWARE, id="EDT_SOFTWARE")
NULL = pytest.param(video.EDT_NULL, id="EDT_NULL")
