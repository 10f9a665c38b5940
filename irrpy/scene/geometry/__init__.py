"""Making meshes, changing them and writing them to files."""

from irrpy.scene.geometry._creator import IGeometryCreator as IGeometryCreator
from irrpy.scene.geometry._enums import *
from irrpy.scene.geometry._manipulator import IMeshManipulator as IMeshManipulator
from irrpy.scene.geometry._writer import IMeshWriter as IMeshWriter
