import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from notebook_runner import Element, InputError, Piece
from notebook_runner.storage.level_text import level_text, revised_text
from notebook_runner.storage.levels import load_level, parse_level, save_level
from tests.storage.strategies import GAP, levels

LEVEL = parse_level(GAP)
TABLES = '''\
# c1
Title = """two
# lines"""  # c2
goal.x = 9  # c3
size = [
  32,  # c4
  20,
]
goal.y = 4

# c5
[start]  # c6
x = 1
y = 4

[[elements]]
# c7
kind = 'blot'
x = 3
y = 9
[[elements.path]]  # c8
x = 5
y = 9  # c9

[ "tools" ]
wall = 1

# c10
[[elements]]
kind = "platform"
x = 0
y = 4
# c11'''


@pytest.fixture
def gap(tmp_path):
    path = tmp_path / "gap.toml"
    path.write_bytes(GAP.encode())
    return path


@given(levels)
def test_a_level_written_and_read_is_the_same(level):
    assert parse_level(level_text(level)) == level


@pytest.mark.parametrize("text", [GAP, TABLES], ids=["inline", "tables"])
@settings(max_examples=60)
@given(first=levels, second=levels)
def test_any_changes_keep_every_comment(text, first, second):
    comments = set(re.findall(r"# (?!lines).*", text))
    for level in (first, second):
        text = revised_text(text, parse_level(text), level)
        assert parse_level(text) == level
        assert comments <= set(re.findall(r"# [^#\n]*$", text, re.MULTILINE))


@pytest.mark.parametrize("text", [GAP, TABLES, "\ufeff" + GAP.replace("\n", "\r\n")])
def test_an_unchanged_level_changes_no_byte(text, gap):
    gap.write_bytes(text.encode())
    save_level(load_level(gap), gap)
    assert gap.read_bytes() == text.encode()


def test_one_change_touches_one_line_and_keeps_the_files_habits(gap):
    text = "\ufeff" + GAP.replace("\n", "\r\n")
    gap.write_bytes(text.encode())
    save_level(replace(LEVEL, ink=7), gap)
    assert gap.read_bytes() == text.replace("ink = 8", "ink = 7").encode()


def test_a_comment_follows_its_element(gap):
    near, far, *rest = LEVEL.elements
    save_level(replace(LEVEL, elements=(near._replace(w=9), far, *rest)), gap)
    assert gap.read_text("utf-8") == GAP.replace("w = 10 },  # near", "w = 9 },  # near")
    save_level(replace(LEVEL, elements=(far, *rest)), gap)
    assert '  # the two banks\n  # near\n  { kind = "platform", x = 17' in gap.read_text("utf-8")


def test_a_new_solution_leaves_tables_as_they_were(gap):
    gap.write_bytes(TABLES.encode())
    save_level(replace(load_level(gap), solution=(Piece("spring", 1, 1),)), gap)
    added = 'solution = [\n  { kind = "spring", x = 1, y = 1, tick = 0 },\n]\n'
    assert gap.read_text().replace(added, "") == TABLES + "\n"


def test_a_file_may_open_with_a_comment_and_a_dotted_key():
    text = "# mine\ngoal.x = 9\ngoal.y = 4\nstart = { x = 1, y = 1 }\n"
    assert parse_level(revised_text(text, parse_level(text), LEVEL)) == LEVEL


def test_a_copy_takes_the_comments_along(gap):
    save_level(LEVEL, gap.with_name("copy.toml"), like=gap)
    assert gap.with_name("copy.toml").read_bytes() == gap.read_bytes()


@pytest.mark.parametrize("text", ["format = 2", "oops"])
def test_a_copy_does_without_an_original_that_cannot_be_read(text, gap):
    gap.write_text(text)
    save_level(LEVEL, gap.with_name("copy.toml"), like=gap)
    assert load_level(gap.with_name("copy.toml")) == LEVEL


def test_a_level_that_would_not_load_is_not_written(gap):
    with pytest.raises(InputError, match=r"not saved.*off the page"):
        save_level(replace(LEVEL, elements=(Element("block", 40, 0),)), gap)
    assert gap.read_bytes() == GAP.encode()


def test_a_file_too_large_to_read_is_left_alone(gap):
    gap.write_bytes(b"#" * (5 << 20))
    with pytest.raises(InputError, match="larger"):
        save_level(LEVEL, gap)
    assert gap.stat().st_size == 5 << 20


def test_a_newer_file_is_left_alone(gap):
    gap.write_text("format = 2\n")
    with pytest.raises(InputError, match="newer"):
        save_level(LEVEL, gap)
    assert gap.read_text() == "format = 2\n"


@pytest.mark.parametrize("name", ['"}"', "'}'", '"\\"}"', '"""a"}"""', '"""}"""', '"#"', '""'])
def test_a_name_cannot_end_its_element_early(name):
    text = GAP.replace("w = 10 }", f"w = 10, name = {name} }}")
    old = parse_level(text)
    new = replace(old, elements=old.elements[:-1])
    revised = revised_text(text, old, new)
    assert parse_level(revised) == new
    assert f"name = {name} }},  # near" in revised


def test_a_save_sees_what_was_typed_since_the_last(gap):
    save_level(replace(LEVEL, ink=7), gap)
    gap.write_bytes(gap.read_bytes().replace(b"ink = 7", b"ink = 9  # mine"))
    save_level(replace(LEVEL, ink=7), gap)
    assert "ink = 7  # mine" in gap.read_text("utf-8")


def test_a_long_string_may_hold_quotes_and_what_looks_like_keys():
    text = 'note = """Say "when"\nink = 1"""\nstart = { x = 1, y = 1 }\ngoal = { x = 9, y = 1 }\n'
    new = replace(old := parse_level(text), ink=7)
    assert revised_text(text, old, new) == f"{text}ink = 7\n"
