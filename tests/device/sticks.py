"""Stands in for the joystick functions of GLFW's C library, in the puppet program: CI has no joystick."""

import glfw

plugged = {}  # By number: a dict of name, axes, buttons and hats, or for a gamepad of name, axes and buttons.


def _array(key):
    def read(number, count):
        values = plugged[number][key]
        if key == "buttons":  # GLFW appends each hat as four buttons.
            values = values + [hat >> way & 1 for hat in plugged[number]["hats"] for way in range(4)]
        count[0] = len(values)
        return values

    return read


def _gamepad_state(number, state):
    if "hats" in plugged[number]:
        return glfw.FALSE
    state._obj.wrap((plugged[number]["buttons"], plugged[number]["axes"]))
    return glfw.TRUE


def install():
    library = glfw._glfw
    library.glfwJoystickPresent = lambda number: number in plugged
    library.glfwGetJoystickName = library.glfwGetGamepadName = lambda number: plugged[number]["name"].encode()
    library.glfwGetJoystickAxes, library.glfwGetJoystickButtons = _array("axes"), _array("buttons")
    library.glfwGetJoystickHats, library.glfwGetGamepadState = _array("hats"), _gamepad_state
