"""Frames, clips and fades."""

import numpy as np
import pytest

from irrpy import scene, video
from irrpy.scene.models._building import build_mesh
from irrpy.scene.models._model import Channel, Interpolation, Joint, Model
from tests.scene.models.puppets import about_z, add, arm, face, marcher, middle, square, track, wait


@pytest.fixture
def device(make_device):
    return make_device(video.EDT_NULL)


def loop_of(node):
    return node.getStartFrame(), node.getEndFrame(), node.getAnimationSpeed()


def test_frames_go_as_irrlichts_do(smgr, assimp):
    node = smgr.addAnimatedMeshSceneNode(smgr.getMesh(assimp / "MD2/sydney.md2"))
    assert loop_of(node) == (0, 791, 25)
    assert node.setFrameLoop(30, 10)
    wait(smgr, 1.73)
    assert node.getFrameNr() == pytest.approx(13.25)
    node.setAnimationSpeed(-7)
    wait(smgr, 3.33)
    assert node.getFrameNr() == pytest.approx(29.94)
    node.setFrameLoop(-5, 9999)
    assert (*loop_of(node), node.getFrameNr()) == (0, 791, -7, 791)
    node.setFrameLoop(5, 15)
    node.setCurrentFrame(99)
    assert node.getFrameNr() == 15
    node.setLoopMode(False)
    node.setVisible(False)
    wait(smgr, 9)
    assert node.getFrameNr() == 5
    for animation, expected in {
        scene.EMAT_RUN: (160, 183, 40),
        scene.EMAT_CROUCH_DEATH: (692, 711, 20),
        scene.EMAT_BOOM: (791, 791, 20),
        "RUN": (160, 183, 28),
    }.items():
        assert node.setMD2Animation(animation)
        assert loop_of(node) == expected
    assert not node.getLoopMode()
    assert not node.setMD2Animation("moonwalk")
    assert not add(smgr, arm()).setMD2Animation(scene.EMAT_RUN)


def test_a_mesh_tells_its_loops_and_gives_their_frames(smgr, assimp):
    mesh = smgr.getMesh(assimp / "MD2/sydney.md2")
    assert mesh.getFrameLoop(scene.EMAT_RUN) == (160, 183, 40)
    run = mesh.getFrameLoop("Run")
    assert (run.begin, run.end, run.fps) == (160, 183, 28)
    assert mesh.getFrameLoop("moonwalk") is None
    assert build_mesh(arm()).getFrameLoop(scene.EMAT_RUN) is None

    def points(*arguments):
        return mesh.getMesh(*arguments).getMeshBuffer(0).getVertices()["Pos"].copy()

    assert points(182) == pytest.approx((points(180) + points(184)) / 2, abs=1e-4)
    assert points(182, 255, 160, 183) == pytest.approx((points(180) + points(160)) / 2, abs=1e-4)
    assert (points(182, 0, 0, 10) == points(182)).all()


def test_a_clip_is_found_in_any_case_and_a_wrong_name_lists_the_right_ones(smgr):
    node = add(smgr, arm())
    node.setAnimation("SLIDE")
    assert (node.getAnimation(), *loop_of(node), node.getLoopMode()) == ("slide", 11, 21, 5, True)
    with pytest.raises(ValueError, match=r"no animation 'fly'\. It has: raise, slide, low"):
        node.setAnimation("fly")
    with pytest.raises(ValueError, match="fade"):
        node.setAnimation("raise", fade=-1)
    wait(smgr, 3)
    assert middle(node) == pytest.approx((0, 0, 0), abs=1e-5)
    node.setAnimation("raise", loop=True)
    assert node.getLoopMode()


def test_frames_by_number_play_the_tracks_of_the_clip_that_they_are_in(smgr):
    node = add(smgr, arm())
    for frame, place in {10: (0, 10, 0), 10.5: (0, 10, 0), 16: (0, 0, 0), 22: (10, -12, 0)}.items():
        node.setCurrentFrame(frame)
        assert middle(node) == pytest.approx(place, abs=1e-5)
    assert tuple(node.getMesh().getMesh(10).getBoundingBox().getCenter()) == pytest.approx(
        (0, 10, 0), abs=1e-5
    )


