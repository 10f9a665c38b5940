"""Fonts from files, installed fonts, and text beyond Latin."""

import tracemalloc
import zipfile
from pathlib import Path

import font_source_sans_pro
import numpy as np
import pytest
from PIL import Image

import irrpy as irr
from irrpy import gui
from tests.pictures import BACKGROUND, bounds, drawn, frame

BOLD = font_source_sans_pro.font_files_ttf["SourceSansProBold"]
CJK = Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc")
needs_cjk = pytest.mark.skipif(not CJK.exists(), reason="needs fonts-wqy-microhei")


@pytest.fixture
def write(device):
    return lambda font, text: frame(device, lambda: font.draw(text, (10, 20, 0, 0), 0xFFFFFFFF))


def test_a_truetype_font_loads_from_an_archive_at_any_size_and_once(device, guienv, write, tmp_path):
    with zipfile.ZipFile(tmp_path / "art.zip", "w") as archive:
        archive.write(BOLD, "bold.ttf")
    device.getFileSystem().addFileArchive(tmp_path / "art.zip")
    small, large = guienv.getFont("bold.ttf", 20), guienv.getFont("BOLD.ttf", size=40)
    assert guienv.getFont("Bold.TTF", 20) is small
    assert abs(large.getDimension("HH").Width - 2 * small.getDimension("HH").Width) <= 2
    assert drawn(write(small, "H")).sum() > drawn(write(guienv.getBuiltInFont(20), "H")).sum() > 0
    for size in 0, 513:
        with pytest.raises(ValueError, match="512"):
            guienv.getFont("bold.ttf", size)


def test_fonts_are_added_under_a_name_and_removed(desk):
    font = desk.gui.getFont(BOLD)
    assert desk.gui.addFont("Title", font) is desk.gui.getFont("title") is font
    assert desk.gui.addFont("title", desk.gui.getBuiltInFont()) is font
    desk.gui.removeFont(font)
    assert font.getReferenceCount() == 0
    assert desk.gui.getFont(BOLD) is not font
    with pytest.raises(irr.LoadError, match="Title"):
        desk.gui.getFont("Title")


@pytest.mark.parametrize("length", [0, 4, 100, 50_000])
def test_a_truncated_font_is_a_load_error(desk, tmp_path, length):
    (tmp_path / "cut.ttf").write_bytes(Path(BOLD).read_bytes()[:length])
    with pytest.raises(irr.LoadError, match=r"cut\.ttf"):
        desk.gui.getFont(tmp_path / "cut.ttf")


def test_kerning_comes_from_the_fonts_own_tables(desk):
    font = desk.gui.getBuiltInFont(100)
    assert font.getKerningWidth("o", "T") < -4
    assert font.getKerningWidth("H", "H") == 0


@pytest.mark.parametrize("size", [11, 13, 14, 28])
def test_capitals_are_centred_in_the_line(guienv, write, size):
    font = guienv.getBuiltInFont(size)
    _, top, _, bottom = bounds(drawn(write(font, "H")))
    assert abs((top - 20) - (20 + font.getDimension("").Height - bottom)) <= 1 + size // 28


def test_combining_marks_sit_on_their_letters(guienv, write):
    font = guienv.getBuiltInFont(28)
    assert np.array_equal(write(font, "e\u0301x"), write(font, "éx"))
    assert font.getDimension("X\u0302") == font.getDimension("X")
    letter, marked = drawn(write(font, "X")), drawn(write(font, "X\u0302"))
    (left, top, right, _), mark = bounds(letter), bounds(marked & ~letter)
    assert mark[3] < top
    assert abs(mark[0] + mark[2] - left - right) <= 1


@needs_cjk
def test_chinese_japanese_and_korean_come_from_an_installed_font(guienv, write):
    font = guienv.getBuiltInFont(20)
    assert len({write(font, each).tobytes() for each in "中文こ한\U0010fffd"}) == 5
    assert abs(bounds(drawn(write(font, "国")))[3] - bounds(drawn(write(font, "H")))[3]) <= 3
    named, filed = guienv.getFont("wenquanyi micro hei", 20), guienv.getFont(CJK, 20)
    assert named is filed


@needs_cjk
def test_chinese_wraps_between_characters_but_not_before_a_full_stop(device, guienv):
    width = guienv.getBuiltInFont().getDimension("ab 中文字").Width
    label = guienv.addStaticText("ab 中文字。中文", (0, 0, width, 60))
    wrapped = frame(device, guienv.drawAll)
    label.setText("ab 中文\n字。中文")
    assert drawn(wrapped).any()
    assert np.array_equal(wrapped, frame(device, guienv.drawAll))


