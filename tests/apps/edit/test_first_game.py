"""The game of docs/first-game.md."""

import irrpy as irr
from tests.test_docs import ROOT, examples

GAME = ROOT / "samples/first_game"


def test_the_page_shows_the_sample_s_scripts():
    roller, pit, _ = examples(ROOT / "docs/first-game.md")
    assert (GAME / "crates.py").read_text().endswith(f"{roller}\n\n{pit}")


def test_the_ball_jumps_pushes_all_crates_off_and_comes_back(start_editor):
    hands = start_editor(GAME / "crates.yaml", [GAME / "crates.py"])

    def play(seconds):
        for _ in range(round(seconds * 60)):
            hands.document.scene.update(1 / 60)

    hands.press("F5")
    play(0.2)
    hands.strike("Space")
    play(0.5)
    assert hands.node("Ball").getPosition().Y > 0
    play(1.5)
    hands.key(irr.KEY_KEY_D, True)
    play(12)
    hands.key(irr.KEY_KEY_D, False)
    assert hands.node("Score").getText() == "3 down"
    assert hands.names == ["2D camera", "Ground", "Ball", "Score", "Pit"]
    assert hands.node("Ball").getPosition().Y > -9
    hands.press("F5")
    assert len(hands.names) == 8