def test_an_end_is_reported_once_and_may_start_the_next_clip(smgr):
    class Listener(scene.IAnimationEndCallBack):
        def OnAnimationEnd(self, node):
            ends.append(node.getFrameNr())

    node, ends, listener = add(smgr, arm()), [], Listener()
    node.setAnimationEndCallback(listener)
    node.setAnimation("raise")
    for _ in range(4):
        wait(smgr, 0.6)
    node.setAnimationSpeed(-10)
    wait(smgr, 2)
    assert (ends, listener.getReferenceCount()) == ([10, 0], 2)
    node.setAnimationEndCallback(lambda ended: ended.setAnimation("slide"))
    node.setAnimation("raise")
    wait(smgr, 2)
    assert (node.getAnimation(), listener.getReferenceCount()) == ("slide", 1)


def test_a_callback_may_raise_or_remove_nodes_and_the_others_still_hear(smgr):
    mesh, heard = build_mesh(arm()), []
    nodes = [add(smgr, mesh) for _ in range(4)]
    calls = [lambda _: 1 / 0, lambda node: (node.remove(), nodes[2].remove()), heard.append, heard.append]
    for node, call in zip(nodes, calls, strict=True):
        node.setAnimation("raise")
        node.setAnimationEndCallback(call)
    with pytest.raises(ZeroDivisionError):
        wait(smgr, 2)
    wait(smgr, 1)
    assert heard == [nodes[3]]


@pytest.mark.parametrize("model", [face(), marcher()], ids=["morph weights", "whole poses"])
def test_a_fade_that_is_interrupted_goes_on_from_where_it_was(smgr, model):
    node = add(smgr, model)
    node.setAnimation("a")
    node.setAnimation("b", fade=1)
    wait(smgr, 0.5)
    assert middle(node) == pytest.approx((5, 0, 0))
    node.setAnimation("c", fade=2)
    assert middle(node) == pytest.approx((5, 0, 0))
    wait(smgr, 1)
    assert middle(node) == pytest.approx((2.5, 5, 0))
    wait(smgr, 5)
    assert middle(node) == pytest.approx((0, 10, 0))


def test_both_clips_play_during_a_fade_of_a_skeleton(smgr):
    node = add(smgr, arm())
    node.setAnimation("slide")
    node.setTransitionTime(2)
    node.setAnimation("raise")
    wait(smgr, 1)
    assert tuple(node.getJointNode("shoulder").getPosition()) == pytest.approx((-5, 0, 0))
    assert tuple(node.getJointNode("shoulder").getRotation()) == pytest.approx((0, 0, 45))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_storm_of_fades_never_jumps(smgr, seed):
    rng = np.random.default_rng(seed)
    node = add(smgr, marcher(rng.uniform(-10, 10, (12, 3)), 4, scene.EAMT_MD2))
    node.setAnimationSpeed(4)
    node.setTransitionTime(1)
    path = []
    for step in range(300):
        if step % 25 == 0:
            first = 4 * int(rng.integers(8))
            node.setFrameLoop(first, first + 15)
        wait(smgr, 0.01)
        path.append(middle(node))
    assert 0 < np.abs(np.diff(path, axis=0)).max() < 1


@pytest.mark.parametrize(("kind", "apart"), [(scene.EAMT_MD2, 4), (scene.EAMT_MD3, 1)])
def test_a_quake_loop_leads_from_its_last_pose_to_its_first(smgr, kind, apart):
    node = add(smgr, marcher(frames_apart=apart, kind=kind))
    node.setAnimation("all")
    wait(smgr, 2.5 * apart)
    assert middle(node) == pytest.approx((0, 5, 0))
    node.setAnimation("all", loop=False)
    wait(smgr, 2.5 * apart)
    assert middle(node) == pytest.approx((0, 10, 0))


