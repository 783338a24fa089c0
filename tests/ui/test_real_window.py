"""The installed command in a process of its own: on a real X display, and with none."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from game.content.folders import saves_folder
from game.modes.registry import open_save

GUNBAI = sys.executable, "-m", "game"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def bare_environment():
    hidden = "SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"
    return {name: value for name, value in os.environ.items() if name not in hidden}


@linux_only
def test_with_no_display_it_says_so_and_names_what_needs_none():
    done = subprocess.run(GUNBAI, env=bare_environment(), capture_output=True, text=True, timeout=60)
    assert done.returncode != 0
    [message] = done.stderr.splitlines()
    assert "no display" in message
    assert "simulate" in message


def has_begun(path):
    return open_save(path)[1].resume()[0].state.round >= 1


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    command = "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@linux_only
def test_keys_in_a_real_window_with_no_sound_device_start_a_battle(display):
    environment = bare_environment() | {"DISPLAY": display, "SDL_AUDIODRIVER": "no-such-device"}
    with subprocess.Popen(GUNBAI, env=environment, stderr=subprocess.PIPE, text=True) as game:
        try:
            for _ in range(240):
                if any(map(has_begun, saves_folder().glob("*.json"))) or game.poll() is not None:
                    break
                subprocess.run(
                    ("xdotool", "mousemove", "640", "20", "key", "Return"), env=environment, check=True
                )
                time.sleep(0.25)
        finally:
            game.terminate()
        assert (game.stderr.read(), game.wait(60)) == ("", 0)
    [path] = saves_folder().glob("*.json")
    assert has_begun(path)
