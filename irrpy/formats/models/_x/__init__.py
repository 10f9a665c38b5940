"""DirectX's models: frames within frames, which hold meshes and which animation sets move."""

from irrpy.formats.models._source import Broken, Source
from irrpy.formats.models._x._animations import read_clips
from irrpy.formats.models._x._encodings import parse
from irrpy.formats.models._x._frames import Frames
from irrpy.scene._enums import EAMT_SKINNED
from irrpy.scene.models._model import Model


def read(source: Source) -> Model:
    top = parse(source.data)
    frames = Frames(source, top)
    parts = frames.with_shears(list(frames.parts()))
    clips = read_clips(top, lambda target: frames.joint_named(target.name))
    joints = frames.joints()
    if not parts and not joints:
        raise Broken("it has no mesh and no frame")
    model = Model(parts, EAMT_SKINNED, joints)
    if len(clips) == 1:  # Irrlicht counts up to the last key, and not past it.
        (clip,) = clips
        model = model._replace(
            tracks=clip.tracks, clips=[clip._replace(tracks=())], frame_count=max(int(clip.last), 1)
        )
    elif clips:
        model = model._replace(clips=clips, frame_count=int(clips[-1].last) + 1)
    return model._replace(speed=clips[0].speed) if clips else model