def test_morph_weights_are_set_by_name_or_number_and_given_back(smgr):
    node = add(smgr, face())
    other = add(smgr, node.getMesh())
    assert node.getMesh().getMorphTargetNames() == ["Smile", "Frown"]
    node.setAnimation("b")
    node.setMorphWeight("frown", 0.3)
    assert (node.getMorphWeight(0), node.getMorphWeight("Frown"), middle(node)) == (
        1,
        0.3,
        pytest.approx((10, 3, 0)),
    )
    node.setMorphWeight(0, -1)
    node.setMorphWeight(1, None)
    assert (middle(node), middle(other)) == (pytest.approx((-10, 0, 0)), (0, 0, 0))
    with pytest.raises(ValueError, match="Smile, Frown"):
        node.setMorphWeight("wink", 1)


@pytest.mark.parametrize(
    ("interpolation", "keys", "x"),
    [
        (Interpolation.STEP, {0: (0, 0, 0), 4: (8, 0, 0)}, 0),
        (Interpolation.LINEAR, {0: (0, 0, 0), 4: (8, 0, 0)}, 2),
        (
            Interpolation.CUBIC,
            {0: [(9, 9, 9), (0, 0, 0), (1, 0, 0)], 4: [(2, 0, 0), (8, 0, 0), (9, 9, 9)]},
            1.4375,
        ),
    ],
)
def test_what_lies_between_keys(smgr, interpolation, keys, x):
    tracks = [track(0, Channel.TRANSLATION, keys, interpolation)]
    node = add(smgr, Model([square(joint=0)], joints=[Joint("")], tracks=tracks, frame_count=9))
    node.setCurrentFrame(1)
    assert middle(node) == pytest.approx((x, 0, 0))
    node.setCurrentFrame(8)
    assert middle(node) == pytest.approx((8, 0, 0))


def test_a_turn_is_even_and_takes_the_short_way(smgr):
    tracks = [track(0, Channel.ROTATION, {0: about_z(0), 4: about_z(200)})]
    node = add(smgr, Model([], joints=[Joint("")], tracks=tracks, frame_count=5))
    node.setCurrentFrame(1)
    assert pytest.approx(-40) == node.getJointNode(0).getRotation().Z


@pytest.mark.parametrize(
    "change",
    [
        {"joints": [Joint("a", 1), Joint("b")]},
        {"joints": [Joint("a", -1, (np.nan, 0, 0)), Joint("b")]},
        {"joints": [Joint("a")]},
        {"parts": [square(joint=2)]},
        {"parts": [square()._replace(indices=np.array([0, 1, 4], np.uint32))]},
        {"tracks": [track(0, Channel.SCALE, {1: (1, 1, 1), 0: (1, 1, 1)})]},
        {"tracks": [track(0, Channel.ROTATION, {0: (1, 1, 1)})]},
        {"tracks": [track(-1, Channel.SCALE, {0: (1, 1, 1)})]},
        {"frame_count": 0},
    ],
)
def test_a_model_that_kernels_could_not_trust_is_refused(change):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        build_mesh(arm()._replace(**change))


@pytest.mark.parametrize("speed", [1e308, -1e308])
def test_a_speed_that_overflows_keeps_the_frame_in_its_loop(smgr, speed):
    node = add(smgr, marcher())
    node.setAnimationSpeed(speed)
    wait(smgr, 5)
    assert 0 <= node.getFrameNr() <= 2
    assert np.isfinite(middle(node)).all()


@pytest.mark.parametrize("animation", [scene.EMAT_STAND, "a"])
def test_a_speed_that_an_md2_animation_replaced_does_not_come_back_with_another_mesh(smgr, animation):
    node = add(smgr, marcher(frames_apart=4, kind=scene.EAMT_MD2))
    node.setAnimationSpeed(3)
    assert node.setMD2Animation(animation)
    node.setMesh(add(smgr, arm()).getMesh())
    assert node.getAnimationSpeed() == 10
