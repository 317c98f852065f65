import pytest
from hypothesis import given
from hypothesis import strategies as st

from notebook_runner.art.lettering import font_for, one_line, shortened, width_of, wrap

WORDS = st.text("abc WMé.,\n\t", max_size=80)


@given(WORDS, st.floats(2, 20))
def test_wrapping_fits_the_room_and_loses_no_letter(text, room):
    lines = wrap(text, 1, room)
    assert all(width_of(line, 1) <= room for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


@given(WORDS, st.floats(2, 20))
def test_text_is_cut_short_only_if_it_must_be(text, room):
    short = shortened(text, 1, room)
    assert width_of(short, 1) <= room + 0.1
    assert (short == one_line(text)) == (width_of(one_line(text), 1) <= room)


def test_control_characters_become_spaces():
    assert one_line("a\x00b\r\nc\x1b[2J\ud800") == "a b c [2J"


@pytest.mark.parametrize("text", ["Plain", "Zoë’s café", "नमस्ते"])  # noqa: RUF001
def test_latin_and_devanagari_are_handwritten(text):
    assert font_for(text, 20).getname()[0] == "Kalam"


def test_another_script_borrows_an_installed_font():
    font = font_for("Жук", 20)
    if font.getname()[0] == "Kalam":
        pytest.skip("no installed font has Cyrillic")
    assert bytes(font.getmask("Ж")) != bytes(font.getmask("к"))


def test_text_that_is_cut_off_says_so():
    assert wrap("word " * 200, 1, 20)[-1].endswith("…")
    assert " ".join(wrap("word " * 200, 1, 20, longest=1000)).split() == ["word"] * 200


def test_an_accent_typed_apart_joins_its_letter():
    assert shortened("Zoe\u0308", 1, 20) == "Zo\u00eb"
