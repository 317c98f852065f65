import subprocess
import sys
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notebook_runner import Cell, Element, InputError, Piece, Run, Start
from notebook_runner.storage import limits
from notebook_runner.storage.levels import load_level, parse_level
from notebook_runner.storage.outline import TOKEN
from tests.storage.strategies import GAP, SAMPLES

ENDS = "start = { x = 0, y = 0 }\ngoal = { x = 1, y = 0 }\n"


def refusal(text):
    with pytest.raises(InputError) as caught:
        parse_level(text, "gap.toml")
    return str(caught.value)


def test_the_first_format_opens():
    level = load_level(str(SAMPLES / "pack" / "gap.toml"))
    assert (level.title, level.ink, level.tools) == ("Café gap", 8, {"spring": 0})
    assert (level.start, level.goal) == (Start(2, 4, "right"), Cell(28, 4))
    path = (Cell(24, 12), Cell(24, 15))
    assert level.elements[-1] == Element("blot", 20, 12, path=path, speed=1.5)
    assert level.solution == (Piece("platform", 11, 4, w=4),)
    assert Run(level, level.solution).finish() == "won"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"ladder"', '"lader"', 'line 20: elements #4, kind: unknown kind "lader"; did you mean'),
        ('"ladder"', '"zzz"', "use one of"),
        ("ink =", "inc =", 'line 11: inc: unknown key; did you mean "ink"?'),
        ("w = 13", "width = 13", 'line 16: elements #2, width: unknown key; did you mean "w"?'),
        ("spring = 0", "sprng = 0", 'did you mean "spring"?'),
        ('"right"', '"rigth"', 'line 9: start, facing: unknown facing "rigth"; did you mean "ri'),
        ("[24, 15]", "{ x = 1, yy = 2 }", 'path #2, yy: unknown key; did you mean "y"?'),
        ("w = 13", "w = 1.5", "line 16: elements #2, w: expected a whole number, got a decimal"),
        ("w = 13", "w = true", "expected a whole number, got true or false"),
        ("w = 13", "w = 0", "line 16: elements #2: w and h must be at least 1"),
        ("w = 13", "w = 16", "line 16: elements #2: the platform at (17, 4) reaches off the page"),
        ("w = 13", "h = 2", "a platform has no h; its length is w"),
        ("w = 13", "w = 13, W = 2", "elements #2, w is given twice"),
        ("w = 13", "path = [[1, 1]]", "only a blot has a path"),
        ("x = 32", "x = 33", "line 19: elements #3: the wall at (33, 0) reaches off"),
        ("x = 28, y = 4", "x = 6, y = 11", "line 10: goal: (6, 11) is inside the block at (5, 10)"),
        ("x = 2, y = 4", "x = 2, y = 20", "line 9: start: (2, 20) is off the page"),
        ("x = 28, y = 4", "x = 28", 'line 10: goal: "y" is missing'),
        ("goal =", "# ", 'gap.toml: "goal" is missing'),
        ("speed = 1.5", "speed = nan", "speed must be from 0.1 to 50"),
        ("[24, 15]", "[24, 25]", "path goes to (24, 25), off the page"),
        ("[32, 20]", "[257, 20]", "line 8: size #1: expected a whole number of at most 256"),
        ("ink = 8", "ink = -1", "line 11: ink: expected a whole number of at least 0"),
        ("ink = 8", "ink = 2020-01-01 10:00:00", "line 11: ink: expected a whole number"),
        ("ink = 8", "ink =\xa08", "line 11, column 6: not valid TOML: Invalid value (a no-break"),
        ('"gap"', "\u201cgap\u201d", "(a left double quotation mark)"),
        ("ink = 8", "ink = 8 8", "line 11, column 9: not valid TOML"),
        ("ink = 8", "ink = " + "9" * 5000, "not valid TOML"),
        ("tick = 0", f"tick = {2**70}", "solution #1, tick: expected a whole number of at most"),
        ("format = 1", "format = 2\nnews = 1", "format 2 is from a newer Notebook Runner"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_told_with_its_place_and_cause(old, new, words):
    message = refusal(GAP.replace(old, new, 1))
    assert message.startswith("gap.toml")
    assert words in message


def test_faults_are_placed_in_tables_too():
    tables = '[[elements]]\nkind = "key"\nx = 1\ny = 1\n'
    assert "line 11: elements #2, z: unknown" in refusal(ENDS + tables * 2 + "z = 1\n")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace('kind = "platform"', 'Kind = "Platform"').replace("ink", "INK"),
        lambda text: text.replace("[[24, 12], [24, 15]]", "[{ x = 24, y = 12 }, [24, 15]]"),
        lambda text: text.replace('2, name = "clé', unicodedata.normalize("NFD", '2, name = "CLÉ')),
        lambda text: text.replace("format = 1\nrules = 1\n", "").rstrip(),
    ],
)
def test_a_file_as_people_save_it_is_the_same_level(change, tmp_path):
    assert change(GAP) != GAP
    (tmp_path / "a.toml").write_bytes(change(GAP).encode())
    assert load_level(tmp_path / "a.toml") == parse_level(GAP)


