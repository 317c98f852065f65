import shutil
from dataclasses import replace

import pytest
from PIL import Image

from notebook_runner import InputError
from notebook_runner.art.marks import Region
from notebook_runner.editing import edits, shelf
from notebook_runner.editing.autosave import DELAY, Autosave, orphans
from notebook_runner.editing.draft import Revision
from notebook_runner.editing.level_file import ChangedOnDiskError, LevelFile, blank_level
from notebook_runner.editing.shift import Shift
from notebook_runner.editing.tracing_paper import TracingPaper, save_tracing_paper
from notebook_runner.rsd.records import PIXELS
from notebook_runner.storage import packs
from notebook_runner.storage.levels import load_level
from notebook_runner.storage.packs import load_pack
from notebook_runner.storage.progress import Progress
from tests.storage.strategies import GAP, SAMPLES

NAMELESS = GAP.replace('id = "gap"\n', "")


@pytest.fixture
def gap(tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "gap.toml").write_bytes(NAMELESS.encode())
    return tmp_path / "mine" / "gap.toml"


def with_ink(file, ink):
    return Revision(replace(file.saved, ink=ink))


def add(folder, title):
    file = LevelFile(blank_level(), folder)
    file.save(Revision(replace(load_level(SAMPLES / "pack" / "gap.toml"), title=title)))
    return file.path


def titles(folder):
    return [entry.title for entry in load_pack(folder).entries]


def test_an_unchanged_file_keeps_every_byte_and_a_changed_one_gains_its_id(gap):
    file = LevelFile.open(gap)
    file.save(Revision(file.saved))
    assert gap.read_bytes() == NAMELESS.encode()
    revision = with_ink(file, 7)
    file.save(revision)
    assert gap.read_bytes() == GAP.replace("ink = 8", "ink = 7").encode()
    assert not file.differs(revision.level)
    assert list(gap.parent.iterdir()) == [gap]


@pytest.mark.parametrize(
    "title", ["../../x", "/etc/x", "..", "C:\\x", "pack", "NUL", "名", "a" * 999]
)
def test_a_title_cannot_steer_the_file(title):
    pack = shelf.create_pack(title)
    first, second = add(pack.folder, title), add(pack.folder, title)
    assert pack.folder.parent == packs.user_packs_folder()
    assert first != second
    assert load_pack(pack.folder).paths == (first, second)
    assert titles(pack.folder) == [title, title]
    assert first.stem not in ("pack", "nul")


def test_a_file_changed_meanwhile_is_replaced_only_on_request_and_then_binned(gap):
    file = LevelFile.open(gap)
    gap.write_text("# half-typed", encoding="utf-8")
    with pytest.raises(ChangedOnDiskError):
        file.save(with_ink(file, 7))
    assert gap.read_text() == "# half-typed"
    file.save(with_ink(file, 7), overwrite=True)
    assert load_level(gap).ink == 7
    assert shelf.restore(shelf.binned()[0]).read_text() == "# half-typed"


def test_a_file_that_appears_under_a_new_levels_name_is_not_overwritten(tmp_path):
    file = LevelFile.open(tmp_path / "new.toml")
    (tmp_path / "new.toml").write_text("theirs")
    with pytest.raises(ChangedOnDiskError):
        file.save(with_ink(file, 7))


def test_a_failed_save_leaves_the_work_unsaved(tmp_path):
    (tmp_path / "blocked").write_text("")
    file = LevelFile(blank_level(), tmp_path / "blocked")
    with pytest.raises(InputError, match="not saved"):
        file.save(revision := with_ink(file, 7))
    assert (file.path, file.differs(revision.level)) == (None, True)


def test_a_built_in_level_is_edited_as_a_copy(gap, monkeypatch):
    monkeypatch.setattr(packs, "campaign_folder", lambda: gap.parent)
    file = LevelFile.open(gap)
    file.save(with_ink(file, 7))
    assert gap.read_bytes() == NAMELESS.encode()
    (pack,) = packs.user_packs()
    assert (pack.title, pack.paths) == ("My levels", (file.path,))
    assert "# the two banks" in file.path.read_text("utf-8")


def test_tracing_paper_stays_under_a_cropped_and_copied_layout(gap):
    file = LevelFile.open(gap)
    save_tracing_paper(gap, file.saved, TracingPaper(Image.new("RGBA", (40, 40))))
    revision = edits.reframed(Revision(file.saved), Region(1, -2, 32, 20))
    for ink in (5, 6):
        file.save(edits.amended(revision, ink=ink))
    copy = file.copy_in(shelf.home_folder())
    copy.save(revision)
    for path in (gap, copy.path):
        again = LevelFile.open(path)
        assert again.tracing_paper(again.shift).corner == (-1, 2)


