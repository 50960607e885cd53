import os
import subprocess

import pytest
from helpers import BUILD, CLIP, DATA, ON_WINDOWS, ffmpeg, start
from window import LOG_VARIABLE, Window


@pytest.fixture(autouse=True)
def own_folders(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, away from the user's settings and display."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
    # Parallel workers share the compiled shaders.
    of_the_run = tmp_path_factory.getbasetemp() / (".." if "PYTEST_XDIST_WORKER" in os.environ else ".")
    monkeypatch.setenv("XDG_CACHE_HOME", str(of_the_run.resolve() / "cache"))
    monkeypatch.setenv("MESA_GLES_VERSION_OVERRIDE", "3.1")
    monkeypatch.setenv("ALSOFT_DRIVERS", "null")  # The window plays its sound to nobody.
    monkeypatch.delenv("DISPLAY", raising=False)


@pytest.fixture
def linux():
    if ON_WINDOWS:
        pytest.skip("the stand-in camera and the driving of the window are made for Linux")


@pytest.fixture
def data():
    if not (DATA / "fddb").is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"RANKFACE_DATA: no data in {DATA}")
    return DATA


@pytest.fixture(scope="session")
def short_clip(tmp_path_factory):
    """One second of the sample clip, at 320x240."""
    file = tmp_path_factory.mktemp("clip") / "short.mp4"
    ffmpeg("-i", CLIP, "-t", 1, "-s", "320x240", "-crf", 16, file)
    return file


@pytest.fixture
def camera(linux, short_clip, tmp_path_factory, monkeypatch):
    """The folder of tests/support/stand_in_camera.cpp. Its camera:1 shows the short clip to what the test starts."""
    folder = tmp_path_factory.mktemp("camera")
    ffmpeg("-i", short_clip, "-pix_fmt", "yuyv422", "-f", "rawvideo", folder / "yuyv")
    monkeypatch.setenv("STAND_IN_CAMERA", str(folder))
    monkeypatch.setenv("LD_PRELOAD", str(BUILD / "tests/libstand_in_camera.so"))
    return folder


@pytest.fixture(scope="session")
def display():
    # With -r, a key does not repeat, however long a busy machine takes to release it.
    command = ["Xvfb", "-displayfd", "1", "-r", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        yield ":" + server.stdout.readline().decode().strip()
        server.terminate()


@pytest.fixture
def view(linux, display, tmp_path_factory, monkeypatch):
    """Opens the window with some arguments."""
    monkeypatch.setenv("DISPLAY", display)
    started = []

    def show(*arguments):
        log = tmp_path_factory.mktemp("window") / "log.jsonl"
        started.append(start("view", *arguments, env=os.environ | {LOG_VARIABLE: str(log)}))
        return Window(started[-1], log)

    yield show
    for process in started:
        process.kill()
        process.wait()
