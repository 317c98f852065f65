from notebook_runner.art.lettering import font_for
from notebook_runner.art.marks import Writing
from notebook_runner.ui.faces import keycap, keycap_width


def test_a_key_is_named_in_type_that_fits_its_cap():
    (name,) = (mark for mark in keycap("Ctrl+Z", 0, 0) if isinstance(mark, Writing))
    font = font_for(name.text, 100, name.bold, name.printed)
    assert font.getname()[0] == "Aileron"
    assert font.getlength(name.text) / 100 * name.size < keycap_width(name.text)
