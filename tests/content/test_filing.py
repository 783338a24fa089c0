import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.filing import file_stem, files_in, unused_path, write_toml


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../.bashrc", "bashrc"),
        ("C:\\Windows\\win.ini", "c-windows-win-ini"),
        ("Lady O\u0304taka's Host", "lady-ōtaka-s-host"),
        ("鶴の軍", "鶴の軍"),
        ("NUL", "nul-1"),
        ("???", "untitled"),
    ],
)
def test_a_name_becomes_a_plain_file_name(name, stem):
    assert file_stem(name) == stem


@given(st.text(max_size=300))
def test_no_name_leads_out_of_its_folder_or_is_too_long(name):
    stem = file_stem(name)
    assert not set(stem) & set("/\\.:\0")
    assert 0 < len(stem.encode()) <= 120


def test_a_new_file_never_takes_the_place_of_another(tmp_path):
    for _ in range(3):
        write_toml(unused_path(tmp_path, "Host", ".toml"), {"name": 'a "b"\n[c]'})
    found = files_in(tmp_path, ".toml")
    assert [path.stem for path in found] == ["host-2", "host-3", "host"]
    assert tomllib.loads(found[0].read_text()) == {"format": 1, "name": 'a "b"\n[c]'}


def test_a_folder_is_listed_whatever_the_case_of_its_suffixes(tmp_path):
    for name in ("A.TOML", "._A.toml", "b.txt"):
        (tmp_path / name).touch()
    assert files_in(tmp_path, ".toml") == [tmp_path / "A.TOML"]
    assert files_in(tmp_path / "missing", ".toml") == []