def test_files_that_are_not_levels(tmp_path):
    (tmp_path / "latin.toml").write_bytes(GAP.encode("latin-1"))
    (tmp_path / "big.toml").write_bytes(b" " * (limits.FILE_BYTES + 1))
    causes = {"latin.toml": "line 5: is not UTF-8", "big.toml": "4 MB", "no.toml": "cannot be read"}
    for name, cause in {**causes, "": "cannot be read"}.items():
        with pytest.raises(InputError, match=cause):
            load_level(tmp_path / name)


def test_an_illegal_solution_still_loads():
    level = parse_level(GAP.replace("x = 11, y = 4, w = 4", "x = -5, y = 4, w = 0"))
    assert level.solution == (Piece("platform", -5, 4, w=0),)


def test_ten_thousand_elements_load():
    rows = (f'{{kind="platform",x={n % 250},y={n // 250}}},\n' for n in range(10_000))
    level = parse_level(f"{ENDS}size = [256, 256]\nelements = [{''.join(rows)}]")
    assert len(level.elements) == 10_000


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a = " + "[" * 5000 + "]" * 5000, "nested"),
        ("a = " + "[" * 20 + "]" * 20, "nested"),
        ("a." * 200_000 + "a = 1", "nested"),
        ('"a".' * 200_000 + "a = 1", "nested"),
        (f'title = "{"." * 2001}"', "at most 2000"),
        ("elements = [" + '{kind="blot",x=3,y=3},' * 1001 + "]", "1,001 blots"),
        ('elements = [{kind="blot",x=3,y=3,path=[' + "[1,1]," * 65 + "]}]", "limit of 64"),
        ("elements = [" + '{kind="stain",x=0,y=0,w=32,h=20},' * 1563 + "]", "covered cells"),
        ("solution = [" + '{kind="wall",x=3,y=3},' * 2001 + "]", "at most 2000"),
    ],
    ids=lambda value: value[:16],
)
def test_limits(text, words):
    assert words in refusal(ENDS + text)


def test_a_message_holds_no_control_characters():
    assert refusal(ENDS + '"\\u001b[2J` - at `$.x`" = 1').isprintable()


def test_dots_in_a_long_string_are_no_key():
    assert parse_level(f'{ENDS}note = """\n{"." * 200}\n"""').note == "." * 200 + "\n"


def test_an_unclosed_string_is_one_token():
    assert len(TOKEN.findall('"' + '\\"' * 50)) == len(TOKEN.findall('"""' + '\\"""' * 50)) == 1


def test_loading_imports_nothing_heavy():
    script = (
        "import sys, notebook_runner; notebook_runner.load_level(sys.argv[1]);"
        "print(*{'numpy', 'filelock', 'rich', 'arcade', 'platformdirs'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, SAMPLES / "pack" / "gap.toml"]
    assert subprocess.check_output(command).strip() == b""


WORDS = [match.span() for match in TOKEN.finditer(GAP)]
ODDITIES = st.text(max_size=4) | st.sampled_from(
    [
        *("", "-1", "0", "300", "1e999", "nan", "true", "0x10", "1979-05-27", "07:32:00", "[]"),
        *(
            "{}",
            '""',
            "'''\n#'''",
            "[[]]",
            "[{}]",
            "{ a.b = 1 }",
            "\n[tools]\n",
            "\n[[solution]]\n",
        ),
        *("a.b", '"a b"', "x", "X", "kind", "path", "format", "\r", '"\\u0000"', '"`"', "9" * 30),
    ]
)


@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from(WORDS), ODDITIES, min_size=1, max_size=3))
def test_a_mangled_file_plays_or_is_refused_in_one_line(changes):
    text = GAP
    for (start, end), word in sorted(changes.items(), reverse=True):
        text = text[:start] + word + text[end:]
    try:
        level = parse_level(text, "gap.toml")
    except InputError as error:
        message = str(error)
    else:
        Run(level, ()).step(20)
        return
    assert message.startswith("gap.toml")
    assert message.isprintable()
