import sys

import pytest
from msgspec.structs import replace

from notebook_runner import InputError
from notebook_runner.storage import packs
from notebook_runner.storage.packs import Cover, load_pack, open_path, read_cover, save_cover
from notebook_runner.storage.progress import Progress
from tests.storage.strategies import GAP, SAMPLES

NAMELESS = GAP.replace('id = "gap"\n', "")


def fill(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def ids(pack):
    return [entry.key.level for entry in pack.entries]


def test_the_first_format_opens():
    pack = load_pack(SAMPLES / "pack")
    assert (pack.title, pack.author, pack.problems) == ("Samples", "Zoë", ())
    assert [entry.key for entry in pack.playable] == [("samples", "gap")]


def test_file_names_give_ids_and_order(tmp_path):
    names = ["10.toml", "2.TOML", "b.toml", "A.toml", "._b.toml", "notes.txt"]
    pack = load_pack(fill(tmp_path / "mine", dict.fromkeys(names, NAMELESS)))
    assert (pack.id, ids(pack)) == ("mine", ["2", "10", "A", "b"])


def test_order_comes_first_and_a_missing_level_is_told(tmp_path):
    files = dict.fromkeys(["a.toml", "b.toml", "c.toml"], NAMELESS)
    pack = load_pack(fill(tmp_path, files | {"Pack.toml": 'order = ["C", "gone", "b.toml", "c"]'}))
    assert ids(pack) == ["c", "b", "a"]
    assert [problem.split(": ")[-1] for problem in pack.problems] == [
        'the pack has no level "gone"'
    ]


def test_order_cannot_reach_outside_the_folder(tmp_path):
    fill(tmp_path, {"secret.toml": GAP})
    assert load_pack(fill(tmp_path / "p", {"pack.toml": 'order = ["../secret.toml"]'})).paths == ()


def test_a_broken_level_or_cover_stops_nothing(tmp_path):
    pack = load_pack(fill(tmp_path, {"a.toml": "goal =", "b.toml": GAP, "pack.toml": "titel = 1"}))
    assert [entry.path.name for entry in pack.playable] == ["b.toml"]
    assert "a.toml, line 1" in pack.entries[0].problem
    assert 'did you mean "title"' in pack.problems[0]
    assert open_path(tmp_path)[1].path.name == "b.toml"


def test_a_copied_level_does_not_share_its_originals_progress(tmp_path):
    pack = load_pack(fill(tmp_path, {"gap.toml": GAP, "gap copy.toml": GAP}))
    assert ids(pack) == ["gap", "gap/gap copy"]


def test_a_level_brings_its_pack_only_if_the_folder_is_one(tmp_path):
    fill(tmp_path, {"a.toml": NAMELESS, "b.toml": NAMELESS})
    alone, entry = open_path(tmp_path / "b.toml")
    assert ids(alone) == ["b"]
    pack, same = open_path(fill(tmp_path, {"pack.toml": ""}) / "b.toml")
    assert (ids(pack), same) == (["a", "b"], entry)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_win_is_kept_for_a_file_whose_name_is_not_unicode(tmp_path):
    _, entry = open_path(fill(tmp_path / "caf\udce9", {"cl\udce9.toml": NAMELESS}))
    assert Progress().record_win(entry.key, entry.level, entry.level.solution)
    assert Progress().stars(entry.key, entry.level) == 3


def test_nothing_to_play(tmp_path):
    with pytest.raises(InputError, match="holds no level"):
        open_path(tmp_path)


def test_the_users_shelf_lists_a_newer_pack_without_opening_it(data_folder):
    assert packs.user_packs() == []
    fill(data_folder / "packs" / "a", {"pack.toml": "format = 9", "x.toml": GAP})
    fill(data_folder / "packs" / "b", {"x.toml": GAP})
    newer, good = packs.user_packs()
    assert (newer.paths, len(good.playable), good.built_in) == ((), 1, False)
    assert "newer" in newer.problems[0]
    with pytest.raises(InputError, match="newer"):
        save_cover(newer.folder, Cover())


def test_saving_a_cover_keeps_its_comments(tmp_path):
    fill(tmp_path, {"pack.toml": '# mine\norder = [\n  "a",  # easy\n  "b",  # hard\n]\n'})
    save_cover(tmp_path, replace(read_cover(tmp_path), title="T", order=("b", "a")))
    expected = '# mine\ntitle = "T"\norder = [\n  "b",  # hard\n  "a",  # easy\n]\n'
    assert (tmp_path / "pack.toml").read_text() == expected


def test_a_cover_written_on_windows_keeps_its_habits(tmp_path):
    (tmp_path / "pack.toml").write_bytes(b'\xef\xbb\xbf# mine\r\ntitle = "a"\r\n')
    save_cover(tmp_path, Cover(title="b"))
    assert (tmp_path / "pack.toml").read_bytes() == b'\xef\xbb\xbf# mine\r\ntitle = "b"\r\n'


def test_a_cover_that_would_not_load_is_not_written(tmp_path):
    save_cover(tmp_path, Cover(id="kept"))
    with pytest.raises(InputError, match=r"not saved.*title"):
        save_cover(tmp_path, Cover(id="kept", title="long" * 1000))
    assert read_cover(tmp_path) == Cover(id="kept")
