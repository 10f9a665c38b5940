"""Irrlicht's scene files."""

from irrpy.core._errors import LoadError, SaveError
from irrpy.formats._yaml_scenes import build_scene
from irrpy.io._links import Link, Links
from irrpy.io._plain_data import Invalid
from irrpy.io._read_file import IReadFile
from irrpy.scene._node import ISceneNode
from irrpy.scene._scene_format import Written


class IrrScenes:
    """A `SceneFormat`. It translates to and from irrpy's own document, so one reader builds both."""

    def claims(self, filename: str) -> bool:
        return filename.lower().endswith((".irr", ".xml"))

    def recognizes(self, head: bytes) -> bool:
        from irrpy.io._xml import is_xml

        return is_xml(head)

    def write(self, top: ISceneNode, home: Link) -> Written:
        from irrpy.formats._scene_writer import SceneWriter
        from irrpy.formats.irr._writer import IrrWriter
        from irrpy.io._xml_writer import write_xml

        try:
            writer = IrrWriter(top, SceneWriter(top, Links(home)).document(), home)
            return Written(write_xml(writer.scene()), writer.assets.files)
        except (TypeError, ValueError) as error:
            raise SaveError(f"cannot save the scene '{home.path}': {error}") from error

    def read(self, file: IReadFile, parent: ISceneNode, home: Link) -> list[ISceneNode]:
        from irrpy.formats.irr._fog import read_fog
        from irrpy.formats.irr._reader import Translation
        from irrpy.formats.models._source import Source
        from irrpy.io._xml import MOST_BYTES, parse_xml

        smgr, name = parent._manager, file.getFileName()
        driver, cache = smgr._driver, smgr._meshes
        if file.getSize() > MOST_BYTES:
            raise LoadError(f"cannot load the scene '{name}': the limit for XML is {MOST_BYTES >> 20} MiB")
        source = Source(file, driver, smgr._file_system)
        top = parse_xml(source.data, f"cannot load the scene '{name}'")
        try:
            with cache._undone_by_errors():
                translation = Translation(top, source, smgr, Links(home))
                fog = read_fog(translation.fog, driver)
                nodes = build_scene(translation.document, parent, home, name)
        except Invalid as error:
            raise error.of_file("scene", name) from error.__cause__
        if fog and parent is smgr._root:
            driver.setFog(*fog)
        return nodes
