import re
from pathlib import Path

import pytest
from msgspec import structs

from notebook_runner import InputError, Run
from notebook_runner.storage.levels import parse_level
from notebook_runner.storage.packs import read_cover
from notebook_runner.storage.settings import Settings

PAGE = (Path(__file__).parents[2] / "docs" / "level-format.md").read_text(encoding="utf-8")
LEVEL, COVER = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def test_the_examples_work(tmp_path):
    level = parse_level(LEVEL)
    assert Run(level, level.solution).finish() == "won"
    (tmp_path / "pack.toml").write_text(COVER)
    assert read_cover(tmp_path).id == "riverside"


def test_the_quoted_message_is_the_real_one():
    with pytest.raises(InputError) as caught:
        parse_level(LEVEL.replace("spikes", "spike"), "two-banks.toml")
    assert str(caught.value) in PAGE


def test_every_setting_is_described():
    assert [field.name for field in structs.fields(Settings) if f"`{field.name}`" not in PAGE] == []