def test_a_right_to_left_label_puts_its_rightmost_words_first(device, guienv):
    label = guienv.addStaticText("aa bb cc", (0, 0, guienv.getBuiltInFont().getDimension("aa bb ").Width, 60))
    label.setRightToLeft(True)
    wrapped = frame(device, guienv.drawAll)
    label.setText("bb cc\naa")
    assert drawn(wrapped).any()
    assert np.array_equal(wrapped, frame(device, guienv.drawAll))


def marked_image(path, ink):
    """A space 4 wide and a "!" 3 wide, both 5 high."""
    pixels = np.zeros((8, 16, 3), np.uint8)
    pixels[0, 0] = pixels[0, 6] = 255, 255, 0
    pixels[0, 1] = pixels[5, 4] = pixels[5, 9] = 255, 0, 0
    pixels[1:4, 7] = ink
    Image.fromarray(pixels).save(path)
    return path


@pytest.mark.parametrize(("ink", "calls"), [((255, 255, 255), 1), ((0, 200, 0), 2)])
def test_an_image_with_corner_marks_is_a_font(device, driver, guienv, write, tmp_path, ink, calls):
    font = guienv.getFont(marked_image(tmp_path / "font.bmp", ink))
    assert (font.getType(), tuple(font.getDimension(" !中"))) == (gui.EGFT_BITMAP, (11, 5))
    picture = write(font, " !")
    assert (bounds(drawn(picture)), tuple(picture[22, 15])) == ((15, 21, 16, 24), ink)
    bank, sprite = font.getSpriteBank(), font.getSpriteNoFromChar("!")
    assert np.array_equal(frame(device, lambda: bank.draw2DSprite(sprite, (14, 20))), picture)
    guienv.addButton((0, 0, 50, 30), text="!").setOverrideFont(font)
    frame(device, guienv.drawAll)
    assert driver.getFrameStats().drawCalls == calls


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_an_xml_font_has_pages_and_margins(guienv, write, tmp_path, encoding):
    marked_image(tmp_path / "page.png", (255, 255, 255))
    text = """<font type="bitmap"><Texture index="3" filename="page.png" hasAlpha="false"/>
        <c c="&amp;" r="6, 0, 9, 5" i="3" u="2" o="1"/></font>"""
    (tmp_path / "font.xml").write_text(text, encoding)
    font = guienv.getFont(tmp_path / "font.xml")
    picture = write(font, "&&")
    assert (tuple(font.getDimension("&&")), bounds(drawn(picture))) == ((12, 5), (12, 20, 21, 25))
    assert tuple(picture[20, 12]) == BACKGROUND  # The colour of the first pixel is clear.
    for number, (old, new) in enumerate([("9, 5", "99, 5"), ('i="3"', ""), ("page.png", "none.png")]):
        (tmp_path / f"bad{number}.xml").write_text(text.replace(old, new), encoding)
        with pytest.raises(irr.LoadError, match=f"bad{number}"):
            guienv.getFont(tmp_path / f"bad{number}.xml")


def test_an_ordinary_image_is_no_font(desk, tmp_path):
    Image.new("RGB", (9, 9)).save(tmp_path / "plain.png")
    with pytest.raises(irr.LoadError, match="corner marks"):
        desk.gui.getFont(tmp_path / "plain.png")


def test_text_of_ever_new_sizes_takes_bounded_memory_and_spoils_no_other(device, guienv, write):
    button = guienv.addButton((10, 10, 90, 40), text="Kept")
    before, small = frame(device, guienv.drawAll), write(guienv.getBuiltInFont(), "Again")
    tracemalloc.start()
    try:
        for size in range(482, 513):
            guienv.getBuiltInFont(size).draw("MWQ@%&GHNOmw", (0, 0, 9, 9), 0xFFFFFFFF)
        held = tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert held < 80 << 20
    assert drawn(before).any()
    assert (frame(device, guienv.drawAll) == before).all()
    button.setText("Other"), button.setText("Kept")
    assert (frame(device, guienv.drawAll) == before).all()
    assert (write(guienv.getBuiltInFont(), "Again") == small).all()


def test_the_font_of_another_device_is_refused(desk, guienv):
    for use in desk.gui.addButton().setOverrideFont, desk.gui.getSkin().setFont:
        with pytest.raises(ValueError, match="font belongs to another GUI environment"):
            use(guienv.getBuiltInFont())
