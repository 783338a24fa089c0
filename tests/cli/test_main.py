import os
import re
import signal
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest

from game.cli.main import COMMANDS, main
from game.engine.errors import BadInput

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes, signals and terminals")
REFERENCE = (Path(__file__).parents[2] / "docs/command-line.md").read_text(encoding="utf-8")


def test_no_command_opens_the_menu(gunbai, window):
    gunbai.text()
    window.menu.assert_called_once_with()


def test_the_windows_refusal_is_one_message(gunbai, window):
    window.menu.side_effect = BadInput("gunbai", "there is no display", "Try `gunbai simulate`.")
    assert gunbai.error() == "gunbai: there is no display. Try `gunbai simulate`.\n"


def test_a_fault_has_a_traceback_only_on_request(gunbai, window, monkeypatch):
    window.menu.side_effect = KeyError("lost")
    assert "GUNBAI_DEBUG" in gunbai.error(code=70)
    monkeypatch.setenv("GUNBAI_DEBUG", "1")
    with pytest.raises(KeyError):
        main([])


def test_version(gunbai):
    assert re.fullmatch(r"gunbai \d+\.\d+\S*\n", gunbai.text("--version"))


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_in_the_help_is_in_the_reference(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    flags = set(re.findall(r"--[a-z]+", capsys.readouterr().out))
    assert f"## {command}\n" in REFERENCE
    assert flags
    assert [flag for flag in flags if flag not in REFERENCE] == []


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("simulat", "Did you mean 'simulate'?"),
        ("list sepls", "Did you mean 'spells'?"),
        ("list maps --jsno", "Did you mean --json?"),
        ("simulate", "SCENARIO"),
        ("simulate x --games 0", "from 1 to 100,000"),
        ("simulate x --seed one", "whole number"),
        ("simulate x --players rush", "two names"),
        ("simulate x --rule tactics", "NAME=VALUE"),
        ("replay x --verify --trace", "not allowed with"),
        ("render x --out x.png --size 639x360", "640x360 to 7680x4320"),
        ("render x --out x.png --size big", "640x360 to 7680x4320"),
        ("render x --out x.json", ".png"),
    ],
)
def test_a_malformed_command_line(gunbai, words, said):
    assert said in gunbai.error(*words.split(), code=2)


def test_a_message_holds_nothing_that_a_terminal_obeys(gunbai):
    assert "?[2Ja b.tmx" in gunbai.error("check", "\x1b[2Ja\nb.tmx")


@pytest.mark.parametrize(
    ("words", "heavy"),
    [("--help", {"numpy", "rich", "pygame"}), ("odds successes 2", {"rich", "pygame", "game.ui"})],
)
def test_imports_are_lazy(start, words, heavy):
    process = start("-X", "importtime", "-m", "game", *words.split(), text=True)
    imported = {line.split("|")[-1].strip() for line in process.communicate()[1].splitlines()}
    assert (process.returncode, imported & heavy) == (0, set())
    assert "game.cli.main" in imported


def test_a_terminal_that_is_not_utf_8(start, scenario):
    process = start("-m", "game", "check", scenario, env={"PYTHONIOENCODING": "ascii"})
    out, err = process.communicate()
    assert (process.returncode, err) == (0, b"")
    assert b"[bold]Ford[/] of ?" in out


@posix
@pytest.mark.parametrize("words", ["list items", "list items --json"])
def test_a_closed_pipe_is_quiet(start, words):
    reading, writing = os.pipe()
    os.close(reading)
    process = start("-m", "game", *words.split(), stdout=writing)
    os.close(writing)
    assert (process.communicate()[1], process.returncode) == (b"", 141)


@posix
def test_ctrl_c_is_quiet_and_leaves_no_worker(start, scenario, tmp_path):
    words = "--players", "random,random", "--games", 100_000, "--jobs", 2, "--record", tmp_path
    # A shell's background job ignores the signal, and so would its children.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    process = start("-m", "game", "simulate", scenario, *words, start_new_session=True, preexec_fn=heed)
    while process.poll() is None and not (tmp_path / "game-000003.json").exists():
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    # Workers share these pipes, so the output ends only when they have all gone.
    assert (*process.communicate(timeout=60), process.returncode) == (b"", b"", 130)


@posix
def test_progress_goes_to_a_terminal_and_leaves_json_alone(start, scenario):
    screen, terminal = os.openpty()
    words = "--players", "random,random", "--games", 2, "--json"
    process = start("-m", "game", "simulate", scenario, *words, stderr=terminal, env={"TERM": "xterm"})
    os.close(terminal)
    shown = b""
    with suppress(OSError):
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert b"2/2" in shown
    assert process.communicate()[0].startswith(b'{"')
