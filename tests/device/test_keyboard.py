"""The real keyboard, in a real window."""

import pytest

import irrpy as irr


def strokes(app):
    app.settle()
    return [(key["key"], key["text"], key["down"]) for key in app("seen.keys") if not key["repeat"]]


def presses(app):
    return [(key, text) for key, text, down in strokes(app) if down]


@pytest.fixture
def layout(idle_app):
    """Change the keyboard's layout for one test."""
    yield lambda name: idle_app.tool("setxkbmap", name)
    idle_app.tool("setxkbmap", "us")


def test_keys_have_irrlichts_codes_and_their_text(app):
    expected = {
        "a": (irr.KEY_KEY_A, "a"),
        "7": (irr.KEY_KEY_7, "7"),
        "space": (irr.KEY_SPACE, " "),
        "semicolon": (irr.KEY_OEM_1, ";"),
        "equal": (irr.KEY_PLUS, "="),
        "slash": (irr.KEY_OEM_2, "/"),
        "KP_Add": (irr.KEY_ADD, "+"),
        "Return": (irr.KEY_RETURN, ""),
        "BackSpace": (irr.KEY_BACK, ""),
        "Escape": (irr.KEY_ESCAPE, ""),
        "Left": (irr.KEY_LEFT, ""),
        "Prior": (irr.KEY_PRIOR, ""),
        "F1": (irr.KEY_F1, ""),
    }
    app.xdotool("key " + " ".join(expected))
    assert strokes(app) == [
        stroke for key, text in expected.values() for stroke in ((key, text, True), (key, "", False))
    ]


def test_modifiers_hold_from_their_own_press_to_their_own_release(app):
    app.xdotool("keydown Shift_L key b keyup Shift_L keydown Control_L key c keyup Control_L")
    app.settle()
    assert [(k["key"], k["text"], k["shift"], k["control"]) for k in app("seen.keys") if not k["repeat"]] == [
        (irr.KEY_LSHIFT, "", True, False),
        (irr.KEY_KEY_B, "B", True, False),
        (irr.KEY_KEY_B, "", True, False),
        (irr.KEY_LSHIFT, "", False, False),
        (irr.KEY_LCONTROL, "", False, True),
        (irr.KEY_KEY_C, "", False, True),
        (irr.KEY_KEY_C, "", False, True),
        (irr.KEY_LCONTROL, "", False, False),
    ]


def test_a_held_key_repeats_with_its_text_and_comes_up_once(app):
    app.xdotool("keydown x")
    app.until("len(seen.keys) >= 3")
    app.xdotool("keyup x")
    app.settle()
    first, *repeats, last = [(key["text"], key["down"], key["repeat"]) for key in app("seen.keys")]
    assert (first, set(repeats), last) == (("x", True, False), {("x", True, True)}, ("", False, False))


# xdotool takes a number of two digits as X11's code for a key's place: 24 is where a US keyboard has Q.
@pytest.mark.parametrize(
    ("name", "places", "expected"),
    [
        ("fr", "24 47 58 11", [("KEY_A", "a"), ("KEY_M", "m"), ("COMMA", ","), ("KEY_2", "é")]),
        ("de", "29 47", [("KEY_Z", "z"), ("OEM_1", "ö")]),
        ("ru", "25", [("KEY_W", "ц")]),
    ],
)
def test_codes_follow_the_layout_where_it_has_latin_labels(idle_app, layout, name, places, expected):
    layout(name)
    idle_app.start()
    idle_app.xdotool(f"key {places}")
    assert presses(idle_app) == [(irr.EKEY_CODE[f"KEY_{key}"], text) for key, text in expected]


def test_a_dead_key_makes_accented_text_and_every_press_is_released(idle_app, layout):
    layout("de")
    idle_app.start()
    idle_app.xdotool("key c a f dead_acute e")
    seen = strokes(idle_app)
    assert "".join(text for _, text, _ in seen) == "café"
    assert sorted(key for key, _, down in seen if down) == sorted(key for key, _, down in seen if not down)


def test_text_beyond_one_character_a_key_gets_a_stroke_of_its_own(idle_app, layout):
    layout("de")
    idle_app.start()
    idle_app.xdotool("key dead_acute j")  # no single character stands for this pair
    seen = strokes(idle_app)
    accent = seen.index((irr.KEY_NONE, "\N{COMBINING ACUTE ACCENT}", True))
    assert seen[accent + 1] == (irr.KEY_NONE, "", False)
    assert "".join(text for _, text, _ in seen) == "j\N{COMBINING ACUTE ACCENT}"


def test_losing_the_focus_releases_each_key_once_and_stops_the_camera(app):
    app("keys = [(scene.EKA_MOVE_FORWARD, irr.KEY_KEY_W), (scene.EKA_STRAFE_RIGHT, irr.KEY_RIGHT)]")
    app("camera = smgr.addCameraSceneNodeFPS(keyMapArray=keys)")
    app.xdotool("keydown w keydown Right")
    app.until("camera.getPosition().Z > 1 and camera.getPosition().X > 1")
    app("other = irr.createDevice(windowSize=(32, 32)); other.setWindowCaption('other')")
    app.xdotool("search --name ^other$ windowfocus")
    app.until("not device.isWindowActive()")
    app.xdotool(f"keyup w keyup Right windowfocus {app.window}")
    app.until("device.isWindowActive()")
    app("other.drop()")
    seen = strokes(app)
    assert seen[:2] == [(irr.KEY_KEY_W, "w", True), (irr.KEY_RIGHT, "", True)]
    assert sorted(seen[2:]) == [(irr.KEY_RIGHT, "", False), (irr.KEY_KEY_W, "", False)]
    assert [kind for kind, _, _ in app("seen.window")][-2:] == [irr.EWE_FOCUS_LOST, irr.EWE_FOCUS_GAINED]
    stopped_at = app("list(camera.getPosition())")
    app.settle()
    assert app("list(camera.getPosition())") == stopped_at


def test_a_receivers_exception_reaches_run_and_loses_no_event(app):
    app("seen.answer = lambda event: event.KeyInput.Char == 'b' and 1 / 0; paused = True")
    app.xdotool("key a b c")
    app("paused = False")
    assert strokes(app) == [
        stroke
        for key, text in ((irr.KEY_KEY_A, "a"), (irr.KEY_KEY_B, "b"), (irr.KEY_KEY_C, "c"))
        for stroke in ((key, text, True), (key, "", False))
    ]
    assert app("errors") == ["division by zero"]


def test_clearing_the_messages_discards_strokes_but_not_an_owed_release(app):
    app.xdotool("keydown a")
    app.until("seen.keys")
    app("paused = True")
    app.xdotool("keyup a key b click 1")
    app("device.clearSystemMessages(); paused = False")
    assert strokes(app) == [(irr.KEY_KEY_A, "a", True), (irr.KEY_KEY_A, "", False)]
    assert app("seen.mouse") == []