def test_tracing_paper_is_mirrored_with_the_page_through_saves_and_a_crash(gap):
    file = LevelFile.open(gap)
    picture = Image.new("RGBA", (2 * PIXELS, PIXELS))
    picture.putpixel((0, 0), (255, 0, 0, 255))
    save_tracing_paper(gap, file.saved, TracingPaper(picture))

    def saved_paper():
        again = LevelFile.open(gap)
        paper = again.tracing_paper(again.shift)
        return paper.corner, paper.picture.getbbox()[0]

    revision = edits.mirrored(edits.reframed(Revision(file.saved), Region(-3, 0, 32, 20)))
    file.save(revision)
    assert saved_paper() == ((30, 0), 2 * PIXELS - 1)
    autosave = Autosave()
    autosave.keep(file, edits.mirrored(revision))
    file, draft = autosave.recover()
    file.save(draft.now)
    autosave.discard()
    assert saved_paper() == ((3, 0), 0)


def test_reordering_and_renaming_lose_no_progress(gap):
    folder = gap.parent
    shutil.copy(gap, folder / "other.toml")
    entry = load_pack(folder).entries[0]
    Progress().record_win(entry.key, entry.level, entry.level.solution)
    shelf.enrol(gap, 1)
    shelf.rename_level(entry, "New name")
    shelf.rename_pack(load_pack(folder), "New pack")
    gap.rename(folder / "moved.toml")
    pack = load_pack(folder.rename(folder.with_name("elsewhere")))
    stars = [(each.title, Progress().stars(each.key, each.level)) for each in pack.entries]
    assert (pack.title, stars) == ("New pack", [("Café gap", 0), ("New name", 3)])


def test_a_copied_file_moved_ahead_does_not_take_its_originals_progress(gap):
    gap.write_text(GAP, encoding="utf-8")
    save_tracing_paper(gap, load_level(gap), TracingPaper(Image.new("RGBA", (40, 40))))
    twin = shutil.copy(gap, gap.with_name("twin.toml"))
    keys = {entry.path: entry.key for entry in load_pack(gap.parent).entries}
    shelf.enrol(twin, 0)
    pack = load_pack(gap.parent)
    assert pack.paths == (twin, gap)
    assert {entry.path: entry.key for entry in pack.entries} == keys
    assert LevelFile.open(twin).tracing_paper(Shift())


def test_renaming_keeps_what_was_written_since_the_pack_was_listed(gap):
    (entry,) = load_pack(gap.parent).entries
    gap.write_text(NAMELESS.replace("ink = 8", "ink = 9"), encoding="utf-8")
    shelf.rename_level(entry, "New name")
    assert (load_level(gap).title, load_level(gap).ink) == ("New name", 9)


def test_deleted_levels_and_packs_come_back_in_their_places():
    folder = shelf.create_pack("Mine").folder
    paths = [add(folder, title) for title in "cab"]
    shelf.throw_away(paths[1], "a", 1)
    assert (titles(folder), load_pack(folder).problems) == (["c", "b"], ())
    shelf.throw_away(folder, "Mine")
    assert packs.user_packs() == []
    for item in shelf.binned():
        shelf.restore(item)
    assert (titles(folder), shelf.binned()) == (["c", "a", "b"], [])


def test_only_a_pack_on_the_users_shelf_may_be_deleted(gap):
    assert shelf.is_own(shelf.create_pack("Mine"))
    assert not shelf.is_own(load_pack(gap.parent))


def test_an_autosave_is_an_orphan_only_once_its_editor_has_gone(gap):
    file, autosave = LevelFile.open(gap), Autosave()
    revision = edits.reframed(with_ink(file, 7), Region(-1, 0, 32, 20))
    autosave.follow(file, revision, DELAY)
    assert list(orphans()) == []
    autosave.release()
    ((found, found_file, draft),) = orphans()
    assert (found_file, draft.now) == (file, revision)
    assert found.claim()
    found_file.save(draft.now)
    found.keep(found_file, draft.now)
    assert list(found.path.parent.glob("*.json")) == []


def test_the_first_formats_of_autosave_and_bin_open(data_folder):
    shutil.copytree(SAMPLES / "data", data_folder)
    ((_, file, draft),) = orphans()
    assert (file.saved.ink, draft.level.ink) == (None, 7)
    assert [item.title for item in shelf.binned()] == ["Café gap"]
