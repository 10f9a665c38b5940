"""The built-in font, labels and the skin."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, strategies as st

import irrpy as irr
from irrpy import gui, video
from tests.pictures import bounds, drawn, frame

WHITE = (255, 255, 255, 255)


@pytest.fixture
def font(guienv):
    return guienv.getBuiltInFont()


@pytest.fixture
def write(device, font):
    def write(text, rect=(10, 10, 150, 110), **options):
        return frame(device, lambda: font.draw(text, rect, WHITE, **options))

    return write


def test_text_fills_the_size_that_it_measures(font, write):
    size = font.getDimension("Hlg and more")
    left, top, right, bottom = bounds(drawn(write("Hlg and more")))
    assert 10 <= left <= 12
    assert abs(10 + size.Width - right) <= 1
    assert top - 10 == 10 + size.Height - bottom > 0


def test_text_is_sharp_and_the_same_anywhere(write):
    here, there = write("Hill"), write("Hill", (33, 47, 150, 110))
    assert here.max() >= 240
    assert np.array_equal(here[10:24, 10:40], there[47:61, 33:63])


def test_latin_greek_and_cyrillic_letters_are_there_and_others_are_a_box(write):
    box = write("\U0010fffd")
    assert drawn(box).sum() > 15
    assert np.array_equal(box, write("\U0010fffc"))
    pictures = {write(letter).tobytes() for letter in "eéñßłΩλЖя€"}
    assert len(pictures - {box.tobytes()}) == 10


def test_a_byte_order_mark_and_controls_leave_no_trace(write):
    assert drawn(write("ab")).any()
    assert np.array_equal(write("\ufeffa\0b"), write("ab"))


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_line_end_starts_a_line(font, write, end):
    height = font.getDimension("").Height
    assert tuple(font.getDimension(f"a{end}bcd")) == (font.getDimension("bcd").Width, 2 * height)
    assert np.array_equal(write(f"{end}b"), write("b", (10, 10 + height, 150, 110)))
    assert drawn(write(f"{end}b")).any()


def test_pairs_are_kerned(font):
    kerning = font.getKerningWidth(".", "P")
    assert kerning == -1
    assert (
        font.getDimension("P.").Width == font.getDimension("P").Width + font.getDimension(".").Width + kerning
    )


def test_spacing_and_invisible_characters(font, write):
    width, height = font.getDimension("abc\nd")
    font.setKerningWidth(2)
    font.setKerningHeight(3)
    assert tuple(font.getDimension("abc\nd")) == (width + 6, height + 6)
    whole = drawn(write("abc"))
    font.setInvisibleCharacters("b")
    holed = drawn(write("abc"))
    assert bounds(holed)[::2] == bounds(whole)[::2]
    assert holed.sum() < whole.sum()


def test_the_character_at_a_pixel(font):
    first, both = font.getDimension("m").Width, font.getDimension("mi").Width
    assert [font.getCharacterFromPos("mi", x) for x in (-5, first - 1, first, both)] == [0, 0, 1, -1]


def test_centring_and_clipping(write):
    left, top, right, bottom = bounds(drawn(write("Hlg", (0, 0, 160, 120), hcenter=True, vcenter=True)))
    assert abs(left + right - 160) <= 2
    assert top + bottom == 120
    assert bounds(drawn(write("MMMMMMMM", clip=(0, 0, 30, 18))))[2:] == (30, 18)


def test_glyphs_stay_right_while_the_atlas_grows_past_one_texture(device, driver, write):
    before = write("Aa")
    everything = "".join(map(chr, [*range(0x21, 0x530), *range(0x1D00, 0x2700)]))
    write(everything)
    driver.removeAllTextures()
    assert driver.getTextureCount() == 0
    assert drawn(before).any()
    assert np.array_equal(write("Aa"), before)
    assert drawn(write("Aa\u2122")).sum() > drawn(before).sum()


def test_text_keeps_its_shape_when_new_textures_get_no_alpha(driver, write):
    driver.setTextureCreationFlag(video.ETCF_NO_ALPHA_CHANNEL, True)
    ink = drawn(write("L"))
    left, top, right, bottom = bounds(ink)
    assert ink.sum() < (right - left) * (bottom - top) * 0.7


def test_a_program_without_text_loads_no_font():
    program = """
import sys
import irrpy as irr
device = irr.createDevice(irr.video.EDT_NULL)
device.getGUIEnvironment().drawAll()
assert "PIL.ImageFont" not in sys.modules and "font_source_sans_pro" not in sys.modules
device.getGUIEnvironment().getBuiltInFont().getDimension("a")
assert "PIL.ImageFont" in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


def test_the_hello_world_label_reads_whole_inside_its_border(make_device):
    device = make_device(size=(280, 40))
    guienv, text = device.getGUIEnvironment(), "Hello World! This is the Irrlicht Software renderer!"
    label = guienv.addStaticText(text.replace("World", "glyph"), (10, 10, 260, 22), True)
    label.setOverrideColor((255, 255, 0, 0))
    picture = frame(device, guienv.drawAll)
    ink = picture[..., 0] - picture[..., 1] > 10
    free = frame(
        device, lambda: guienv.getBuiltInFont().draw(label.getText(), (0, 0, 0, 0), (255, 255, 0, 0))
    )
    assert bounds(drawn(picture)) == (10, 10, 260, 22)
    assert ink.sum() == ink[11:21, 11:259].sum() == (free[..., 0] - free[..., 1] > 10).sum() > 500


