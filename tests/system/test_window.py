"""The window, driven as a user would, under Xvfb."""

import io
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from helpers import CLIP, PHOTO, SCRIPTS, detect, eventually, pixels, rankface, run, start

BOX, REGION, CORNER, ERROR, FOUND_MARK = (0, 255, 64), (255, 200, 0), (255, 0, 255), (176, 32, 32), (40, 150, 110)


@pytest.fixture(scope="module")
def display():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE,
    ) as server:
        yield ":" + server.stdout.readline().decode().strip()
        server.terminate()


class Window:
    def __init__(self, process):
        self.process = process
        self.id = eventually(lambda: run("xdotool", "search", "--name", "^rankface - ", status=None).out.strip())
        self.do("windowfocus", "--sync", self.id, "mousemove", 400, 20)

    def do(self, *words):
        run("xdotool", *words)

    def titled(self, text):
        eventually(lambda: text in run("xdotool", "getwindowname", self.id).out)

    def screen(self):
        return pixels(io.BytesIO(run("import", "-window", self.id, "ppm:-").stdout))

    def where(self, colour):
        """The rows and columns of the pixels with this colour."""
        return np.argwhere((self.screen() == colour).all(2))

    def drag(self, button, start, end):
        self.do(
            "mousemove",
            *start,
            "sleep",
            0.3,
            "mousedown",
            button,
            "sleep",
            0.4,
            "mousemove",
            *end,
            "sleep",
            0.5,
            "mouseup",
            button,
        )

    def open(self, name):
        self.do("key", "o")
        eventually(lambda: len(self.where(BOX)) == 0)  # The dialog dims the picture.
        time.sleep(0.3)
        self.do("type", name)
        self.do("sleep", 0.3, "key", "Return")

    def quit(self):
        self.do("key", "q")
        assert self.process.wait(60) == 0


@pytest.fixture
def view(display, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    started = []

    def show(*arguments):
        started.append(start("view", *arguments))
        return Window(started[-1])

    yield show
    for process in started:
        process.kill()
        process.wait()


def test_replay_steps_and_seeks(view):
    window = view()
    window.titled("sample:clip - 2 faces")
    window.do("key", "space", "Home")
    window.titled("paused at frame 0 ")
    window.do("key", "Right", "Right", "Right")
    window.titled("paused at frame 3 ")
    window.do("key", "Left")
    window.titled("paused at frame 2 ")
    window.drag(1, (100, 785), (468, 785))
    window.titled("paused at frame 60 - 2 faces")
    assert len(window.where(BOX)) > 500 and window.where(FOUND_MARK)[:, 0].min() > 750


def test_zoom_pan_region_masks_and_overlays(view):
    window = view(PHOTO)
    box = eventually(lambda: window.where(BOX).tolist())
    window.drag(1, (500, 500), (560, 500))
    eventually(lambda: abs(window.where(BOX)[:, 1].mean() - np.mean(box, 0)[1] - 60) < 3)
    window.do("key", "0", "mousemove", 400, 170, "sleep", 0.3, "click", 4)
    eventually(lambda: np.ptp(window.where(BOX)[:, 1]) > 1.2 * np.ptp(box, 0)[1])
    window.drag(3, (400, 450), (700, 700))
    window.titled("0 faces")
    assert len(window.where(REGION)) > 500
    window.do("key", "x", "0", "e")
    eventually(lambda: len(window.where(CORNER)) > 500)
    window.do("key", "m", "m", "m")
    eventually(lambda: window.screen()[150:200, 380:440].max() == 0)
    before = window.screen()
    window.do("key", "h")
    eventually(lambda: np.abs(window.screen() - before)[300:500, 450:800].mean() > 20)
    window.quit()
    assert json.loads((Path(os.environ["XDG_CONFIG_HOME"]) / "rankface/settings.json").read_text())["mask"] == "solid"


def test_the_inspector_shows_real_slices(view):
    window = view(PHOTO, "--backend", "gpu")
    window.do("key", "n", "n", "n", "n", "v")
    window.titled("kernel 2x2, shift (1, 0), slice 6, level 0")
    eventually(lambda: np.ptp(part := window.screen()[100:700, 150:750], 2).max() == 0 and part.std() > 40)
    window.do("key", "c", "c", "k")
    window.titled("kernel 2x2, shift (1, 1), slice 8, level 1")
    window.do("key", "b", "d")
    window.titled("stage of rejection")


def test_changing_the_source_and_loading_what_is_broken(view):
    Path("bad.xml").write_text("<oops")
    window = view(PHOTO)
    window.open("bad.xml")
    eventually(lambda: len(window.where(ERROR)) > 1000 and len(window.where(BOX)) > 200)
    shutil.copy(CLIP, "clip.mp4")
    window.open("lavfi:movie=clip.mp4:loop=0,setpts=N/30/TB")
    window.titled("TB - 2 faces")


def test_a_broken_script_leaves_the_last_good_one_running(view):
    script = Path(shutil.copy(SCRIPTS / "adjust.ppl", "."))
    window = view(PHOTO, "--script", script, "--set", "gain=0.5")
    eventually(lambda: 100 < window.screen()[300:700, 150:750].max() <= 128)
    script.write_text(script.read_text().replace("pow(", "power("))
    window.do("key", "F5")
    eventually(lambda: len(window.where(ERROR)) > 1000)
    assert window.screen()[300:700, 150:750].max() <= 128


def test_snapshot_and_recording(view):
    window = view(CLIP)
    window.do("key", "r", "sleep", 1, "key", "s", "r")
    snapshot = pixels(eventually(lambda: next(Path().glob("rankface-*.png"), None)))
    assert snapshot.shape == (480, 640, 3) and (snapshot == BOX).all(2).sum() > 300
    frames = detect(eventually(lambda: next(Path().glob("rankface-*.mp4"), None)))
    assert len(frames) > 3 and len(frames[-1]["faces"]) == 2


def test_an_old_opengl_falls_back_to_the_cpu_at_double_scale(view, monkeypatch):
    monkeypatch.setenv("MESA_GL_VERSION_OVERRIDE", "3.0")
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "3.0")
    settings = Path(os.environ["XDG_CONFIG_HOME"]) / "rankface/settings.json"
    settings.parent.mkdir()
    settings.write_text('{"scale": 2, "window_width": 600, "window_height": 380}')
    window = view(PHOTO, "--backend", "gpu")
    window.titled("1 face - error")
    assert window.screen().shape == (760, 1200, 3)


def test_without_a_display_it_says_what_works():
    assert "there is no display" in rankface("view", status=1).err
