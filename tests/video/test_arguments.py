"""A bad argument raises at the call, and the frame goes on."""

import math

import numpy as np
import pytest

from irrpy import core, scene, video
from tests.pictures import bounds, drawn, frame
from tests.video.surfaces import QUAD_INDICES, RED, draw_quad, material, quad, texture_of

HUGE, NAN = 10**400, math.nan
TEXTURE = object()  # Stands for the test's texture.
PART = core.recti(0, 0, 1, 1)


def astray(x):
    """A position whose X was assigned, which nothing checks."""
    position = core.position2di()
    position.X = x
    return position


CALLS = [
    (TypeError, "beginScene", True, True, "red"),
    (ValueError, "OnResize", (-1, 5)),
    (ValueError, "OnResize", (10**6, 5)),
    (ValueError, "setViewPort", (0, 0, NAN, 5)),
    (ValueError, "setRenderTarget", TEXTURE),
    (TypeError, "setRenderTarget", "rt"),
    (TypeError, "queryFeature", video.EMT_SOLID),
    (TypeError, "draw2DImage", None, core.position2di(), PART),
    (TypeError, "draw2DImage", TEXTURE, "12"),
    (TypeError, "draw2DImage", TEXTURE, astray("1"), PART),
    (TypeError, "draw2DImage", TEXTURE, (0, 0), None, None, None, "no"),
    (ValueError, "draw2DImage", TEXTURE, (1, 2, 3)),
    (ValueError, "draw2DImage", TEXTURE, (NAN, 0)),
    (ValueError, "draw2DImage", TEXTURE, (2**31, 0)),
    (ValueError, "draw2DImage", TEXTURE, astray(NAN), PART),
    (ValueError, "draw2DImage", TEXTURE, astray(HUGE), PART),
    (ValueError, "draw2DImage", TEXTURE, (0, 0, 9, 9), (0, 0, HUGE, 1), (2, 2, 4, 4)),
    (ValueError, "draw2DImage", TEXTURE, (0, 0), None, None, (300, 0, 0, 0)),
    (ValueError, "draw2DImageBatch", TEXTURE, [(HUGE, 0)], [PART]),
    (TypeError, "draw2DImageBatch", TEXTURE, (0, 0), [PART]),
    (TypeError, "draw2DImageBatch", TEXTURE, [(0, 0)], [PART], None, RED, True, 1),
    (IndexError, "draw2DImageBatch", TEXTURE, (0, 0), [PART], [1]),
    (ValueError, "draw2DRectangle", RED, (0, 0, NAN, 5)),
    (TypeError, "draw2DRectangle", PART, RED, RED, RED),
    (ValueError, "draw2DLine", (0, 0), (HUGE, 5)),
    (ValueError, "draw2DLine", (0, 0), (math.inf, 5)),
    (ValueError, "draw2DPolygon", (0, 0), 1e300),
    (ValueError, "draw3DLine", (0, 0, 0), (NAN, 0, 0)),
    (ValueError, "draw3DLine", (0, 0, 0), (1e300, 0, 0)),
    (ValueError, "draw3DLine", (0, 0), (1, 1)),
    (TypeError, "draw3DTriangle", PART),
    (TypeError, "drawMeshBuffer", None),
    (TypeError, "setMaterial", None),
    (ValueError, "setTransform", video.ETS_WORLD, (1, 2, 3)),
    (ValueError, "setTransform", 9, core.matrix4()),
    (ValueError, "drawIndexedTriangleList", quad(), 5, QUAD_INDICES, 2),
    (ValueError, "drawIndexedTriangleList", quad(), 3, QUAD_INDICES, 2),
    (ValueError, "drawIndexedTriangleList", quad(), 4, QUAD_INDICES, 3),
    (ValueError, "drawIndexedTriangleList", quad(), 4, (0, 1, -1), 1),
    (ValueError, "drawIndexedTriangleList", quad(z=1e300), 4, QUAD_INDICES, 2),
    (TypeError, "drawIndexedTriangleList", quad(), 4, (0.0, 1.0, 2.0), 1),
    (TypeError, "drawIndexedTriangleList", np.zeros((4, 3)), 4, QUAD_INDICES, 2),
    (TypeError, "drawIndexedTriangleList", [*quad(), video.S3DVertexTangents()], 4, QUAD_INDICES, 2),
    (ValueError, "drawIndexedTriangleFan", quad(), 4, range(4), -1),
    (TypeError, "addDynamicLight", None),
    (IndexError, "getDynamicLight", 0),
    (IndexError, "turnLightOn", 0, True),
    (ValueError, "setFog", RED, video.EFT_FOG_EXP, NAN),
    (TypeError, "getTexture", None),
    (TypeError, "getTexture", b"wall.png"),
    (TypeError, "addTexture", "name", np.zeros((2, 2, 4), np.uint8)),
    (ValueError, "addTexture", (0, 4), "name"),
    (ValueError, "addRenderTargetTexture", (0, 4)),
    (ValueError, "addRenderTargetTexture", (10**6, 4)),
    (ValueError, "addRenderTargetTexture", (4, 4), "rt", 99),
    (TypeError, "removeTexture", "texture"),
    (IndexError, "makeColorKeyTexture", TEXTURE, (5, 0)),
    (ValueError, "createImageFromData", video.ECF_R8G8B8, (2, 2), b"short"),
    (TypeError, "createImageFromData", video.ECF_R8G8B8, (1, 1), "text"),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[1])
def test_it_is_refused_and_the_draws_around_it_are_unharmed(any_device, any_driver, kind, call):
    def draw():
        any_driver.draw2DImage(texture, (1, 1))
        with pytest.raises(error):
            getattr(any_driver, method)(*(texture if given is TEXTURE else given for given in arguments))
        any_driver.draw2DImage(texture, (5, 5))

    (error, method, *arguments), texture = call, texture_of(any_driver, [[RED]])
    picture = frame(any_device, draw)
    assert (any_driver.getPrimitiveCountDrawn(), any_driver.getTextureCount()) == (4, 1)
    assert np.argwhere(drawn(picture)).tolist() == ([] if kind == video.EDT_NULL else [[1, 1], [5, 5]])


@pytest.mark.parametrize("number", [NAN, math.inf, 1e300])
def test_geometry_that_is_nowhere_draws_nothing(device, driver, number):
    def draw():
        for state in (video.ETS_WORLD, video.ETS_VIEW, video.ETS_PROJECTION):
            driver.setTransform(state, core.matrix4().setTranslation((number, 0, 0)))
            draw_quad(driver, material())
            driver.setTransform(state, core.matrix4())
        driver.drawMeshBuffer(scene.IMeshBuffer(quad(z=NAN), QUAD_INDICES))
        draw_quad(driver, material(), quad(reach=0.25))

    assert bounds(drawn(frame(device, draw))) == (12, 12, 20, 20)


def test_an_update_must_fit_the_texture(any_driver):
    with pytest.raises(ValueError, match="1x1"):
        texture_of(any_driver, [[RED]]).update(video.IImage.fromArray([[RED]]), (1, 0))


@pytest.mark.parametrize(
    ("cls", "advice"), [(video.ITexture, "getTexture"), (video.IVideoDriver, "createDevice")]
)
def test_what_only_the_engine_makes_says_where_to_get_one(cls, advice):
    for arguments in ((), ("wall.png",)):
        with pytest.raises(TypeError, match=advice):
            cls(*arguments)