def test_a_label_wraps_between_words_and_again_after_a_change(device, guienv, font):
    line = font.getDimension("").Height
    label = guienv.addStaticText(
        "one two three four", (10, 10, 10 + font.getDimension("three four").Width, 110)
    )
    assert (label.getTextHeight(), label.getTextWidth()) == (2 * line, font.getDimension("three four").Width)
    wrapped = frame(device, guienv.drawAll)
    assert drawn(wrapped)[10 + line :].any()
    label.setWordWrap(False)
    assert label.getTextHeight() == line
    label.setText("one two\nthree four")
    assert np.array_equal(frame(device, guienv.drawAll), wrapped)
    label.setWordWrap(True)
    label.setRelativePosition((10, 10, 40, 110))
    assert label.getTextHeight() == 4 * line


@given(st.text("aWm .\n\tЖ", max_size=150), st.integers(12, 150))
def test_no_wrapped_line_is_wider_than_its_label(text, width):
    with irr.createDevice(video.EDT_NULL, headless=True) as device:
        label = device.getGUIEnvironment().addStaticText(text, (0, 0, width, 50))
        font = label.getActiveFont()
        assert label.getTextWidth() <= width
        lines = label.getTextHeight() // font.getDimension("").Height
        assert lines * width >= sum(font.getDimension(letter).Width - 1 for letter in "".join(text.split()))


@pytest.mark.parametrize(
    ("alignment", "x", "y"),
    [(gui.EGUIA_UPPERLEFT, 10, 10), (gui.EGUIA_CENTER, 80, 60), (gui.EGUIA_LOWERRIGHT, 150, 110)],
)
def test_a_label_aligns_its_text(device, guienv, alignment, x, y):
    guienv.addStaticText("lg", (10, 10, 150, 110)).setTextAlignment(alignment, alignment)
    left, top, right, bottom = bounds(drawn(frame(device, guienv.drawAll)))
    assert left - 2 <= x <= right + 2
    assert top - 2 <= y <= bottom + 2


def test_a_label_cuts_its_text_off_unless_told_not_to(device, guienv):
    label = guienv.addStaticText("MMMMMMMMMMMM", (10, 10, 30, 30), wordWrap=False)
    assert bounds(drawn(frame(device, guienv.drawAll)))[2] == 30
    label.setTextRestrainedInside(False)
    assert bounds(drawn(frame(device, guienv.drawAll)))[2] > 90


def test_a_labels_colours_come_from_the_skin_until_it_has_its_own(device, guienv):
    label = guienv.addStaticText("\u25a0", (10, 10, 60, 30), fillBackground=True)
    skin = guienv.getSkin()
    skin.setColor(gui.EGDC_3D_FACE, (255, 0, 0, 255))
    skin.setColor(gui.EGDC_BUTTON_TEXT, (255, 255, 0, 0))
    skin.setColor(gui.EGDC_GRAY_TEXT, (255, 9, 9, 9))

    def colours():
        picture = frame(device, guienv.drawAll)
        return tuple(picture[17, 14]), tuple(picture[25, 50])

    assert colours() == ((255, 0, 0), (0, 0, 255))
    label.setEnabled(False)
    assert colours() == ((9, 9, 9), (0, 0, 255))
    label.setOverrideColor((255, 0, 255, 0))
    label.setBackgroundColor((255, 1, 2, 3))
    assert colours() == ((0, 255, 0), (1, 2, 3))


def test_the_skin_has_every_entry_and_refuses_others(desk):
    skin = desk.gui.getSkin()
    assert all(skin.getColor(n).getAlpha() > 200 for n in range(gui.EGDC_COUNT))
    assert all(skin.getSize(n) >= 0 for n in range(gui.EGDS_COUNT))
    skin.setSize(gui.EGDS_BUTTON_WIDTH, 99)
    assert skin.getSize(gui.EGDS_BUTTON_WIDTH) == 99
    with pytest.raises(ValueError, match="EGDC_COUNT"):
        skin.getColor(gui.EGDC_COUNT)
    with pytest.raises(TypeError, match="EGUI_DEFAULT_SIZE"):
        skin.getSize(gui.EGDC_WINDOW)


def test_skins_and_elements_hold_a_reference_to_their_fonts(desk):
    font, skin = desk.gui.getBuiltInFont(), desk.gui.getSkin()
    label = desk.gui.addStaticText("a", (0, 0, 9, 9))
    assert (font.getReferenceCount(), skin.getFont(gui.EGDF_MENU), label.getOverrideFont()) == (2, font, None)
    skin.setFont(font, gui.EGDF_MENU)
    label.setOverrideFont(font)
    assert font.getReferenceCount() == 4
    label.remove()
    assert font.getReferenceCount() == 3
