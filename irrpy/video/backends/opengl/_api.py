"""The GL functions that the back end calls, as bare ctypes pointers.

A wrapper that converts and checks its arguments costs ten times the call itself.
"""

import ctypes
from collections.abc import Callable
from ctypes import c_char_p, c_float, c_int, c_ssize_t, c_ubyte, c_uint, c_void_p
from typing import Any

from irrpy.core._arrays import Array
from irrpy.video.backends.opengl import _constants as GL

_ARGUMENTS: dict[str, Any] = {
    "b": c_ubyte,
    "f": c_float,
    "i": c_int,
    "p": c_void_p,
    "s": c_ssize_t,
    "u": c_uint,
}


class Functions:
    """The functions of one context. A letter stands for each argument: see `_ARGUMENTS`."""

    def __init__(self, address_of: Callable[[str], int]) -> None:
        def load(name: str, letters: str = "", returns: Any = None) -> Callable[..., Any]:
            return ctypes.CFUNCTYPE(returns, *(_ARGUMENTS[letter] for letter in letters))(
                address_of(f"gl{name}")
            )

        self._load = load
        self.ActiveTexture = load("ActiveTexture", "u")
        self.AttachShader = load("AttachShader", "uu")
        self.BeginQuery = load("BeginQuery", "uu")
        self.BindBuffer = load("BindBuffer", "uu")
        self.BindFragDataLocation = load("BindFragDataLocation", "uup")
        self.BindFramebuffer = load("BindFramebuffer", "uu")
        self.BindRenderbuffer = load("BindRenderbuffer", "uu")
        self.BindSampler = load("BindSampler", "uu")
        self.BindTexture = load("BindTexture", "uu")
        self.BindVertexArray = load("BindVertexArray", "u")
        self.BlendEquation = load("BlendEquation", "u")
        self.BlendEquationi = load("BlendEquationi", "uu")
        self.BlendFunc = load("BlendFunc", "uu")
        self.BlendFunci = load("BlendFunci", "uuu")
        self.BlitFramebuffer = load("BlitFramebuffer", "iiiiiiiiuu")
        self.BufferData = load("BufferData", "uspu")
        self.BufferSubData = load("BufferSubData", "ussp")
        self.CheckFramebufferStatus = load("CheckFramebufferStatus", "u", c_uint)
        self.Clear = load("Clear", "u")
        self.ClearBufferuiv = load("ClearBufferuiv", "uip")
        self.ClearColor = load("ClearColor", "ffff")
        self.ColorMask = load("ColorMask", "bbbb")
        self.ColorMaski = load("ColorMaski", "ubbbb")
        self.CompileShader = load("CompileShader", "u")
        self.CreateProgram = load("CreateProgram", "", c_uint)
        self.CreateShader = load("CreateShader", "u", c_uint)
        self.CullFace = load("CullFace", "u")
        self.DeleteBuffers = load("DeleteBuffers", "ip")
        self.DeleteFramebuffers = load("DeleteFramebuffers", "ip")
        self.DeleteProgram = load("DeleteProgram", "u")
        self.DeleteQueries = load("DeleteQueries", "ip")
        self.DeleteRenderbuffers = load("DeleteRenderbuffers", "ip")
        self.DeleteShader = load("DeleteShader", "u")
        self.DeleteTextures = load("DeleteTextures", "ip")
        self.DeleteVertexArrays = load("DeleteVertexArrays", "ip")
        self.DepthFunc = load("DepthFunc", "u")
        self.DepthMask = load("DepthMask", "b")
        self.Disable = load("Disable", "u")
        self.Disablei = load("Disablei", "uu")
        self.DrawBuffers = load("DrawBuffers", "ip")
        self.DrawElementsInstanced = load("DrawElementsInstanced", "uiupi")
        self.DrawElementsInstancedBaseVertex = load("DrawElementsInstancedBaseVertex", "uiupii")
        self.Enable = load("Enable", "u")
        self.EnableVertexAttribArray = load("EnableVertexAttribArray", "u")
        self.Enablei = load("Enablei", "uu")
        self.EndQuery = load("EndQuery", "u")
        self.Flush = load("Flush")
        self.FramebufferRenderbuffer = load("FramebufferRenderbuffer", "uuuu")
        self.FramebufferTexture2D = load("FramebufferTexture2D", "uuuui")
        self.FrontFace = load("FrontFace", "u")
        self.GenBuffers = load("GenBuffers", "ip")
        self.GenFramebuffers = load("GenFramebuffers", "ip")
        self.GenQueries = load("GenQueries", "ip")
        self.GenRenderbuffers = load("GenRenderbuffers", "ip")
        self.GenSamplers = load("GenSamplers", "ip")
        self.GenTextures = load("GenTextures", "ip")
        self.GenVertexArrays = load("GenVertexArrays", "ip")
        self.GenerateMipmap = load("GenerateMipmap", "u")
        self.GetActiveUniform = load("GetActiveUniform", "uuipppp")
        self.GetError = load("GetError", "", c_uint)
        self.GetFragDataLocation = load("GetFragDataLocation", "up", c_int)
        self.GetIntegerv = load("GetIntegerv", "up")
        self.GetProgramInfoLog = load("GetProgramInfoLog", "uipp")
        self.GetProgramiv = load("GetProgramiv", "uup")
        self.GetQueryObjectuiv = load("GetQueryObjectuiv", "uup")
        self.GetShaderInfoLog = load("GetShaderInfoLog", "uipp")
        self.GetShaderiv = load("GetShaderiv", "uup")
        self.GetString = load("GetString", "u", c_char_p)
        self.GetStringi = load("GetStringi", "uu", c_char_p)
        self.GetUniformLocation = load("GetUniformLocation", "up", c_int)
        self.IsEnabled = load("IsEnabled", "u", c_ubyte)
        self.LineWidth = load("LineWidth", "f")
        self.LinkProgram = load("LinkProgram", "u")
        self.MultiDrawElementsIndirect = load("MultiDrawElementsIndirect", "uupii")
        self.PixelStorei = load("PixelStorei", "ui")
        self.PointSize = load("PointSize", "f")
        self.PolygonMode = load("PolygonMode", "uu")
        self.PolygonOffset = load("PolygonOffset", "ff")
        self.ProvokingVertex = load("ProvokingVertex", "u")
        self.ReadBuffer = load("ReadBuffer", "u")
        self.ReadPixels = load("ReadPixels", "iiiiuup")
        self.RenderbufferStorageMultisample = load("RenderbufferStorageMultisample", "uiuii")
        self.SamplerParameterf = load("SamplerParameterf", "uuf")
        self.SamplerParameteri = load("SamplerParameteri", "uui")
        self.Scissor = load("Scissor", "iiii")
        self.ShaderSource = load("ShaderSource", "uipp")
        self.StencilFunc = load("StencilFunc", "uiu")
        self.StencilOpSeparate = load("StencilOpSeparate", "uuuu")
        self.TexBuffer = load("TexBuffer", "uuu")
        self.TexImage2D = load("TexImage2D", "uiiiiiuup")
        self.TexParameteri = load("TexParameteri", "uui")
        self.Uniform1f = load("Uniform1f", "if")
        self.Uniform1i = load("Uniform1i", "ii")
        self.Uniform4fv = load("Uniform4fv", "iip")
        self.Uniform4i = load("Uniform4i", "iiiii")
        self.UniformMatrix4fv = load("UniformMatrix4fv", "iibp")
        self.UseProgram = load("UseProgram", "u")
        self.VertexAttribDivisor = load("VertexAttribDivisor", "uu")
        self.VertexAttribPointer = load("VertexAttribPointer", "uiubip")
        self.Viewport = load("Viewport", "iiii")

    def uniform_setter(self, ending: str) -> Callable[[int, int, bytes], None]:
        """Return a `glUniform*v` as a function of a location, the bytes of one element, and elements."""
        is_matrix = ending.startswith("Matrix")
        function, transposed = (
            self._load(f"Uniform{ending}", "iibp" if is_matrix else "iip"),
            [False] * is_matrix,
        )
        return lambda location, size, data: function(location, len(data) // size, *transposed, data)

    def extensions(self) -> set[str]:
        """Return the names of the context's extensions."""
        return {self.GetStringi(GL.EXTENSIONS, i).decode() for i in range(self.integer(GL.NUM_EXTENSIONS))}

    def integer(self, name: int) -> int:
        """Return an integer of the context's state."""
        value = c_int()
        self.GetIntegerv(name, ctypes.byref(value))
        return value.value


def generate(function: Callable[..., Any]) -> int:
    """Return one new name from a `glGen*` function."""
    name = c_uint()
    function(1, ctypes.byref(name))
    return name.value


def fill(gl: Functions, binding: int, array: Array, usage: int = GL.STREAM_DRAW) -> None:
    """Give the bound buffer new storage, so that draws still reading the old need not finish first."""
    gl.BufferData(binding, array.nbytes, array.ctypes.data, usage)


def delete(function: Callable[..., Any], *names: int) -> None:
    """Give names to a `glDelete*` function."""
    function(len(names), (c_uint * len(names))(*names))
