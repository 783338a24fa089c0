import errno
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.folders import settings_path
from game.engine.errors import BadInput
from game.ui.settings import Settings, load_settings, save_settings
from tests.support.examples import examples

MINE = Settings(animation="fast", ui_scale=150, camera_follows=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_settings_read_the_same_however_they_are_typed(encoding):
    text = '{\r\n"Animation": " FAST",\r\n"UI Scale": "150",\r\n"camera-follows": "No"\r\n}\r\n'
    settings_path().write_bytes(text.encode(encoding))
    assert load_settings() == (MINE, None)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"volum": 25}', "there is no key 'volum'. Did you mean 'volume'?"),
        ('{"animation": "fats"}', "animation: there is no choice 'fats'. Did you mean 'fast'?"),
        ('{\n"volume": 25,\n}', "line 3: this is not valid JSON"),
        ("", "not valid JSON"),
        ("[]", "it holds no settings"),
        ("[" * 100_000, "too deeply nested"),
        (" " * 300_000, "the limit of 256 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_broken_settings_give_the_defaults_and_say_why(text, words, home):
    settings_path().write_text(text)
    found, message = load_settings()
    assert found == Settings()
    assert words in message
    assert message.endswith("The defaults are in use, and the file is kept as broken-settings.json.")
    assert (home / "broken-settings.json").read_text() == text


@pytest.mark.parametrize(
    ("text", "volumes"),
    [('{"volume": 25}', (25, 50)), ('{"volume": 0}', (0, 0)), ('{"volume": 0, "Music Volume": 75}', (0, 75))],
)
def test_a_file_from_before_there_was_music_loads_and_a_silenced_game_stays_silent(text, volumes):
    settings_path().write_text(text)
    assert load_settings() == (Settings(volume=volumes[0], music_volume=volumes[1]), None)


def test_no_broken_file_is_ever_written_over(home):
    settings_path().write_text("first")
    load_settings()
    settings_path().write_text("second, spoilt while the game ran")
    save_settings(MINE)
    assert [path.read_text()[:3] for path in sorted(home.glob("broken*"))] == ["sec", "fir"]
    assert load_settings() == (MINE, None)


def test_a_newer_versions_settings_are_used_as_far_as_they_are_known_and_left_alone():
    text = '{"version": 2, "volume": 25, "animation": "stately", "music": 75}'
    settings_path().write_text(text)
    found, message = load_settings()
    assert found == Settings(volume=25)
    assert "a newer Gunbai wrote it" in message
    save_settings(MINE)
    assert settings_path().read_text() == text


def test_a_read_only_folder_is_survived(monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    settings_path().write_text("broken")
    monkeypatch.setattr(Path, "rename", refuse)
    assert load_settings()[1].endswith("kept as settings.json.")
    with pytest.raises(BadInput):
        save_settings(MINE)
    assert settings_path().read_text() == "broken"


KEYS = st.sampled_from([*Settings.__struct_fields__, "Volume", "", "\ud800"])
WORDS = st.sampled_from([None, True, 0, 2, 25, 150, 10**400, "fast", "\ud800", "\x1b[2J"])
VALUES = st.recursive(
    WORDS | st.floats(), lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=3
)


@settings(max_examples=examples(60))
@given(st.dictionaries(KEYS, VALUES, max_size=3), st.integers(0, 200), st.binary(max_size=2))
def test_mangled_settings(data, at, junk):
    text = json.dumps(data).encode()
    settings_path().write_bytes(text[:at] + junk * (at < len(text)) + text[at:])
    found, message = load_settings()
    assert message is None or message.isprintable()
    for path in settings_path().parent.iterdir():
        path.unlink()
    save_settings(found)
    assert load_settings() == (found, None)
